// Pictures in which every pixel can be told from its neighbours.
#pragma once

#include "tests/platform/xserver/xserver.hpp"

#include <algorithm>
#include <random>

namespace senet::test {

inline void scribble(Picture& picture, PixelRect area, std::mt19937& random) {
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, picture.size.height); ++y)
        for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, picture.size.width); ++x)
            picture.pixels[y * picture.size.width + x] = random() & 0xffffff;
}

inline Picture noise(PixelSize size) {
    Picture picture{size, std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    std::mt19937 random(size.width);
    scribble(picture, {0, 0, size.width, size.height}, random);
    return picture;
}

inline Picture part_of(const Picture& whole, PixelRect area) {
    Picture part{{area.width, area.height}};
    if (area.x < 0 || area.y < 0 || area.x + area.width > whole.size.width ||
        area.y + area.height > whole.size.height)
        return part;
    for (int y = 0; y < area.height; ++y) {
        const auto row = whole.pixels.begin() + (area.y + y) * whole.size.width + area.x;
        part.pixels.insert(part.pixels.end(), row, row + area.width);
    }
    return part;
}

} // namespace senet::test
