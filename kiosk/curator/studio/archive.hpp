// The whole content, or its browser edition, as a ZIP file.
#pragma once

#include "kiosk/curator/web/files.hpp"
#include "kiosk/museum/check/progress.hpp"

#include <filesystem>

namespace senet::studio {

/// These throw std::runtime_error.
void write_zip(const web::Files& files, const std::filesystem::path& zip, Progress& progress);
void write_zip(const std::filesystem::path& folder, const std::filesystem::path& zip, Progress& progress);

/// Unpacks into a new folder, and gives the folder within it that holds exhibit.xml. Throws Refused for a
/// file that is damaged, passes an import's limits, or has a link or a path that leads outside.
std::filesystem::path unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder);

} // namespace senet::studio
