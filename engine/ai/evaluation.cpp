#include "engine/ai/evaluation.hpp"

#include "engine/ai/network.hpp"
#include "engine/ai/trained_weights.hpp"

#include <stdexcept>
#include <string>
#include <vector>

namespace senet::ai {
namespace {

std::vector<Network> decode_networks() {
    const std::vector<std::int16_t> steps = trained_weights();
    std::vector<Network> networks;
    for (std::size_t first = 0; first < steps.size(); first += weight_count) {
        Weights weights{};
        for (std::size_t index = 0; index < weight_count; ++index)
            weights[index] = steps[first + index] * weight_step;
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
