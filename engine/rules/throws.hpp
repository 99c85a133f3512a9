// What the sticks and the die can give, and how often (rules 4 and 5).
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace senet {

enum class Thrower : std::uint8_t { sticks, die };

/// The number of squares to move: 1, 2, 3, 4 or 6.
using Throw = int;

inline constexpr std::array<Throw, 5> all_throws{1, 2, 3, 4, 6};
inline constexpr int stick_count = 4;
/// The face of the die that has no value and is rolled again.
inline constexpr int void_face = 5;

constexpr bool is_throw(int value) {
    return value >= 1 && value <= 6 && value != void_face;
}
constexpr bool throws_again(Throw value) {
    return value == 1 || value == 4 || value == 6;
}

/// The value of four sticks; bit n of `pale_faces` says that stick n fell pale side up.
constexpr Throw value_of_sticks(unsigned pale_faces) {
    const int pale = std::popcount(pale_faces & 0xFU);
    return pale == 0 ? 6 : pale;
}

/// In how many of the 16 ways that four sticks can fall they give `value`.
constexpr int stick_ways(Throw value) {
    constexpr std::array<int, 7> ways{0, 4, 6, 4, 1, 0, 1};
    return ways[static_cast<std::size_t>(value)];
}

constexpr double probability(Thrower thrower, Throw value) {
    return thrower == Thrower::sticks ? stick_ways(value) / 16.0 : 1.0 / 5.0;
}

} // namespace senet
