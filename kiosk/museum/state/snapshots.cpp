#include "kiosk/museum/state/snapshots.hpp"

#include "kiosk/system/files/files.hpp"

#include <charconv>
#include <fcntl.h>
#include <map>
#include <sys/file.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

/// Committed or not, newest first.
std::map<std::int64_t, Snapshot, std::greater<>> copies_in(const fs::path& folder) {
    std::map<std::int64_t, Snapshot, std::greater<>> copies;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const std::string name = entry->path().filename();
        int number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (name == std::to_string(number))
            copies[number] = {entry->path(), number};
    }
    return copies;
}

bool is_committed(const Snapshot& copy) {
    // A copy whose marker cannot be read counts as committed, so that it is never deleted by mistake.
    std::error_code failure;
    return fs::exists(copy.marker(), failure) || failure;
}

} // namespace

std::shared_ptr<const void> Snapshot::hold() const {
    const int opened = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (opened < 0)
        return nullptr;
    ::flock(opened, LOCK_SH);
    return std::make_shared<const OpenFile>(opened, folder);
}

bool Snapshot::is_held() const {
    const int opened = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return opened >= 0 && ::flock(OpenFile(opened, folder).number(), LOCK_EX | LOCK_NB) != 0;
}

std::vector<Snapshot> Snapshots::committed() const {
    std::vector<Snapshot> found;
    for (const auto& [number, copy] : copies_in(folder))
        if (is_committed(copy))
            found.push_back(copy);
    return found;
}

Snapshot Snapshots::begin() const {
    const auto copies = copies_in(folder);
    // What cannot be deleted, such as the remains of an import by root, only takes room.
    std::error_code ignored;
    for (const auto& [number, copy] : copies)
        if (!is_committed(copy) && !copy.is_held())
            fs::remove_all(copy.folder, ignored);
    const int number = copies.empty() ? 1 : copies.begin()->second.number + 1;
    return {folder / std::to_string(number), number};
}

void Snapshots::commit(const Snapshot& copy, const std::string& note) const {
    sync_folder(folder);
    sync_folder(folder.parent_path());
    const std::vector<Snapshot> earlier = committed();
    write_file(copy.marker(), note);
    for (std::size_t index = capacity - 1; index < earlier.size(); ++index) {
        // The new copy counts already, so this must not fail; what stays goes next time.
        std::error_code ignored;
        fs::remove(earlier[index].marker(), ignored);
    }
}

void Snapshots::abandon(const Snapshot& copy) {
    std::error_code failure;
    fs::remove(copy.marker(), failure);
    if (!failure)
        fs::remove_all(copy.folder, failure);
}

} // namespace senet
