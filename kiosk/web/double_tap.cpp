#include "kiosk/web/double_tap.hpp"

namespace senet::web {
namespace {

/// From the first tap's end to the second's start, in seconds, and between them, in layout units.
constexpr double second_tap_seconds = 0.35;
constexpr float second_tap_reach = 2 * Contacts::slide;

std::string id_of_target_at(const View& view, Point at) {
    const Item* target = view.target_at(at);
    return target != nullptr ? target->id : "";
}

} // namespace

void DoubleTapGuard::pass(const Contact& contact, App& app) {
    if (contact.phase == Contact::Phase::down) {
        const View view = app.view();
        const Point at{contact.x / view.scale, contact.y / view.scale};
        if (watching() && distance(landed_, at) <= second_tap_reach)
            return;
        landed_ = at;
        target_ = id_of_target_at(view, at);
        seconds_left_ = 0;
    }
    app.input(contact);
    if (contact.phase == Contact::Phase::up && !target_.empty()) {
        const std::string before = std::exchange(target_, {});
        if (const std::string now = id_of_target_at(app.view(), landed_); !now.empty() && now != before)
            seconds_left_ = second_tap_seconds;
    }
}

} // namespace senet::web
