// Counts the game tree, to check the rules against known totals.
#pragma once

#include "engine/rules/moves.hpp"

namespace senet {

/// The number of sequences of `depth` throws and moves. A lost turn counts as one move.
std::uint64_t perft(const Position& position, int depth, const RuleSet& rules);

} // namespace senet
