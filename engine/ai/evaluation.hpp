// A position's value at a glance, from weights learned by self-play (tools/opponent).
#pragma once

#include "engine/rules/moves.hpp"

#include <algorithm>
#include <span>

namespace senet::ai {

struct Network;

/// The rules that have weights: every setting that visitors can play, with each set's default first.
inline constexpr auto trained_rules = [] {
    std::array<RuleSet, all_switches.size() + 2 * (rule_sets.size() - 1)> settings;
    auto next = std::ranges::copy(all_switches, settings.begin()).out;
    for (RuleSet rules : std::span(rule_sets).subspan(1))
        for (const Thrower thrower : {Thrower::sticks, Thrower::die}) {
            rules.thrower = thrower;
            *next++ = rules;
        }
    return settings;
}();

/// Throws std::runtime_error for rules that play like none of trained_rules.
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
