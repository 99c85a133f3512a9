// Reads a folder that nobody vouches for: never through a link, and only within limits. Names that begin
// with a dot and the folders that Windows keeps on a stick are passed over. For the store's own use:
// these throw std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace senet {

constexpr std::int64_t most_copied_bytes = std::int64_t{1} << 30;
constexpr int most_copied_entries = 10'000;
constexpr int deepest_copied_folder = 8;

/// Whether a name is an operating system's or an editor's, not the curator's.
bool is_clutter(const std::string& name);

/// Copies into the new folder `to`, and waits for the disk. Returns what it left out for being a link,
/// a device or a pipe. The folder `avoid` is passed over, in case it lies in `from`.
std::vector<std::filesystem::path> copy_folder(const std::filesystem::path& from,
                                               const std::filesystem::path& to,
                                               const std::filesystem::path& avoid);

/// Changes whenever something that would be copied does. Reads no file's contents.
std::string folder_stamp(const std::filesystem::path& folder, const std::filesystem::path& avoid);

} // namespace senet
