// A painted frame, as the painter hands it to the window.
#pragma once

#include <cstdint>

namespace senet {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// Opaque pixels that someone else owns, top row first, each 0xXXRRGGBB in the machine's byte order.
struct Pixels {
    const std::uint32_t* data = nullptr;
    PixelSize size;
    /// The distance from one row to the next, in pixels.
    int stride = 0;
};

} // namespace senet
