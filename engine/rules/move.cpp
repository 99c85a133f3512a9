#include "engine/rules/move.hpp"

#include <algorithm>
#include <functional>

namespace senet {

static_assert(std::ranges::none_of(rule_sets,
                                   [](const RuleSet& set) { return set.throws.has(set.throws.spare_face); }),
              "a die's spare face must be the one that no throw counts");
static_assert(std::ranges::adjacent_find(rule_sets, std::greater_equal<>(), &RuleSet::serial) ==
                  rule_sets.end(),
              "each rule set needs a higher serial than the one before it");

bool Move::turns_a_corner() const {
    return !is_lost_turn() && landing != off_board && row_of(from) != row_of(landing);
}

bool Move::frees_bearing_off(const RuleSet& rules) const {
    return stragglers(before.of(side), rules) != 0 && stragglers(after.of(side), rules) == 0;
}

Move move_of(const Position& position, Square from, Throw value, const RuleSet& rules) {
    Move move{.side = position.turn,
              .value = value,
              .from = from,
              .events = events_of(position, from, value, rules),
              .before = position,
              .after = after(position, from, value, rules)};
    if (move.is_lost_turn())
        return move;
    move.landing = move.events.front().to;
    move.rest = destination(position, from, value, rules);
    const int step = move.landing > from ? 1 : -1;
    for (Square square = from + step; square != move.landing; square = square + step) {
        move.path.push_back(square);
        move.jumped |= position.occupied() & only(square);
    }
    move.path.push_back(move.landing);
    return move;
}

Move steps_of(Move move) {
    move.rest = move.landing;
    std::erase_if(move.events, [](const Event& event) {
        return event.kind != Event::Kind::moved && event.kind != Event::Kind::borne_off;
    });
    return move;
}

std::vector<Move> legal_moves(const Position& position, Throw value, const RuleSet& rules) {
    std::vector<Move> moves;
    for (const Square from : listed(movable(position, value, rules)))
        moves.push_back(move_of(position, from, value, rules));
    return moves;
}

} // namespace senet
