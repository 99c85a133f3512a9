#include "engine/ai/trained_weights.hpp"

#include "engine/ai/evaluation.hpp"
#include "engine/ai/network.hpp"

#include <charconv>

namespace senet::ai {
namespace {

constexpr std::size_t digits_a_weight = 4;
constexpr std::size_t weights_a_line = std::tuple_size_v<Narrow>;
constexpr std::size_t lines_a_network = weight_count / weights_a_line;

/// The networks in the order of trained_rules. A weight is four hexadecimal digits.
constexpr char weight_lines[][weights_a_line * digits_a_weight + 1] = {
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
static_assert(std::size(weight_lines) == trained_rules.size() * lines_a_network,
              "the weights are for a network of another shape; train it again");

} // namespace

std::vector<std::int16_t> trained_weights() {
    std::vector<std::int16_t> weights(trained_rules.size() * weight_count);
    std::int16_t* next = weights.data();
    for (const char* line : weight_lines)
        for (const char* digits = line; *digits != 0; digits += digits_a_weight) {
            std::uint16_t steps = 0;
            std::from_chars(digits, digits + digits_a_weight, steps, 16);
            *next++ = static_cast<std::int16_t>(steps);
        }
    return weights;
}

} // namespace senet::ai
