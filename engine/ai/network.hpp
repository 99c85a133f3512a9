// The small neural network that values a position, shared by the opponent and its trainer.
#pragma once

#include "engine/rules/moves.hpp"

#include <algorithm>
#include <cmath>
#include <span>

// Compiles a function for wider vectors too; the loader picks what the processor has. Sums keep
// their order and are never fused, so every version gives the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
// Left to itself, GCC jams the loops over rows together, which undoes the vectors.
#define SENET_VECTORISED                                                                                     \
    [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten,                                        \
      gnu::optimize("no-loop-unroll-and-jam")]]
#else
#define SENET_VECTORISED
#endif

namespace senet::ai {

/// Inputs come in planes of one input a square: five for the side to throw, then five for its rival.
inline constexpr std::size_t planes_a_side = 5;
inline constexpr std::size_t input_count = 2 * planes_a_side * last_square;

using Wide = std::array<float, 64>;
using Narrow = std::array<float, 32>;

struct alignas(64) Network {
    std::array<Wide, input_count> first;
    Wide first_bias;
    std::array<Narrow, std::tuple_size_v<Wide>> second;
    Narrow second_bias;
    Narrow output;
};

inline constexpr std::size_t weight_count = sizeof(Network) / sizeof(float);
using Weights = std::array<float, weight_count>;
/// Weights are stored as 16-bit multiples of this.
inline constexpr float weight_step = 1.0F / 4096;

/// What each layer made of one position.
struct alignas(64) Activity {
    Wide wide;
    Narrow narrow;
    /// That of the side to throw.
    float chance;
};

/// Calls `visit` with the number of each input that is on.
template <class Visit>
void for_each_input(Squares own, Squares rival, const Visit& visit) {
    std::size_t plane_start = 0;
    for (const auto& [side, other] : {std::pair{own, rival}, std::pair{rival, own}}) {
        const Squares links = side & side >> 1;
        // Only a clue: where other rules make other squares safe, their weights learn so.
        const Squares exposed = side & ~safe(side, museum_rules) & (other << 1 | other << 2 | other << 3);
        // Two planes to a word, which halves the loop ends that the processor fails to predict.
        const auto joined = [](Squares low, Squares high) {
            return (std::uint64_t{high} << last_square | low) >> first_square;
        };
        for (auto on = joined(side, links); on != 0; on &= on - 1)
            visit(plane_start + std::countr_zero(on));
        for (auto on = joined(links & links >> 1, exposed); on != 0; on &= on - 1)
            visit(plane_start + 2 * last_square + std::countr_zero(on));
        visit(plane_start + 4 * last_square + lowest(side) - first_square);
        plane_start += planes_a_side * last_square;
    }
}

template <std::size_t size>
void add_scaled(std::array<float, size>& sum, const std::array<float, size>& row, float scale) {
    for (std::size_t unit = 0; unit < size; ++unit)
        sum[unit] += row[unit] * scale;
}

/// Both sides must have a piece on the board.
inline Activity activate(const Network& network, Squares own, Squares rival) {
    Wide wide = network.first_bias;
    for_each_input(own, rival, [&](std::size_t input) { add_scaled(wide, network.first[input], 1); });
    Activity activity;
    for (std::size_t unit = 0; unit < wide.size(); ++unit)
        activity.wide[unit] = std::max(wide[unit], 0.0F);

    // Most units are silent, and listing the others without a branch is quicker than adding zeros.
    std::array<std::uint32_t, std::tuple_size_v<Wide>> firing;
    std::size_t fired = 0;
#pragma GCC unroll 64
    for (std::size_t unit = 0; unit < wide.size(); ++unit) {
        firing[fired] = static_cast<std::uint32_t>(unit);
        fired += std::bit_cast<std::int32_t>(activity.wide[unit]) > 0 ? 1 : 0;
    }
    Narrow narrow = network.second_bias;
    for (const std::size_t unit : std::span(firing).first(fired))
        add_scaled(narrow, network.second[unit], activity.wide[unit]);

    for (std::size_t unit = 0; unit < narrow.size(); ++unit)
        activity.narrow[unit] = std::max(narrow[unit], 0.0F);
    // Four sums side by side, since one long sum cannot be vectorised without reordering it.
    std::array<float, 4> odds{};
    for (std::size_t unit = 0; unit < narrow.size(); unit += odds.size())
        for (std::size_t lane = 0; lane < odds.size(); ++lane)
            odds[lane] += activity.narrow[unit + lane] * network.output[unit + lane];
    activity.chance = 1 / (1 + std::exp(-(odds[0] + odds[1]) - (odds[2] + odds[3])));
    return activity;
}

} // namespace senet::ai
