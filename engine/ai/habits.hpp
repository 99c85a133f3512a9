// How the two weaker levels pick a move: by rules of thumb, as people do.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/moves.hpp"

namespace senet::ai {

/// A beginner's move, or no_move: fond of captures and of its leading piece, and blind to danger.
Square apprentice_move(const Position& position, Throw value, const RuleSet& rules, Random& random);

/// The move that leaves the best race one throw later, or no_move.
Square scribe_move(const Position& position, Throw value, const RuleSet& rules);

} // namespace senet::ai
