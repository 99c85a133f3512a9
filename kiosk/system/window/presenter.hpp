// Gets frames onto the screen.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace senet {

/// Keeps the last frame, for a window of one size.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's pixels, as 0xXXRRGGBB, top row first, with no row padding.
    virtual std::uint32_t* frame() = 0;
    /// Brings at least these areas of the window up to date with `frame`.
    virtual void show(std::span<const PixelRect> areas) = 0;
    /// How it does that, in words for the log.
    virtual std::string method() const = 0;
};

} // namespace senet
