// Why a piece cannot move: the rule, and the squares responsible.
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
        safe_house,     ///< the landing holds a rival in the House of Re-Atoum
        barrier,        ///< three or more rivals stand in the way
        not_last_row,   ///< some pieces have not reached the last row
        exact_throw,    ///< pieces leave only from 28, 29 and 30, by the exact throw
    };

    Reason reason;
    /// The rule's number, as in docs/rules.md.
    int rule;
    /// The squares to mark as the cause.
    Squares squares;
    /// The piece would land on 26, and the obstacle is on 30.
    bool through_happiness = false;

    bool operator==(const Refusal&) const = default;
};

/// Why the piece on `from` cannot move by `value`, or nothing if it can.
std::optional<Refusal> refusal(const Position& position, Square from, Throw value, const RuleSet& rules);

/// The unbroken run of `side`'s pieces that includes `square`.
Squares run_through(Squares side, Square square);

} // namespace senet
