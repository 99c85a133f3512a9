// The quick way to the screen when there is no graphics card. Software OpenGL would copy every pixel of
// every frame and then send them as an X image, so this sends the changed areas as X images directly.
#pragma once

#include "kiosk/system/window/presenter.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <memory>

namespace senet::x11 {

/// Null if the window does not store its pixels as `Pixels` does.
std::unique_ptr<Presenter> make_image_presenter(Surface surface, PixelSize size);

} // namespace senet::x11
