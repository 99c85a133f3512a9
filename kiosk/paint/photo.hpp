// Reads a picture that the check has prepared: a folder with one JPEG or PNG file for each size or, for the
// large sizes of a card's picture, a folder of tiles.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/paint/cairo.hpp"

#include <filesystem>
#include <vector>

namespace senet {

struct PhotoSize {
    int width = 0;
    int height = 0;
    std::filesystem::path file;
};

/// Smallest first, each at least half as wide as the next. None if the folder has been lost.
std::vector<PhotoSize> sizes_of(const std::filesystem::path& prepared);

/// Draws the picture at 0, 0, in pixels of its largest size. It decodes only what the clip lets through, from
/// the smallest size that is sharp enough. Returns why it could not, or nothing.
std::string draw_photo(cairo_t* cairo, const std::vector<PhotoSize>& sizes, double detail);

std::string jpeg_of(const Pixels& pixels, int quality);

} // namespace senet
