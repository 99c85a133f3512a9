// What a visitor can ask for. A target carries one of these, and a tap or the select key hands it over.
#pragma once

#include "kiosk/ui/geometry.hpp"

#include <cstdint>
#include <string>

namespace senet {

enum class Verb : std::uint8_t {
    // The same on every screen.
    home,
    open_access,
    open_languages,
    set_language, ///< `name` is the tag

    // For the screen or overlay on top.
    back,
    next,
    page,   ///< turn `number` pages on
    choose, ///< option `number` of the group `name`
    start,
    stay,
    leave,
    hint,
    undo,
    describe,

    // On the board.
    throw_now,
    enter_throw, ///< real sticks or a real die showed `number`
    square,      ///< square `number`, or off_board
    drag,        ///< the piece on `number` is held at `at`
    drop,        ///< the piece on `number` is let go on square `onto`, or 0 for nowhere
};

struct Action {
    Verb verb;
    int number = 0;
    std::string name;
    int onto = 0;
    Point at;
};

/// Whether it is a play on the board, which during an animation only finishes the animation.
constexpr bool is_play(Verb verb) {
    return verb >= Verb::throw_now;
}

constexpr bool is_on_squares(Verb verb) {
    return verb >= Verb::square;
}

constexpr bool is_on_sticks(const Action* action) {
    return action != nullptr && (action->verb == Verb::throw_now || action->verb == Verb::enter_throw);
}

} // namespace senet
