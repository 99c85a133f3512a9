// Which part of a picture is seen through a window, as a visitor zooms and pans.
#pragma once

#include "kiosk/exhibit/ui/geometry.hpp"

#include <optional>

namespace senet {

/// What one press of Zoom in enlarges by.
inline constexpr float zoom_step = 1.7F;

struct Framing {
    /// At 1 the whole picture is seen.
    float zoom = 1;
    /// The point in the middle of the window, in fractions of the picture.
    Point centre{0.5F, 0.5F};
};

struct Zoomable {
    Rect window;
    /// The picture's width over its height.
    float aspect = 1;
    /// The zoom past which there is no more to see. The last step may pass it, so that no step is a small
    /// one.
    float deepest = 1;
    Framing framing;
    /// Set if it has been turned round within that area, for the far side of a table.
    std::optional<Rect> turned_in;

    /// Where the whole picture lies. It covers as much of the window as it can.
    Rect frame() const;
    /// The framing that enlarges by `factor`, and brings what is at `from` to `to`.
    Framing moved(Point from, Point to, float factor) const;
    bool can_zoom_in() const { return framing.zoom < deepest; }
    bool can_zoom_out() const { return framing.zoom > 1.01F; }
};

} // namespace senet
