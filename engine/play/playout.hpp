// Whole games of random moves, as fast as the rules can be applied.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/moves.hpp"

namespace senet {

/// One of `moves`, each as likely as the others, or no_move if there are none.
Square random_move(Squares moves, Random& random);

/// Plays `games` games from `start` to their end with fair throws and random moves. Returns the
/// number of throws made.
std::uint64_t play_at_random(const Position& start, const RuleSet& rules, Random& random, int games);

} // namespace senet
