// A move told as the things that happen in it, for animation, narration and lesson goals.
#pragma once

#include "engine/rules/moves.hpp"

#include <vector>

namespace senet {

struct Event {
    enum class Kind : std::uint8_t {
        moved,        ///< walked square by square from `from` to `to`, which may be off_board
        advanced,     ///< went on from the House of Happiness to 30
        captured,     ///< the rival on `from` was sent back to `to`
        sank,         ///< fell in the water on `from` and was reborn on `to`
        borne_off,    ///< left the board from `from`
        made_pair,    ///< now stands on `to`, next to exactly one of its own side
        made_barrier, ///< now stands on `to`, in a run of three or more
        throws_again,
        turn_lost,
        won,
    };

    Kind kind;
    /// The side whose throw it was.
    Side side;
    Square from = 0;
    Square to = 0;

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

/// What happens, in order, in a legal move, or in a lost turn if `from` is no_move.
Events events_of(const Position& position, Square from, Throw value, const RuleSet& rules);

/// The first event of that kind, or null.
const Event* find(const Events& events, Event::Kind kind);

} // namespace senet
