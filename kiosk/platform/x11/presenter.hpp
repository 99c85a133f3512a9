// The two ways of getting a frame onto the screen.
#pragma once

#include "kiosk/platform/x11/xlib.hpp"
#include "kiosk/ui/pixels.hpp"

#include <memory>
#include <span>
#include <string>

namespace senet::x11 {

/// Keeps the last frame, for a window of one size.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's pixels, top row first, with no row padding.
    virtual std::uint32_t* frame() = 0;
    /// Brings at least these areas of the window up to date with `frame`.
    virtual void show(std::span<const PixelRect> areas) = 0;
    virtual std::string method() const = 0;
};

/// With a graphics card, or when `full_redraws` is asked for, frames go through the current OpenGL context.
/// Software OpenGL would only copy the pixels slowly and then send them as an X image, so there the changed
/// areas are sent as X images directly.
std::unique_ptr<Presenter> make_presenter(Surface surface, PixelSize size, bool full_redraws);

/// Whether the current OpenGL context draws on the processor.
bool software_opengl();

} // namespace senet::x11
