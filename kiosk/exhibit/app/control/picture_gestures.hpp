// Turns fingers on a picture into zooming and panning: a drag, a pinch or a double tap.
#pragma once

#include "kiosk/exhibit/ui/contacts.hpp"
#include "kiosk/exhibit/ui/framing.hpp"

namespace senet {

class PictureGestures {
public:
    /// For a finger that has just moved from `from`. Nothing if it is not on the picture.
    static std::optional<Framing> follow(int id, Point from, const std::vector<Finger>& fingers,
                                         const Zoomable& picture);

    /// For a finger that has lifted, leaving the `others`. Nothing unless it ends a double tap.
    std::optional<Framing> lift(const Finger& finger, const std::vector<Finger>& others,
                                const Zoomable& picture);

    void advance(double seconds) { since_tap_ += seconds; }

    /// Whether a finger is moving the picture.
    static bool is_moving(const std::vector<Finger>& fingers, const Zoomable& picture);

private:
    std::optional<Point> last_tap_;
    double since_tap_ = 0;
    /// The finger that is left of a pinch makes no tap when it lifts.
    bool pinched_ = false;
};

} // namespace senet
