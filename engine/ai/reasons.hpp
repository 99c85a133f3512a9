// Why the best move is good, as a fact about it that the other moves lack.
#pragma once

#include "engine/ai/advisor.hpp"

namespace senet::ai {

/// The pieces of `side` that some throw would let a rival on one of the `attackers` squares capture.
Squares open_to_capture(Position position, Side side, const RuleSet& rules, Squares attackers = ~Squares{0});

/// The reason for the first of `moves`, which are all the legal moves, best first.
Reason reason_for(const Position& position, Throw value, const RuleSet& rules,
                  const std::vector<Advice>& moves);

/// What the move from `better` does that the one from `worse` does not, or best_chance if nothing shows.
Reason reason_against(const Position& position, Throw value, const RuleSet& rules, Square better,
                      Square worse);

} // namespace senet::ai
