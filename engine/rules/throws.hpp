// What the sticks and the die can give, and how often (rules 4 and 5).
#pragma once

#include "engine/rules/number.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace senet {

enum class Thrower : std::uint8_t { sticks, die };

/// The number of squares to move.
using Throw = Number<struct ThrowMeaning>;

inline constexpr int stick_count = 4;
inline constexpr int die_face_count = 6;

struct Throws {
    /// What one, two, three, four and no pale sides count, which is also their rising order.
    std::array<Throw, stick_count + 1> values{1, 2, 3, 4, 6};
    /// The face of the die that has no value and is rolled again.
    int spare_face = 5;
    /// Bit n says that a throw of n ends the turn.
    unsigned turn_enders = 1U << 2 | 1U << 3;

    constexpr std::size_t index_of(int face) const {
        return std::find(values.begin(), values.end(), face) - values.begin();
    }
    constexpr bool has(int face) const { return index_of(face) < values.size(); }
    constexpr bool earns_another(Throw value) const { return (turn_enders >> value & 1U) == 0; }

    /// Bit n of `pale_faces` says that stick n fell pale side up.
    constexpr Throw of_sticks(unsigned pale_faces) const {
        return values[(std::popcount(pale_faces & 0xFU) + stick_count) % values.size()];
    }
    /// In how many of the 16 ways that four sticks can fall they give `value`.
    constexpr int stick_ways(Throw value) const { return std::array{4, 6, 4, 1, 1, 0}[index_of(value)]; }

    bool operator==(const Throws&) const = default;
};

} // namespace senet
