// Numbered copies of a folder. A copy counts only while its marker file exists, so that committing or
// withdrawing one is a single step, whenever the power fails. For the store's own use: changes throw
// std::runtime_error.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace senet {

struct Snapshot {
    std::filesystem::path folder;
    int number = 0;

    std::filesystem::path files() const { return folder / "files"; }
    std::filesystem::path marker() const { return folder / "seal"; }

    /// While the result lives, no process deletes the copy. Null if there is no such copy.
    std::shared_ptr<const void> hold() const;
    bool is_held() const;
};

struct Snapshots {
    std::filesystem::path folder;
    std::size_t capacity;

    /// Newest first. Empty if the folder cannot be read.
    std::vector<Snapshot> committed() const;

    /// Deletes the copies that are neither committed nor held, and names the folder for the next one.
    Snapshot begin() const;

    /// Makes the copy count, and withdraws the oldest beyond the capacity.
    void commit(const Snapshot& copy, const std::string& note) const;

    /// Frees the room taken by a copy that was never committed. Never throws.
    static void abandon(const Snapshot& copy);
};

} // namespace senet
