#include "kiosk/exhibit/app/control/touch_router.hpp"

#include <algorithm>

namespace senet {
namespace {

/// Holding this corner this long asks for the staff's PIN.
constexpr Rect staff_corner{0, 0, 120, 120};
constexpr double staff_hold_seconds = 3;

/// The square that a target stands for, or 0.
Square square_of(const Item* target) {
    const auto* touch = action_as<action::OnBoard, action::TouchSquare>(action_in(target));
    return touch != nullptr ? touch->square : no_move;
}

} // namespace

const Item* TouchRouter::down(int id, Point at, const View& view) {
    const Item* target = view.target_at(at);
    contacts_.down(id, at, target != nullptr ? target->id : "");
    return target;
}

std::optional<Action> TouchRouter::move(int id, Point at, const View& view) {
    const auto before = std::ranges::find(fingers(), id, &Finger::id);
    const Point was = before != fingers().end() ? before->at : at;
    const Finger* finger = contacts_.move(id, at);
    if (finger == nullptr || finger->spent)
        return std::nullopt;
    if (view.zoomable) {
        const auto framing = PictureGestures::follow(id, was, fingers(), *view.zoomable);
        return framing ? std::optional<Action>(action::Reframe{*framing}) : std::nullopt;
    }
    const Square from =
        finger->travelled && carrier_.value_or(id) == id ? square_of(view.find(finger->target)) : no_move;
    if (from == 0)
        return std::nullopt;
    carrier_ = id;
    return action::DragPiece{from, at};
}

TouchRouter::Lift TouchRouter::up(int id, Point at, bool cancelled, const View& view) {
    const std::optional<Finger> finger = contacts_.up(id, at);
    const bool carried = carries_a_piece(id);
    Lift lift;
    if (carried) {
        carrier_.reset();
        lift.drop.emplace();
    }
    if (!finger || finger->spent || cancelled) {
        lift.brief_and_spent = finger && finger->held < staff_hold_seconds;
        return lift;
    }
    if (view.zoomable)
        lift.framing = gestures_.lift(*finger, fingers(), *view.zoomable);
    const Item* target = view.find(finger->target);
    lift.tapped =
        distance(finger->start, at) <= Contacts::slide || (target != nullptr && target->rect.contains(at));
    lift.target = target != nullptr && target->action ? target : nullptr;
    if (const Square from = square_of(target); from != 0 && (carried || !lift.tapped))
        lift.drop = {from, lift.tapped ? from : square_of(view.target_at(at))};
    return lift;
}

void TouchRouter::advance(double seconds) {
    flash_seconds_ = std::max(0.0, flash_seconds_ - seconds);
    contacts_.advance(seconds);
    gestures_.advance(seconds);
}

bool TouchRouter::is_in_corner(Point at) {
    return staff_corner.contains(at);
}

bool TouchRouter::take_corner_hold() {
    for (const Finger& finger : fingers())
        if (is_in_corner(finger.start) && !finger.travelled && !finger.in_palm &&
            finger.held >= staff_hold_seconds) {
            // Forgotten, so that a contact that is stuck there asks only once.
            contacts_.up(finger.id, finger.at);
            return true;
        }
    return false;
}

void TouchRouter::flash(std::string id) {
    flashed_ = std::move(id);
    flash_seconds_ = 0.08;
}

void TouchRouter::forget_targets() {
    contacts_.spend_all();
    flash_seconds_ = 0;
}

void TouchRouter::draw(View& view) const {
    for (const Finger& finger : fingers())
        if (!finger.spent && finger.id != carrier_)
            mark_target(view, finger.target, Shape::press);
    if (flashing()) {
        mark_target(view, flashed_, Shape::press);
        view.moving = true;
    }
}

void mark_target(View& view, const std::string& id, Shape shape) {
    if (const Item* item = view.find(id); item != nullptr && item->action) {
        Item over{.rect = item->rect};
        view.items.push_back(std::move(over.shaped(shape)));
    }
}

} // namespace senet
