// Numbered copies of a folder. A copy counts only while its marker file exists, so that committing or
// withdrawing one is a single step, whenever the power fails. For the store's own use: changes throw
// std::runtime_error.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace senet {

struct Snapshot {
    std::filesystem::path folder;

    std::filesystem::path files() const { return folder / "files"; }
    std::filesystem::path marker() const { return folder / "seal"; }

    /// The files stay until the next `Snapshots::begin`, as they may still be on show.
    void withdraw() const;
};

struct Snapshots {
    std::filesystem::path folder;
    std::size_t capacity;

    /// Newest first. Empty if the folder cannot be read.
    std::vector<Snapshot> committed() const;

    /// Deletes the copies that are not committed, and names the folder for the next one.
    Snapshot begin() const;

    /// Makes the copy count, and withdraws the oldest beyond the capacity.
    void commit(const Snapshot& copy, const std::string& note) const;

    /// Frees the room taken by a copy that was never committed. Never throws.
    static void abandon(const Snapshot& copy);
};

} // namespace senet
