// Which pieces can move, and the position that follows. Inline, because search calls little else.
// events.hpp and refusals.hpp tell the same rules as a story.
#pragma once

#include "engine/rules/position.hpp"
#include "engine/rules/rule_set.hpp"

namespace senet {

/// Stands for the square moved from when the turn is lost.
inline constexpr Square no_move = 0;

/// The pieces of one side that stand next to another of theirs (rule 9).
constexpr Squares paired(Squares side) {
    return side & (side << 1 | side >> 1);
}

/// The pieces of one side that cannot be attacked (rules 9 and 16).
constexpr Squares safe(Squares side) {
    return paired(side) | (side & only(house_of_re_atoum));
}

/// The pieces of one side that stand in a run of three or more (rule 10).
constexpr Squares barriers(Squares side) {
    const Squares middles = side & side << 1 & side >> 1;
    return middles | middles << 1 | middles >> 1;
}

/// The square that a side must move from on its first throw (rule 3).
constexpr Square opening_square(Side side) {
    return side == Side::cones ? 10 : 9;
}

/// The pieces that keep a side from bearing off (rule 11).
constexpr Squares stragglers(Squares side, const RuleSet& rules) {
    return rules.bear_off == BearOff::last_row ? side & span_of(first_square, first_of_last_row - 1) : 0;
}

/// The pieces that could move if rule 3 did not bind.
constexpr Squares unblocked(const Position& position, Throw value, const RuleSet& rules) {
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));

    Squares closed = own | safe(rival);
    // Landing on 26 counts as landing on 30 (rule 13).
    closed |= (closed & only(last_square)) >> (last_square - house_of_happiness);
    Squares starts = (span_of(first_square, last_square) & ~closed) >> value;

    // A move that ends inside a barrier is closed already, so it is enough to find the moves that
    // cross the middle of three: those that start 2 to value - 2 squares before it.
    const Squares middles = rival & rival << 1 & rival >> 1;
    const Squares crossing =
        only_if(value >= 4, middles >> 2) | only_if(value == 6, middles >> 3 | middles >> 4);
    starts &= ~crossing;

    const Squares exits = only(off_board - value) & span_of(house_of_three_truths, last_square);
    return own & (starts | only_if(stragglers(own, rules) == 0, exits));
}

/// The squares from which the side to throw can move. Empty means that the turn is lost (rule 7).
constexpr Squares movable(const Position& position, Throw value, const RuleSet& rules) {
    const Squares free = unblocked(position, value, rules);
    const Squares opener = free & only(opening_square(position.turn));
    return position.must_open(position.turn) && opener != 0 ? opener : free;
}

/// What the side to throw can do: the squares of movable(), or no_move alone if there are none.
constexpr Squares options(const Position& position, Throw value, const RuleSet& rules) {
    const Squares legal = movable(position, value, rules);
    return legal == 0 ? only(no_move) : legal;
}

/// Where a piece returns from the water: 15, or the nearest empty square before it (rule 14).
constexpr Square rebirth_square(Squares occupied) {
    return 31 - std::countl_zero(~occupied & span_of(first_square, house_of_rebirth));
}

/// The square on which a legal move comes to rest, after any house has acted, or off_board.
constexpr Square destination(const Position& position, Square from, Throw value) {
    const Square landing = from + value;
    if (landing == house_of_water)
        return rebirth_square(position.occupied());
    return landing == house_of_happiness ? last_square : landing;
}

/// The position after a legal move, or after a lost turn if `from` is no_move.
constexpr Position after(const Position& position, Square from, Throw value) {
    // Built afresh instead of indexed by side, which keeps the position in registers.
    const bool by_cones = position.turn == Side::cones;
    const bool moves = from != no_move;
    const Squares to = only(destination(position, from, value)) & ~only(off_board);
    const Squares changed = only_if(moves, only(from) | to);
    // A captured rival makes the same journey backwards.
    const auto moved = [&](Squares side, bool mover) {
        return side ^ (only_if(mover, changed) | only_if((side & to) != 0, changed));
    };
    const bool keeps_turn = moves && throws_again(value);
    return {{moved(position.pieces[0], by_cones), moved(position.pieces[1], !by_cones)},
            keeps_turn == by_cones ? Side::cones : Side::spools,
            {position.opening[0] && !by_cones, position.opening[1] && by_cones}};
}

} // namespace senet
