#include "engine/rules/refusals.hpp"

#include <algorithm>

namespace senet {
namespace {

using Reason = Refusal::Reason;

/// The unbroken run of `side`'s pieces that includes `square`.
Squares run_through(Squares side, Square square) {
    Squares run = side & only(square);
    for (int grown = 1; grown < most_pieces; ++grown)
        run |= side & (run << 1 | run >> 1);
    return run;
}

/// Why a piece of the side to throw cannot go to `landing`, which may lie beyond either end of the board.
Refusal obstacle(const Position& position, Square from, Square landing, const RuleSet& rules) {
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));
    const HouseRules& houses = rules.houses;

    if (holds(houses.final, from) && landing != off_board)
        return {Reason::exact_throw, only(from)};
    if (landing < first_square)
        return {Reason::before_start, only(from)};
    if (houses.happiness == Happiness::stop && from < house_of_happiness && landing > house_of_happiness)
        return {Reason::must_stop, only(house_of_happiness)};
    const Squares passed =
        landing < from ? span_of(landing + 1, from) : span_of(from, std::min<int>(landing - 1, last_square));
    if (const Squares crossed = barriers(rival) & passed)
        return {Reason::barrier, run_through(rival, lowest(crossed))};
    if (landing == off_board && (houses.exits == 0 || holds(houses.exits, from)))
        return {Reason::not_last_row, stragglers(own, rules)};
    if (landing > last_square)
        return {Reason::exact_throw, only(from)};

    const Square rest = rest_of(position, landing, rules);
    if (holds(own, rest))
        return {Reason::own_piece, only(rest), rest != landing};
    if (landing < from && rules.blocked == Blocked::goes_back_to_empty_square)
        return {Reason::not_empty, only(rest)};
    if (holds(houses.safe, rest))
        return {Reason::safe_house, only(rest)};
    return {Reason::protected_pair, run_through(rival, rest), rest != landing};
}

} // namespace

// movable() alone decides whether a move is legal; this only finds the reason.
std::optional<Refusal> refusal(const Position& position, Square from, Throw value, const RuleSet& rules) {
    const Squares legal = movable(position, value, rules);
    if (holds(legal, from))
        return std::nullopt;
    if (position.at(from) != position.turn)
        return Refusal{Reason::not_own, only(from)};
    if (const Squares bound = legal & opener(position, rules))
        return Refusal{Reason::first_move, bound};
    // When nothing can move either way, what a player wants to know is why nothing can go forwards.
    RuleSet heeded = rules;
    if (legal == 0)
        heeded.blocked = Blocked::loses_turn;
    return obstacle(position, from, landing_of(position, from, value, heeded), rules);
}

} // namespace senet
