#include "engine/ai/evaluation.hpp"

#include "engine/ai/network.hpp"

#include <charconv>
#include <stdexcept>
#include <string>
#include <vector>

namespace senet::ai {
namespace {

constexpr std::size_t digits_a_weight = 4;
constexpr std::size_t weights_a_line = std::tuple_size_v<Narrow>;
constexpr std::size_t lines_a_network = weight_count / weights_a_line;

/// The networks in the order of trained_rules. A weight is four hexadecimal digits.
constexpr char lines[][weights_a_line * digits_a_weight + 1] = {
#include "engine/ai/weights/last-row-sticks.inc"
//
#include "engine/ai/weights/last-row-die.inc"
//
#include "engine/ai/weights/any-time-sticks.inc"
//
#include "engine/ai/weights/any-time-die.inc"
//
#include "engine/ai/weights/kendall-sticks.inc"
//
#include "engine/ai/weights/kendall-die.inc"
//
#include "engine/ai/weights/jequier-sticks.inc"
//
#include "engine/ai/weights/jequier-die.inc"
};
static_assert(std::size(lines) == trained_rules.size() * lines_a_network,
              "the weights are for a network of another shape; train it again");

std::vector<Network> decode_networks() {
    std::vector<Network> networks;
    for (std::size_t first_line = 0; first_line < std::size(lines); first_line += lines_a_network) {
        Weights weights{};
        for (std::size_t index = 0; index < weight_count; ++index) {
            const char* digits =
                &lines[first_line + index / weights_a_line][index % weights_a_line * digits_a_weight];
            std::uint16_t steps = 0;
            std::from_chars(digits, digits + digits_a_weight, steps, 16);
            weights[index] = static_cast<std::int16_t>(steps) * weight_step;
        }
        networks.push_back(std::bit_cast<Network>(weights));
    }
    return networks;
}

} // namespace

const Network& network_for(const RuleSet& rules) {
    static const std::vector<Network> networks = decode_networks();
    for (std::size_t index = 0; index < trained_rules.size(); ++index)
        if (rules.plays_like(trained_rules[index]))
            return networks[index];
    throw std::runtime_error("no opponent has been trained for the rules \"" + std::string(rules.name) +
                             "\"");
}

SENET_VECTORISED float evaluate(const Network& network, Squares own, Squares rival) {
    return activate(network, own, rival).chance;
}

} // namespace senet::ai
