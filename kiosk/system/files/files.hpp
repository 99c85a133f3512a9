// Files that are old or new but never half written, and temporary folders. These throw std::runtime_error,
// naming the file and the cause.
#pragma once

#include "kiosk/system/processes/descriptor.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace senet {

/// An open file or folder.
class OpenFile {
public:
    /// Takes the result of `open`, and throws if that failed.
    OpenFile(int number, std::filesystem::path path);

    int number() const { return descriptor_.number(); }
    const std::filesystem::path& path() const { return path_; }

    void write(std::string_view bytes) const;
    /// Waits for the disk.
    void sync() const;
    /// Throws with the cause in errno.
    [[noreturn]] void fail() const;

private:
    Descriptor descriptor_;
    std::filesystem::path path_;
};

/// A new, empty folder that is removed with all that it holds. Its name is `prefix` and six random letters.
class TemporaryFolder {
public:
    /// Without a `parent`, it lies among the system's temporary files, and no other user can read it.
    explicit TemporaryFolder(const std::string& prefix, const std::filesystem::path& parent = {});
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path path;
};

void sync_folder(const std::filesystem::path& folder);

/// Under sudo, gives the file to the owner of its folder, so that the exhibit can still change it.
void inherit_owner(const std::filesystem::path& file);

/// Creates the folder and any missing parents, each with `inherit_owner`.
void make_folders(const std::filesystem::path& folder);

/// Absent if there is no such file. One over 16 MiB, which nothing stored comes near, reads as empty.
std::optional<std::string> read_file(const std::filesystem::path& file);

enum class WriteMode : std::uint8_t {
    unsynced, ///< does not wait for the disk, so it may be lost in a power cut
    synced,
    secret, ///< synced, and readable by the folder's owner only
};

/// Replaces the file in one step, with `inherit_owner`, creating its folder if need be. On failure it throws
/// std::system_error, and the old file stays.
void write_file(const std::filesystem::path& file, std::string_view text, WriteMode mode = WriteMode::synced);

/// Copies a file with its time, since a large picture is known in the cache by it. With `may_link`, the two
/// names share one file where the disk allows it.
void duplicate_file(const std::filesystem::path& from, const std::filesystem::path& to, bool may_link);

/// Whether that is why a write failed. A quota counts.
bool is_disk_full(const std::exception& failure);

constexpr int most_set_aside = 20;

/// Renames the file to `NAME.damaged-N`, and returns that. Throws once there are `most_set_aside`, so
/// that a failing disk cannot fill itself with them.
std::filesystem::path set_aside(const std::filesystem::path& file);

/// Messages that read the same for every stored format.
std::string damaged_message(const std::filesystem::path& aside, std::string_view cause);
std::string newer_message(const std::filesystem::path& file);

} // namespace senet
