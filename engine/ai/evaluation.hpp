// A position's value at a glance, from weights learned by self-play (tools/opponent).
#pragma once

#include "engine/rules/moves.hpp"

namespace senet::ai {

struct Network;

/// Each setting of the switches has weights of its own. Throws std::runtime_error for rules that have none.
const Network& network_for(const RuleSet& rules);

/// The chance of the side to throw, leaving rule 3 aside. Both sides must have a piece on the board.
float evaluate(const Network& network, Squares own, Squares rival);

/// The chance that `side` wins, by evaluate() unless the game is over.
inline float glance(const Network& network, const Position& position, Side side) {
    if (const auto winner = position.winner())
        return *winner == side ? 1 : 0;
    const float chance = evaluate(network, position.of(position.turn), position.of(rival_of(position.turn)));
    return position.turn == side ? chance : 1 - chance;
}

} // namespace senet::ai
