// Which pieces can move, and the position that follows. Inline, because search calls little else.
// events.hpp and refusals.hpp tell the same rules as a story.
#pragma once

#include "engine/rules/rule_set.hpp"

namespace senet {

/// Stands for the square moved from when the turn is lost.
inline constexpr Square no_move = 0;

/// The squares on which a piece can rest.
constexpr Squares resting_squares(const RuleSet& rules) {
    const bool leaps = rules.houses.happiness == Happiness::leap;
    return whole_board & ~only(house_of_water) & ~only_if(leaps, only(house_of_happiness));
}

/// The pieces of one side that stand next to another of theirs (rule 9).
constexpr Squares paired(Squares side) {
    return side & (side << 1 | side >> 1);
}

/// The pieces of one side that cannot be attacked (rules 9 and 16).
constexpr Squares safe(Squares side, const RuleSet& rules) {
    return paired(side) | (side & rules.houses.safe);
}

/// The pieces of one side that stand in a run of three or more (rule 10).
constexpr Squares barriers(Squares side) {
    const Squares middles = side & side << 1 & side >> 1;
    return middles | middles << 1 | middles >> 1;
}

/// The piece that the side to throw must move if it can (rule 3), or nothing.
constexpr Squares opener(const Position& position, const RuleSet& rules) {
    return position.must_open(position.turn) ? rules.openers[index_of(position.turn)] : 0;
}

/// The pieces that keep a side from bearing off (rule 11).
constexpr Squares stragglers(Squares side, const RuleSet& rules) {
    return rules.bear_off == BearOff::last_row ? side & span_of(first_square, first_of_last_row - 1) : 0;
}

/// The squares from which a throw would carry a piece forwards over a whole barrier. A move that ends inside
/// one is refused for its landing, so it is enough to start 2 to value - 2 squares before a middle piece.
constexpr Squares behind_barriers(Squares rival, Throw value) {
    const Squares middles = rival & rival << 1 & rival >> 1;
    return only_if(value >= 4, middles >> 2) | only_if(value >= 5, middles >> 3) |
           only_if(value >= 6, middles >> 4);
}

/// The pieces that could go forwards if rule 3 did not bind.
constexpr Squares unblocked(const Position& position, Throw value, const RuleSet& rules) {
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));
    const HouseRules& houses = rules.houses;

    Squares closed = own | safe(rival, rules);
    // Landing on 26 counts as landing on 30 (rule 13).
    if (houses.happiness == Happiness::leap)
        closed |= (closed & only(last_square)) >> (last_square - house_of_happiness);
    Squares starts = (whole_board & ~closed) >> value & ~houses.final;
    if (houses.happiness == Happiness::stop)
        starts &= ~span_of(house_of_water - value, house_of_happiness - 1);

    const Square exact = off_board - value;
    const Squares exits = houses.exits != 0 ? only(exact) & houses.exits : span_of(exact, last_square);
    return own & (starts | only_if(stragglers(own, rules) == 0, exits)) & ~behind_barriers(rival, value);
}

/// Out of line, like free_to_go_back(), so that rules with no backward moves do not pay for them.
[[gnu::noinline]] constexpr bool is_blocked(Position position, Throw value, const RuleSet& rules) {
    return unblocked(position, value, rules) == 0;
}

/// The pieces that could go backwards.
[[gnu::noinline]] constexpr Squares free_to_go_back(Position position, Throw value, const RuleSet& rules) {
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));
    const bool captures = rules.blocked == Blocked::goes_back_and_may_capture;
    const Squares open = whole_board & ~own & ~(captures ? safe(rival, rules) : rival);
    // A barrier lies between the same two squares in either direction.
    return own & (open & ~behind_barriers(rival, value)) << value & ~rules.houses.final;
}

/// The squares from which the side to throw can move. Empty means that the turn is lost (rule 7).
constexpr Squares movable(const Position& position, Throw value, const RuleSet& rules) {
    Squares free = unblocked(position, value, rules);
    if (rules.blocked != Blocked::loses_turn && free == 0)
        free = free_to_go_back(position, value, rules);
    const Squares bound = free & opener(position, rules);
    return bound != 0 ? bound : free;
}

/// What the side to throw can do: the squares of movable(), or no_move alone if there are none.
constexpr Squares options(const Position& position, Throw value, const RuleSet& rules) {
    const Squares legal = movable(position, value, rules);
    return legal == 0 ? only(no_move) : legal;
}

/// The square that a legal move steps on last, before any house acts, or off_board.
constexpr Square landing_of(const Position& position, Square from, Throw value, const RuleSet& rules) {
    const bool backwards = rules.blocked != Blocked::loses_turn && is_blocked(position, value, rules);
    const int landing = from.number + (backwards ? -value : value.number);
    return rules.houses.exits != 0 ? landing : std::min(landing, off_board.number);
}

/// Where a piece that lands on `landing` comes to rest, once any house has acted (rules 13 and 14).
constexpr Square rest_of(const Position& position, Square landing, const RuleSet& rules) {
    const Squares empty = whole_board & ~position.occupied();
    if (landing == house_of_water)
        return rules.houses.water_restarts ? lowest(empty)
                                           : highest(empty & span_of(first_square, house_of_rebirth));
    const bool leaps = landing == house_of_happiness && rules.houses.happiness == Happiness::leap;
    return leaps ? last_square : landing;
}

/// The square on which a legal move comes to rest, or off_board.
constexpr Square destination(const Position& position, Square from, Throw value, const RuleSet& rules) {
    return rest_of(position, landing_of(position, from, value, rules), rules);
}

/// Where a rival goes when the piece from `from` captures it (rule 8).
constexpr Square retreat_of(const Position& position, Square from, const RuleSet& rules) {
    return rules.capture_restarts ? lowest((whole_board & ~position.occupied()) | only(from)) : from;
}

/// The position after a legal move, or after a lost turn if `from` is no_move.
constexpr Position after(const Position& position, Square from, Throw value, const RuleSet& rules) {
    // Built afresh instead of indexed by side, which keeps the position in registers.
    const bool by_cones = position.turn == Side::cones;
    const bool moves = from != no_move;
    // A lost turn has no destination, and its stand-in may lie before the board.
    const Squares to = only(destination(position, from, value, rules) & off_board) & ~only(off_board);
    const Squares journey = only_if(moves, only(from) | to);
    const Squares retreat = only_if(moves, only(retreat_of(position, from, rules)) | to);
    const auto moved = [&](Squares side, bool mover) {
        return side ^ (only_if(mover, journey) | only_if((side & to) != 0, retreat));
    };
    const bool keeps_turn = moves && rules.throws.earns_another(value);
    return {{moved(position.pieces[0], by_cones), moved(position.pieces[1], !by_cones)},
            keeps_turn == by_cones ? Side::cones : Side::spools,
            {position.opening[0] && !by_cones, position.opening[1] && by_cones}};
}

} // namespace senet
