// Learns the evaluation by self-play. The same seed and length give the same weights.
#pragma once

#include "engine/ai/network.hpp"
#include "engine/play/random.hpp"

#include <iosfwd>

namespace senet::opponent {

/// What gets more than its natural share of the training.
enum class Focus : std::uint8_t {
    none,
    /// For rules under which games with many pieces are so long that they would crowd out the rest.
    few_pieces,
    /// The first throws of the full game, where small differences in a crowded row matter.
    openings
};

ai::Network untrained_network(Random& random);

/// Improves `network` over about `positions` positions of games against itself.
void train(ai::Network& network, const RuleSet& rules, std::uint64_t positions, Random& random,
           Focus focus = Focus::none);

/// Writes the weights in the form that engine/ai/trained_weights.cpp includes.
void write_weights(std::ostream& out, const ai::Network& network);

} // namespace senet::opponent
