// A whole tap as inputs, for whatever drives the exhibit in a visitor's place.
#pragma once

#include "kiosk/exhibit/ui/input.hpp"
#include "kiosk/exhibit/ui/view.hpp"

namespace senet {

inline std::vector<Input> tap_at(Point pixel) {
    // Apart from any id that a script gives its own contacts.
    constexpr int finger = -1;
    return {Contact{Contact::Phase::down, finger, pixel.x, pixel.y},
            Contact{Contact::Phase::up, finger, pixel.x, pixel.y}};
}

inline Point pixel_of(const View& view, const Item& item) {
    return {item.rect.centre().x * view.scale, item.rect.centre().y * view.scale};
}

inline std::vector<Input> tap_on(const View& view, const Item& item) {
    return tap_at(pixel_of(view, item));
}

} // namespace senet
