// Start positions for training and measuring.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/moves.hpp"

namespace senet::opponent {

/// The full game's start without its rearmost pieces. With three a side it is the quick game's.
constexpr Position lined_up(int pieces, const RuleSet& rules = museum_rules) {
    Position start = rules.start;
    for (Squares& side : start.pieces)
        side &= span_of(1 + 2 * (most_pieces - pieces), last_square);
    return start;
}

/// The two foremost pieces a side, moved up to 13-16 under the museum's rules and to 17-20 under the others.
constexpr Position sprint_of(const RuleSet& rules) {
    const int squares = rules.name == museum_rules.name ? 6 : 10;
    const Position line = lined_up(2, rules);
    return {{line.pieces[0] << squares, line.pieces[1] << squares}};
}

inline constexpr Position sprint_start = sprint_of(museum_rules);

/// So many cones and spools, anywhere that a piece can rest, with the cones to throw.
constexpr Position scattered(int cones, int spools, Random& random, const RuleSet& rules = museum_rules) {
    Position position;
    for (const Side side : both_sides)
        while (count(position.of(side)) < (side == Side::cones ? cones : spools))
            position.pieces[index_of(side)] |= only(first_square + random.below(last_square)) &
                                               resting_squares(rules) & ~position.occupied();
    return position;
}

} // namespace senet::opponent
