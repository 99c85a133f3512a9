// How the two weaker levels pick a move.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/moves.hpp"

namespace senet::ai {

/// A beginner's move, or no_move: it bears off when it can, likes a capture, and sees no danger.
Square apprentice_move(const Position& position, Throw value, const RuleSet& rules, Random& random);

/// A sensible move, or no_move: it looks one throw ahead and misjudges close choices.
Square scribe_move(const Position& position, Throw value, const RuleSet& rules, Random& random);

} // namespace senet::ai
