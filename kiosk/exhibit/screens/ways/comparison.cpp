#include "kiosk/exhibit/screens/ways/comparison.hpp"

namespace senet {
namespace {

/// With the cones to throw.
Position facing(Square cone, Squares spools) {
    return {{only(cone), spools}, Side::cones, {false, false}};
}

Ruling with_all_sticks_dark(const RuleSet& rules) {
    return {{"ways.dark.move", rules.throws.of_sticks(0)}};
}

Ruling on_capturing(const RuleSet& rules) {
    const Move move = move_of(facing(5, only(6)), 5, 1, rules);
    const bool swaps = find(move.events, Event::Kind::captured)->to == move.from;
    return {{swaps ? "ways.capture.swap" : "ways.lowest"}, move};
}

Ruling when_blocked(const RuleSet& rules) {
    const Position position = facing(5, span_of(6, 7));
    if (const std::vector<Move> moves = legal_moves(position, 1, rules); !moves.empty())
        return {{"ways.blocked.back"}, moves.front()};
    return {{"ways.blocked.lost"}, move_of(position, no_move, 1, rules), refusal(position, 5, 1, rules)};
}

Ruling on_reaching_happiness(const RuleSet& rules) {
    // The second cone can always go forwards, so that the first is never sent back.
    const Position position{{only(24) | only(1), only(23)}, Side::cones, {false, false}};
    const Move move = move_of(position, 24, 2, rules);
    if (move.rest != move.landing)
        return {{.key = "ways.happiness.leap", .to = move.rest}, move};
    if (const auto passing = refusal(position, 24, 4, rules))
        return {{"ways.happiness.stop"}, move, passing};
    Position attacked = move.after;
    attacked.pieces[index_of(Side::spools)] |= only(10);
    const auto attack = refusal(attacked, 23, 3, rules);
    return {{attack ? "ways.happiness.safe" : "ways.happiness.plain"}, move, attack};
}

Ruling on_sinking(const RuleSet& rules) {
    const Square from = highest(resting_squares(rules) & span_of(first_square, house_of_happiness));
    const Move move = move_of(facing(from, only(10)), from, house_of_water - from, rules);
    return {move.rest == first_square ? Line{"ways.lowest"} : Line{.key = "ways.water.back", .to = move.rest},
            move};
}

} // namespace

const std::array<ComparedPoint, 5> compared_points{{{"dark", "ways.dark", with_all_sticks_dark},
                                                    {"capture", "ways.capture", on_capturing},
                                                    {"blocked", "ways.blocked", when_blocked},
                                                    {"happiness", "ways.happiness", on_reaching_happiness},
                                                    {"water", "ways.water", on_sinking}}};

} // namespace senet
