// Reads a picture that the check has prepared: a folder with one JPEG or PNG file for each size.
#pragma once

#include "kiosk/paint/cairo.hpp"

#include <filesystem>
#include <vector>

namespace senet {

struct PhotoSize {
    int width = 0;
    int height = 0;
    std::filesystem::path file;
};

/// Smallest first, each half as wide as the next. None if the folder has been lost.
std::vector<PhotoSize> sizes_of(const std::filesystem::path& prepared);

/// Null if the file is damaged.
Surface read_photo(const PhotoSize& size);

} // namespace senet
