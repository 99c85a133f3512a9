// Numbered copies of a folder. A copy counts only while its seal exists, so that adding or withdrawing
// one is a single step, whenever the power fails. For the store's own use: changes throw
// std::runtime_error.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace senet {

struct ShelvedCopy {
    std::filesystem::path place;

    std::filesystem::path files() const { return place / "files"; }
    std::filesystem::path seal() const { return place / "seal"; }

    /// The files stay until the shelf's next `begin`, as they may still be on show.
    void withdraw() const;
};

struct Shelf {
    std::filesystem::path folder;
    std::size_t capacity;

    /// Newest first. Empty if the shelf cannot be read.
    std::vector<ShelvedCopy> sealed() const;

    /// Clears away whatever is unsealed, and names the place for the next copy.
    ShelvedCopy begin() const;

    /// Makes the copy count, and withdraws the oldest beyond the capacity.
    void finish(const ShelvedCopy& copy, const std::string& note) const;

    /// Frees the room taken by a copy that was never finished. Never throws.
    static void abandon(const ShelvedCopy& copy);
};

} // namespace senet
