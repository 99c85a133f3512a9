#include "engine/rules/refusals.hpp"

#include <algorithm>

namespace senet {

Squares run_through(Squares side, Square square) {
    Squares run = side & only(square);
    for (int grown = 1; grown < most_pieces; ++grown)
        run |= side & (run << 1 | run >> 1);
    return run;
}

// movable() alone decides whether a move is legal; this only finds the reason.
std::optional<Refusal> refusal(const Position& position, Square from, Throw value, const RuleSet& rules) {
    using Reason = Refusal::Reason;
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));
    const Squares legal = movable(position, value, rules);

    if (holds(legal, from))
        return std::nullopt;
    if (!holds(own, from))
        return Refusal{Reason::not_own, 1, only(from)};
    const Square opener = opening_square(position.turn);
    if (position.must_open(position.turn) && holds(legal, opener))
        return Refusal{Reason::first_move, 3, only(opener)};

    const Square landing = from + value;
    const Squares walls = barriers(rival);
    if (const Squares crossed = walls & span_of(from, std::min(landing - 1, last_square)))
        return Refusal{Reason::barrier, 10, run_through(rival, lowest(crossed))};
    if (landing == off_board && from >= house_of_three_truths)
        return Refusal{Reason::not_last_row, 11, stragglers(own, rules)};
    if (landing > last_square)
        return Refusal{Reason::exact_throw, 11, only(from)};

    const bool happy = landing == house_of_happiness;
    const Square rest = happy ? last_square : landing;
    if (holds(own, rest))
        return Refusal{Reason::own_piece, happy ? 13 : 6, only(rest), happy};
    if (rest == house_of_re_atoum)
        return Refusal{Reason::safe_house, 16, only(rest)};
    return Refusal{Reason::protected_pair, happy ? 13 : 9, run_through(rival, rest), happy};
}

} // namespace senet
