// Expectimax over the solved table and the learned evaluation. A budget counts positions visited,
// so the same question gets the same answer on a fast machine and a slow one.
#pragma once

#include "engine/ai/advisor.hpp"
#include "engine/ai/table.hpp"

#include <vector>

namespace senet::ai {

/// For the pharaoh's moves and for hints.
inline constexpr int full_budget = 60'000;
/// For a forced move, and for judging each choice of a finished game.
inline constexpr int short_budget = 5'000;

/// Every legal move of an unfinished game, best first, or no_move alone. `table` may be null.
std::vector<Advice> rate_moves(const Position& position, Throw value, const RuleSet& rules,
                               const Table* table, int budget);

/// The chance that `side` wins, before the next throw. `table` may be null.
double winning_chance(const Position& position, Side side, const RuleSet& rules, const Table* table,
                      int budget);

} // namespace senet::ai
