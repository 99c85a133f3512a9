#include "kiosk/store/shelf.hpp"

#include "kiosk/store/files.hpp"

#include <charconv>
#include <map>

namespace senet {

namespace fs = std::filesystem;

namespace {

/// Sealed or not, newest first.
std::map<std::int64_t, ShelvedCopy, std::greater<>> copies_in(const fs::path& folder) {
    std::map<std::int64_t, ShelvedCopy, std::greater<>> copies;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const std::string name = entry->path().filename();
        int number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (name == std::to_string(number))
            copies[number] = {entry->path()};
    }
    return copies;
}

bool is_sealed(const ShelvedCopy& copy) {
    // One that cannot be looked at is given the benefit of the doubt, and so is never cleared away.
    std::error_code failure;
    return fs::exists(copy.seal(), failure) || failure;
}

} // namespace

void ShelvedCopy::withdraw() const {
    fs::remove(seal());
    sync_folder(place);
}

std::vector<ShelvedCopy> Shelf::sealed() const {
    std::vector<ShelvedCopy> found;
    for (const auto& [number, copy] : copies_in(folder))
        if (is_sealed(copy))
            found.push_back(copy);
    return found;
}

ShelvedCopy Shelf::begin() const {
    const auto copies = copies_in(folder);
    for (const auto& [number, copy] : copies)
        if (!is_sealed(copy))
            fs::remove_all(copy.place);
    return {folder / std::to_string(copies.empty() ? 1 : copies.begin()->first + 1)};
}

void Shelf::finish(const ShelvedCopy& copy, const std::string& note) const {
    sync_folder(folder);
    sync_folder(folder.parent_path());
    const std::vector<ShelvedCopy> earlier = sealed();
    write_file(copy.seal(), note);
    for (std::size_t index = capacity - 1; index < earlier.size(); ++index) {
        // The new copy counts already, so this must not fail; what stays goes next time.
        std::error_code ignored;
        fs::remove(earlier[index].seal(), ignored);
    }
}

void Shelf::abandon(const ShelvedCopy& copy) {
    std::error_code failure;
    fs::remove(copy.seal(), failure);
    if (!failure)
        fs::remove_all(copy.place, failure);
}

} // namespace senet
