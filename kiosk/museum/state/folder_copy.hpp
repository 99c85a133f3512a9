// Copies a folder that is not trusted: never through a link, and only within limits. Names that begin with
// a dot and the folders that Windows keeps on a stick are passed over. For the store's own use: these throw
// std::runtime_error.
#pragma once

#include "kiosk/museum/check/progress.hpp"
#include "kiosk/museum/load/folder.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace senet {

constexpr std::int64_t most_copied_bytes = std::int64_t{1} << 30;
constexpr int most_copied_entries = static_cast<int>(reading::most_files);
constexpr int deepest_copied_folder = 8;

/// Whether a name is an operating system's or an editor's, not the curator's.
bool is_clutter(const std::string& name);

/// Copies into the new folder `to`, keeping the files' times, and waits for the disk. Returns what it left
/// out for being a link, a device or a pipe. The folder `avoid` is passed over, in case it lies in `from`.
/// A file that is the same in the folder `shared` is linked to, and takes no room.
std::vector<std::filesystem::path> copy_folder(const std::filesystem::path& from,
                                               const std::filesystem::path& to,
                                               const std::filesystem::path& avoid, Progress& progress,
                                               const std::filesystem::path& shared = {});

/// The files that a copy would take from a folder, by their paths from it. Never throws.
std::vector<std::string> files_of(const std::filesystem::path& folder);

bool have_same_bytes(const std::filesystem::path& first, const std::filesystem::path& second);

struct FolderSurvey {
    /// Changes whenever something that would be copied does.
    std::string stamp;
    int files = 0;
    /// What a copy would leave out.
    std::vector<std::filesystem::path> links;
};

/// Meets the same limits as a copy would. Reads no file's contents.
FolderSurvey survey_folder(const std::filesystem::path& folder, const std::filesystem::path& avoid);

} // namespace senet
