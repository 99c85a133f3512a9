// What the networks have learned. It is a file of its own so that a browser can fetch it after the program.
#pragma once

#include <cstdint>
#include <vector>

namespace senet::ai {

/// Each network's weights, in the order of trained_rules, as multiples of weight_step.
std::vector<std::int16_t> trained_weights();

} // namespace senet::ai
