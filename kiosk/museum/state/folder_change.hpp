// Changes several files of a content folder at once: after a kill, a power cut or a full disk, all of the
// change is there or none of it. These throw Conflict, std::invalid_argument for a path that is not allowed,
// and std::system_error if the disk fails.
#pragma once

#include "kiosk/museum/check/progress.hpp"
#include "kiosk/system/files/files.hpp"

#include <vector>

namespace senet {

/// What a file is to become.
struct FileChange {
    /// Its path from the folder.
    std::string file;
    /// Its new bytes, or a file to copy. With neither it is removed.
    std::optional<std::string> bytes;
    std::filesystem::path copy_of;
    /// If set, the version that it must still have.
    std::optional<std::string> expected;
    /// `copy_of` is about to be thrown away, so a link to it will do, and takes no room.
    bool may_link = false;

    bool removes() const { return !bytes && copy_of.empty(); }
};

/// Someone else has changed the file that `what()` names.
struct Conflict : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Changes whenever the file does. Empty if there is no such file.
std::string version_of(const std::filesystem::path& file);

/// Keeps writers out of a content folder, in this process and in others. Taking it first finishes any change
/// that was committed and cut short.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder, Progress* progress = nullptr);

private:
    OpenFile folder_;
};

class FolderChange {
public:
    /// Takes the lock, and writes the new files beside the old. Nothing has changed yet.
    FolderChange(const std::filesystem::path& folder, std::vector<FileChange> changes);
    ~FolderChange();
    FolderChange(const FolderChange&) = delete;
    FolderChange& operator=(const FolderChange&) = delete;

    std::string version_after(const std::string& file) const;
    /// If it throws, nothing has changed.
    void commit();

private:
    void stage(const FileChange& change);
    void clear_away() const;

    std::filesystem::path folder_;
    FolderLock lock_;
    std::filesystem::path staging_;
    std::vector<FileChange> changes_;
};

} // namespace senet
