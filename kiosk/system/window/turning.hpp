// Maps between the picture as the visitor sees it and the window it lies in, turned by quarters.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"

#include <cstdint>
#include <utility>

namespace senet {

struct Turning {
    PixelSize window;
    /// Clockwise, from 0 to 3.
    int quarter_turns = 0;

    bool operator==(const Turning&) const = default;

    PixelSize picture() const;
    PixelRect to_window(PixelRect in_picture) const;
    /// The window's pixel (x, y), as a pixel of the picture.
    std::pair<float, float> to_picture(float x, float y) const;
    /// Copies `area` of the picture, which must lie inside it, to a window-sized frame with no row padding.
    void copy(const Pixels& pixels, PixelRect area, std::uint32_t* frame) const;
};

/// The part of `rect` inside a picture of that size. Its width or height is zero when there is none.
PixelRect clipped(PixelRect rect, PixelSize size);

} // namespace senet
