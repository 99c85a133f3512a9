// A position's value at a glance, from weights learned by self-play (tools/opponent).
#pragma once

#include "engine/rules/moves.hpp"

namespace senet::ai {

struct Network;

/// Each setting of the switches has weights of its own.
const Network& network_for(const RuleSet& rules);

/// The chance of the side to throw, leaving rule 3 aside. Both sides must have a piece on the board.
float evaluate(const Network& network, Squares own, Squares rival);

} // namespace senet::ai
