// Which paths may name a file in a content folder.
#pragma once

#include <filesystem>
#include <string>

namespace senet {

/// Refuses a path that leaves the folder, is hidden or passes through a link, with std::invalid_argument.
std::filesystem::path path_within(const std::filesystem::path& folder, const std::string& file);

/// Whether a path from a stranger stays within a folder, names nothing hidden, and is printable UTF-8.
bool is_plain_path(const std::string& path);

} // namespace senet
