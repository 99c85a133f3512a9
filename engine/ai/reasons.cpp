#include "engine/ai/reasons.hpp"

#include <algorithm>

namespace senet::ai {
namespace {

/// The reasons in the order in which they usually matter.
constexpr std::array by_weight{Reason::wins,          Reason::bears_off,  Reason::avoids_water,
                               Reason::happiness,     Reason::captures,   Reason::makes_barrier,
                               Reason::keeps_barrier, Reason::makes_pair, Reason::safe_house,
                               Reason::escapes,       Reason::keeps_pair, Reason::waits_safely,
                               Reason::reaches_exit,  Reason::lines_up,   Reason::leaves_danger,
                               Reason::threatens,     Reason::last_row,   Reason::rearmost};

/// These are true of most moves, so they explain one only beside another of which they are false.
bool needs_a_contrast(Reason reason) {
    return reason == Reason::avoids_water || reason == Reason::keeps_pair ||
           reason == Reason::keeps_barrier || reason == Reason::waits_safely;
}

/// The likelihood of the throws that could take one of a side's pieces into the water.
double water_risk(Position position, Side side, const RuleSet& rules) {
    position.turn = side;
    double risk = 0;
    for (const Throw value : rules.throws.values)
        if (std::ranges::any_of(listed(movable(position, value, rules)), [&](Square from) {
                return landing_of(position, from, value, rules) == house_of_water;
            }))
            risk += rules.probability(value);
    return risk;
}

/// Whether that throw would now take the piece on `from` forwards.
bool could_advance(Position position, Side side, Square from, Throw value, const RuleSet& rules) {
    position.turn = side;
    return holds(unblocked(position, value, rules), from);
}

/// Whether the move itself does what `reason` says, whatever the other moves do.
bool does(Reason reason, const Position& position, Square from, Throw value, const RuleSet& rules) {
    const Side side = position.turn;
    const Position next = after(position, from, value, rules);
    const Squares was = position.of(side);
    const Squares now = next.of(side);
    const Square landing = landing_of(position, from, value, rules);
    const Square rest = destination(position, from, value, rules);
    const bool stays_ashore = landing != house_of_water && landing != off_board;

    switch (reason) {
    case Reason::wins:
        return now == 0;
    case Reason::bears_off:
        return landing == off_board;
    case Reason::avoids_water:
        return landing != house_of_water;
    case Reason::happiness:
        return landing == house_of_happiness && rest != landing;
    case Reason::captures:
        return position.at(rest) == rival_of(side) && retreat_of(position, from, rules) < rest;
    case Reason::makes_barrier:
        return holds(barriers(now), rest);
    case Reason::makes_pair:
        return holds(paired(now), rest);
    case Reason::safe_house:
        return holds(rules.houses.safe, rest) && !holds(rules.houses.safe, from);
    case Reason::escapes:
        return stays_ashore && holds(open_to_capture(position, side, rules), from) &&
               !holds(open_to_capture(next, side, rules), rest);
    case Reason::keeps_pair:
        return paired(now) != 0 &&
               (now & ((paired(was) & ~paired(now)) | (barriers(was) & ~barriers(now)))) == 0;
    case Reason::reaches_exit:
        return holds(rules.houses.exits & ~rules.houses.safe, rest) && !holds(rules.houses.exits, from) &&
               could_advance(next, side, rest, off_board - rest, rules);
    case Reason::last_row:
        return from < first_of_last_row && rest >= first_of_last_row;
    case Reason::rearmost:
        return stays_ashore && rest > from && from == lowest(was) && count(was) > 1;
    case Reason::keeps_barrier:
        return barriers(was) != 0 && (barriers(was) & ~barriers(now)) == 0 &&
               lowest(position.of(rival_of(side))) < lowest(barriers(was));
    case Reason::lines_up:
        return rest == house_of_happiness - 2 && rules.houses.happiness != Happiness::plain &&
               could_advance(next, side, rest, 2, rules);
    case Reason::leaves_danger:
        return stays_ashore && water_risk(next, side, rules) < water_risk(position, side, rules);
    case Reason::threatens:
        return stays_ashore && open_to_capture(next, rival_of(side), rules, only(rest)) != 0;
    case Reason::waits_safely:
        return open_to_capture(next, side, rules) == 0;
    case Reason::only_move:
    case Reason::best_chance:
        break;
    }
    return false;
}

} // namespace

Squares open_to_capture(Position position, Side side, const RuleSet& rules, Squares attackers) {
    position.turn = rival_of(side);
    Squares open = 0;
    for (const Throw value : rules.throws.values)
        for (const Square from : listed(movable(position, value, rules) & attackers))
            if (const Square rest = destination(position, from, value, rules); position.at(rest) == side)
                open |= only(rest);
    return open;
}

Reason reason_against(const Position& position, Throw value, const RuleSet& rules, Square better,
                      Square worse) {
    for (const Reason reason : by_weight)
        if (does(reason, position, better, value, rules) && !does(reason, position, worse, value, rules))
            return reason;
    return Reason::best_chance;
}

Reason reason_for(const Position& position, Throw value, const RuleSet& rules,
                  const std::vector<Advice>& moves) {
    const auto shows = [&](Reason reason, const Advice& move) {
        return move.from != no_move && does(reason, position, move.from, value, rules);
    };
    if (moves.size() == 1)
        return shows(Reason::wins, moves.front()) ? Reason::wins : Reason::only_move;

    // The fact that sets the move apart from the strongest alternative explains it best. Failing
    // that, one that sets it apart from the next strongest, and so on.
    for (std::size_t rank = 1; rank < moves.size(); ++rank)
        if (const Reason reason =
                reason_against(position, value, rules, moves.front().from, moves[rank].from);
            reason != Reason::best_chance)
            return reason;
    for (const Reason reason : by_weight)
        if (!needs_a_contrast(reason) && shows(reason, moves.front()))
            return reason;
    return Reason::best_chance;
}

} // namespace senet::ai
