// The files of a content folder, found without hanging and without leaving the folder.
#pragma once

#include "kiosk/museum/load/report.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace senet::reading {

/// For loading and for importing alike. Folders count, and hidden files do not.
inline constexpr std::size_t most_files = 20'000;

struct File {
    /// Where it really is.
    std::filesystem::path path;
    /// Its path from the folder as given, for messages.
    std::string shown;
    /// The content folder's subfolder that it is in or below, such as `lessons`; empty at the top.
    std::string section;
    /// Its path from there as it is spelt, without the extension.
    std::string stem;
    /// In small letters, with the full stop.
    std::string extension;
    /// Its path from the content folder, as the disk spells it.
    std::string relative;
};

/// A change of several files is made ready in this hidden folder, and counts from the moment that the folder
/// has this name. It holds the new files under `new`, and `removed`, which lists paths with a zero byte after
/// each. Until they have all been moved into place, which a power cut can put off, readers take them from
/// here.
inline constexpr const char* committed_change = ".senet-change-v1";

/// The paths that a committed change removes.
std::vector<std::string> removed_by_change(const std::filesystem::path& folder);

/// The file that would lie at that path from the content folder. `path` and `shown` are left empty.
File file_at(const std::string& relative);

/// The files at the top of `folder` and in its known subfolders, in a fixed order. Hidden files and
/// editors' lock files are left out. Nothing, and an error, if the folder cannot be read or is too full.
std::optional<std::vector<File>> files_in(const std::filesystem::path& folder, Problems& problems);

/// The first `most` bytes of an ordinary file; else nothing, and an error.
std::optional<std::string> read_start(const std::filesystem::path& path, std::size_t most,
                                      const Report& report);

/// If this is a name that people and file managers give to a copy, the folded name of the original.
std::optional<std::string> original_of(const std::string& stem);

} // namespace senet::reading
