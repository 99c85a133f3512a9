// Why a piece cannot move: the reason, and the squares responsible.
#pragma once

#include "engine/rules/moves.hpp"

#include <optional>

namespace senet {

struct Refusal {
    enum class Reason : std::uint8_t {
        not_own,        ///< the square holds no piece of the side to throw
        first_move,     ///< the first throw must move the piece on 9 or 10
        own_piece,      ///< the landing holds a piece of the same side
        protected_pair, ///< the landing holds a rival with a neighbour
        safe_house,     ///< the landing holds a rival in a safe house
        barrier,        ///< three or more rivals stand in the way
        not_last_row,   ///< some pieces have not reached the last row
        exact_throw,    ///< the piece can leave only from an exit, by the exact throw
        must_stop,      ///< it would pass 26 without stopping there
        before_start,   ///< it must go backwards, and would pass square 1
        not_empty,      ///< it must go backwards, and may not capture on the way
    };

    Reason reason;
    /// The squares to mark as the cause.
    Squares squares;
    /// The piece would land on 26, and the obstacle is on 30.
    bool through_happiness = false;

    bool operator==(const Refusal&) const = default;
};

/// Why the piece on `from` cannot move by `value`, or nothing if it can.
std::optional<Refusal> refusal(const Position& position, Square from, Throw value, const RuleSet& rules);

} // namespace senet
