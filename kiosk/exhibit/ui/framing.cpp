#include "kiosk/exhibit/ui/framing.hpp"

namespace senet {

Rect Zoomable::frame() const {
    const Size whole = largest_within(window, aspect).size();
    const Size size{whole.w * framing.zoom, whole.h * framing.zoom};
    const auto start = [](float room, float length, float centre) {
        return length <= room ? (room - length) / 2
                              : std::clamp(room / 2 - centre * length, room - length, 0.F);
    };
    return window.part(start(window.w, size.w, framing.centre.x), start(window.h, size.h, framing.centre.y),
                       size.w, size.h);
}

Framing Zoomable::moved(Point from, Point to, float factor) const {
    const Rect now = frame();
    const float zoom = std::clamp(framing.zoom * factor, 1.F, std::max(framing.zoom, deepest * zoom_step));
    const float grown = zoom / framing.zoom;
    return {zoom,
            {(from.x - now.x + (window.centre().x - to.x) / grown) / now.w,
             (from.y - now.y + (window.centre().y - to.y) / grown) / now.h}};
}

} // namespace senet
