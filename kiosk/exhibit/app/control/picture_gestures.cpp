#include "kiosk/exhibit/app/control/picture_gestures.hpp"

#include <utility>

namespace senet {
namespace {

/// Generous, for a child's or an unsteady hand.
constexpr double double_tap_seconds = 0.6;
constexpr float double_tap_reach = 2 * Contacts::slide;

/// As the picture was laid out, before any turning.
Point upright(Point at, const Zoomable& picture) {
    if (const auto& area = picture.turned_in)
        return {area->x + area->right() - at.x, area->y + area->bottom() - at.y};
    return at;
}

bool is_on(const Finger& finger, const Zoomable& picture) {
    return !finger.spent && finger.target.empty() && picture.window.contains(upright(finger.start, picture));
}

} // namespace

std::optional<Framing> PictureGestures::follow(int id, Point from, const std::vector<Finger>& fingers,
                                               const Zoomable& picture) {
    const auto moved = std::ranges::find(fingers, id, &Finger::id);
    if (moved == fingers.end() || !is_on(*moved, picture))
        return std::nullopt;
    const Point was = upright(from, picture);
    const Point now = upright(moved->at, picture);
    const auto other = std::ranges::find_if(
        fingers, [&](const Finger& finger) { return finger.id != id && is_on(finger, picture); });
    if (other == fingers.end())
        return picture.moved(was, now, 1);
    const Point still = upright(other->at, picture);
    constexpr float least_spread = 10;
    return picture.moved(between(was, still, 0.5F), between(now, still, 0.5F),
                         std::max(distance(now, still), least_spread) /
                             std::max(distance(was, still), least_spread));
}

std::optional<Framing> PictureGestures::lift(const Finger& finger, const std::vector<Finger>& others,
                                             const Zoomable& picture) {
    const bool shared =
        std::ranges::any_of(others, [&](const Finger& other) { return is_on(other, picture); });
    const bool is_tap =
        !std::exchange(pinched_, shared) && !shared && !finger.travelled && is_on(finger, picture);
    const Point at = upright(finger.at, picture);
    const bool is_second = is_tap && last_tap_ && since_tap_ <= double_tap_seconds &&
                           distance(*last_tap_, at) <= double_tap_reach;
    last_tap_ = is_tap && !is_second ? std::optional(at) : std::nullopt;
    since_tap_ = 0;
    if (!is_second)
        return std::nullopt;
    return picture.can_zoom_in() ? picture.moved(at, at, zoom_step * zoom_step) : Framing{};
}

bool PictureGestures::is_moving(const std::vector<Finger>& fingers, const Zoomable& picture) {
    // One that has paused gets a sharp picture to look at.
    constexpr double pause_seconds = 0.5;
    return std::ranges::any_of(fingers, [&](const Finger& finger) {
        return is_on(finger, picture) && finger.travelled && finger.still < pause_seconds;
    });
}

} // namespace senet
