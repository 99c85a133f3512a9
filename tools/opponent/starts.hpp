// Start positions for training and measuring.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/moves.hpp"

namespace senet::opponent {

/// The full game's start without its rearmost pieces. With three a side it is the quick game's.
constexpr Position lined_up(int pieces) {
    Position start = full_start;
    for (Squares& side : start.pieces)
        side &= span_of(1 + 2 * (most_pieces - pieces), last_square);
    return start;
}

inline constexpr Position sprint_start{{only(18) | only(20), only(17) | only(19)}};

/// So many cones and spools, anywhere that a piece can rest, with the cones to throw.
constexpr Position scattered(int cones, int spools, Random& random) {
    Position position;
    for (const Side side : both_sides)
        while (count(position.of(side)) < (side == Side::cones ? cones : spools))
            position.pieces[index_of(side)] |= only(first_square + random.below(last_square)) &
                                               resting_squares(museum_rules) & ~position.occupied();
    return position;
}

} // namespace senet::opponent
