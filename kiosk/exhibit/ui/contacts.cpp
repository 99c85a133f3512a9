#include "kiosk/exhibit/ui/contacts.hpp"

namespace senet {
namespace {

/// More than any panel reports, so that contacts that never lift cannot pile up.
constexpr std::size_t most_contacts = 64;
/// Three contacts that land this close, in place and time, are the heel of a hand.
constexpr float palm_reach = 140;
constexpr double palm_seconds = 0.4;
/// A contact this old is resting if another finger taps meanwhile.
constexpr double bystander_seconds = 1;

} // namespace

Finger& Contacts::down(int id, Point at, std::string target) {
    std::erase_if(fingers_, [id](const Finger& finger) { return finger.id == id; });
    if (fingers_.size() == most_contacts)
        fingers_.erase(fingers_.begin());
    fingers_.push_back({.id = id, .start = at, .at = at, .target = std::move(target), .anchor = at});
    find_palm();
    return fingers_.back();
}

void Contacts::find_palm() {
    const Point newest = fingers_.back().start;
    const auto with_newest = [newest](const Finger& finger) {
        return finger.held < palm_seconds && distance(finger.start, newest) < palm_reach;
    };
    const bool joins = std::any_of(fingers_.begin(), fingers_.end(), [&](const Finger& finger) {
        return finger.in_palm && with_newest(finger);
    });
    if (!joins && std::count_if(fingers_.begin(), fingers_.end(), with_newest) < 3)
        return;
    for (Finger& finger : fingers_)
        if (with_newest(finger))
            finger.in_palm = finger.spent = true;
}

Finger* Contacts::move(int id, Point at) {
    for (Finger& finger : fingers_) {
        if (finger.id != id)
            continue;
        finger.at = at;
        if (distance(finger.anchor, at) > slide) {
            finger.anchor = at;
            finger.still = 0;
            finger.travelled = true;
        }
        return &finger;
    }
    return nullptr;
}

std::optional<Finger> Contacts::up(int id, Point at) {
    const Finger* moved = move(id, at);
    if (moved == nullptr)
        return std::nullopt;
    Finger lifted = *moved;
    std::erase_if(fingers_, [id](const Finger& finger) { return finger.id == id; });
    for (Finger& other : fingers_)
        if (!lifted.spent && !other.travelled && other.held > lifted.held + bystander_seconds)
            other.spent = true;
    return lifted;
}

void Contacts::advance(double seconds) {
    for (Finger& finger : fingers_) {
        finger.held += seconds;
        finger.still += seconds;
        // Someone who is dragging a piece may stop to think.
        if (finger.still > rest_seconds * (finger.travelled ? 5 : 1))
            finger.spent = true;
    }
}

void Contacts::spend_all() {
    for (Finger& finger : fingers_)
        finger.spent = true;
}

} // namespace senet
