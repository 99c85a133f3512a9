#include "kiosk/museum/state/folder_change.hpp"

#include "kiosk/museum/check/picture_cache.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/paths.hpp"

#include <fcntl.h>
#include <set>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

void remove_empty_folders(const fs::path& folder, const std::string& file) {
    for (fs::path parent = fs::path(file).parent_path();
         !parent.empty() && ::rmdir((folder / parent).c_str()) == 0;)
        parent = parent.parent_path();
}

/// Moves a change into place. It can be cut short and run again.
void move_into_place(const fs::path& folder, const fs::path& change,
                     const std::vector<std::string>& removed) {
    std::set<fs::path> touched;
    const auto path_of = [&](const std::string& file) {
        fs::path path = path_within(folder, file);
        touched.insert(path.parent_path());
        return path;
    };
    const auto sync = [&] {
        for (const fs::path& each : std::exchange(touched, {}))
            if (fs::exists(each))
                sync_folder(each);
    };
    for (const std::string& file : removed)
        fs::remove(path_of(file));
    sync();
    // On a disk that ignores case, a second run would otherwise remove a new file for its old namesake.
    fs::remove(change / "removed");
    for (const std::string& file : files_of(change / "new")) {
        make_folders(path_of(file).parent_path());
        fs::rename(change / "new" / file, folder / file);
    }
    sync();
    for (const std::string& file : removed)
        remove_empty_folders(folder, file);
    fs::remove_all(change);
}

} // namespace

std::string version_of(const fs::path& file) {
    return fingerprint(file);
}

FolderLock::FolderLock(const fs::path& folder, Progress* progress)
    : folder_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder) {
    using namespace std::chrono_literals;
    const auto give_up = std::chrono::steady_clock::now() + 2min;
    while (::flock(folder_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > give_up)
            throw std::system_error(EBUSY, std::generic_category(), folder.string());
        if (progress != nullptr)
            progress->report({});
        std::this_thread::sleep_for(10ms);
    }
    if (fs::is_directory(fs::symlink_status(folder / reading::committed_change)))
        move_into_place(folder, folder / reading::committed_change, reading::removed_by_change(folder));
}

FolderChange::FolderChange(const fs::path& folder, std::vector<FileChange> changes)
    : folder_(folder), lock_(folder), staging_(folder / (std::string(reading::committed_change) + ".new")),
      changes_(std::move(changes)) {
    for (const FileChange& change : changes_)
        if (const fs::path path = path_within(folder_, change.file);
            (change.expected && version_of(path) != *change.expected) || fs::is_directory(path))
            throw Conflict(change.file);
    try {
        fs::remove_all(staging_);
        make_folders(staging_ / "new");
        for (const FileChange& change : changes_)
            stage(change);
    } catch (const std::exception&) {
        clear_away();
        throw;
    }
}

FolderChange::~FolderChange() {
    clear_away();
}

void FolderChange::clear_away() const {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
    for (const FileChange& change : changes_)
        if (!change.removes())
            remove_empty_folders(folder_, change.file);
}

/// Whatever could fail while the file is moved into place is tried here.
void FolderChange::stage(const FileChange& change) {
    const fs::path home = (folder_ / change.file).parent_path();
    if (!change.removes())
        make_folders(home);
    if (::eaccess(home.c_str(), W_OK) != 0 && errno != ENOENT)
        throw std::system_error(errno, std::generic_category(), home.string());
    if (change.removes())
        return;
    const fs::path staged = staging_ / "new" / change.file;
    make_folders(staged.parent_path());
    if (change.bytes)
        write_file(staged, *change.bytes);
    else
        duplicate_file(change.copy_of, staged, change.may_link);
}

std::string FolderChange::version_after(const std::string& file) const {
    return version_of(staging_ / "new" / file);
}

void FolderChange::commit() {
    std::vector<std::string> removed;
    std::string list;
    for (const FileChange& change : changes_)
        if (change.removes())
            list.append(removed.emplace_back(change.file)).append(1, '\0');
    // One file changes in one step by itself.
    if (changes_.size() <= 1)
        return move_into_place(folder_, staging_, removed);
    write_file(staging_ / "removed", list);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(staging_))
        if (entry.is_directory())
            sync_folder(entry.path());
    sync_folder(staging_);
    const fs::path committed = folder_ / reading::committed_change;
    fs::rename(staging_, committed);
    try {
        sync_folder(folder_);
        move_into_place(folder_, committed, removed);
    } catch (const std::system_error&) {
        // The change counts. Readers find it, and the next to take the lock finishes it.
    }
}

} // namespace senet
