// A position's value at a glance.
#pragma once

#include "engine/rules/moves.hpp"

#include <cmath>

namespace senet::ai {

struct Network {};

inline const Network& network_for(const RuleSet&) {
    static const Network network;
    return network;
}

/// The chance of the side to throw, from the distance that each side has left.
inline float evaluate(const Network&, Squares own, Squares rival) {
    const auto distance = [](Squares side) {
        int left = 0;
        for (; side != 0; side &= side - 1)
            left += off_board + 8 - lowest(side);
        return static_cast<float>(left);
    };
    return 1 / (1 + std::exp((distance(own) - distance(rival) - 2) * 0.03F));
}

} // namespace senet::ai
