// Learns the evaluation by self-play. The same seed and length give the same weights.
#pragma once

#include "engine/ai/network.hpp"
#include "engine/play/random.hpp"

#include <iosfwd>

namespace senet::opponent {

ai::Network untrained_network(Random& random);

/// Improves `network` over about `positions` positions of games against itself.
void train(ai::Network& network, const RuleSet& rules, std::uint64_t positions, Random& random);

/// Writes the weights in the form that engine/ai/evaluation.cpp includes.
void write_weights(std::ostream& out, const ai::Network& network);

} // namespace senet::opponent
