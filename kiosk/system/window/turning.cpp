#include "kiosk/system/window/turning.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace senet {

PixelSize Turning::picture() const {
    return quarter_turns % 2 == 0 ? window : PixelSize{window.height, window.width};
}

PixelRect Turning::to_window(PixelRect in_picture) const {
    const auto [x, y, width, height] = in_picture;
    switch (quarter_turns) {
    case 1:
        return {window.width - y - height, x, height, width};
    case 2:
        return {window.width - x - width, window.height - y - height, width, height};
    case 3:
        return {y, window.height - x - width, height, width};
    default:
        return in_picture;
    }
}

std::pair<float, float> Turning::to_picture(float x, float y) const {
    const float from_right = window.width - 1 - x;
    const float from_bottom = window.height - 1 - y;
    switch (quarter_turns) {
    case 1:
        return {y, from_right};
    case 2:
        return {from_right, from_bottom};
    case 3:
        return {from_bottom, x};
    default:
        return {x, y};
    }
}

void Turning::copy(const Pixels& pixels, PixelRect area, std::uint32_t* frame) const {
    const PixelRect target = to_window(area);
    const auto [first_x, first_y] = to_picture(target.x, target.y);
    const std::ptrdiff_t stride = pixels.stride;
    const std::uint32_t* first = pixels.data + static_cast<int>(first_y) * stride + static_cast<int>(first_x);
    // How far apart in the picture are two neighbours in the window: across, then down.
    const std::array<std::ptrdiff_t, 4> steps{1, -stride, -1, stride};
    const std::ptrdiff_t across = steps[quarter_turns];
    const std::ptrdiff_t down = steps[(quarter_turns + 3) % 4];
    // Reading down the picture's columns stays in the cache only if done in narrow bands.
    const int band = quarter_turns % 2 == 0 ? target.width : 64;
    for (int left = 0; left < target.width; left += band) {
        const int count = std::min(band, target.width - left);
        for (int row = 0; row < target.height; ++row) {
            const std::uint32_t* from = first + row * down + left * across;
            std::uint32_t* to = frame + std::ptrdiff_t{target.y + row} * window.width + target.x + left;
            if (across == 1)
                std::copy_n(from, count, to);
            else
                for (int column = 0; column < count; ++column)
                    to[column] = from[column * across];
        }
    }
}

PixelRect clipped(PixelRect rect, PixelSize size) {
    const int left = std::clamp(rect.x, 0, size.width);
    const int top = std::clamp(rect.y, 0, size.height);
    return {left, top, std::clamp(rect.x + rect.width, left, size.width) - left,
            std::clamp(rect.y + rect.height, top, size.height) - top};
}

} // namespace senet
