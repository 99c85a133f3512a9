// The rules as a value: the curator's switches, and all that one reconstruction decides differently from
// another. The defaults are the museum's rules. docs/rules.md describes each set.
#pragma once

#include "engine/rules/position.hpp"
#include "engine/rules/throws.hpp"

#include <string_view>

namespace senet {

/// The two readings of rule 11.
enum class BearOff : std::uint8_t {
    last_row, ///< only while all the side's pieces stand on 21-30
    any_time,
};

/// What square 26 does.
enum class Happiness : std::uint8_t {
    leap, ///< a piece that lands there goes on to 30
    stop, ///< no piece may pass without stopping there
    plain,
};

/// What a side does when no piece can go forwards.
enum class Blocked : std::uint8_t { loses_turn, goes_back_and_may_capture, goes_back_to_empty_square };

struct HouseRules {
    /// A lone piece cannot be captured on these.
    Squares safe = only(house_of_re_atoum);
    /// A piece leaves from these by the exact throw. If empty, any throw that passes 30 takes it off.
    Squares exits = span_of(house_of_three_truths, last_square);
    /// A piece on these can only leave.
    Squares final = 0;
    Happiness happiness = Happiness::leap;
    /// The water sends a piece to the lowest empty square instead of the House of Rebirth.
    bool water_restarts = false;

    bool operator==(const HouseRules&) const = default;
};

struct RuleSet {
    BearOff bear_off = BearOff::last_row;
    Thrower thrower = Thrower::sticks;
    /// Rule 18. Zero means that there is no limit.
    int limit_minutes = 30;

    std::string_view name = "museum";
    /// Tells this set from every other, and from its own earlier forms, in a solved table.
    std::uint32_t serial = 1;
    /// The start of the full game.
    Position start = full_start;
    /// By side: the piece that its first throw must move, if that is bound (rule 3).
    std::array<Squares, 2> openers{only(10), only(9)};
    Throws throws{};
    HouseRules houses{};
    /// A captured piece goes to the lowest empty square instead of swapping.
    bool capture_restarts = false;
    Blocked blocked = Blocked::loses_turn;

    constexpr double probability(Throw value) const {
        return thrower == Thrower::sticks ? throws.stick_ways(value) / 16.0 : 1.0 / throws.values.size();
    }

    /// Whether every position has the same value under both, so that one opponent serves them.
    constexpr bool plays_like(RuleSet other) const {
        other.limit_minutes = limit_minutes;
        return *this == other;
    }

    /// Stamps a solved table.
    constexpr std::uint32_t fingerprint() const {
        return serial << 16 | static_cast<std::uint32_t>(bear_off) << 8 | static_cast<std::uint32_t>(thrower);
    }

    bool operator==(const RuleSet&) const = default;
};

inline constexpr RuleSet museum_rules;

inline constexpr RuleSet kendall_rules{
    .bear_off = BearOff::any_time,
    .name = "kendall",
    .serial = 2,
    .start = {{full_start.of(Side::spools), full_start.of(Side::cones)}},
    .openers = {},
    .throws = {.values = {1, 2, 3, 4, 5}, .spare_face = 6},
    .houses = {.safe = 0,
               .exits = only(house_of_happiness) | span_of(house_of_three_truths, last_square),
               .final = span_of(house_of_three_truths, last_square),
               .happiness = Happiness::stop},
    .blocked = Blocked::goes_back_and_may_capture};

inline constexpr RuleSet jequier_rules{
    .name = "jequier",
    .serial = 3,
    .houses = {.safe = only(house_of_happiness) | span_of(house_of_three_truths, last_square),
               .exits = 0,
               .happiness = Happiness::plain,
               .water_restarts = true},
    .capture_restarts = true,
    .blocked = Blocked::goes_back_to_empty_square};

/// The museum's first.
inline constexpr std::array rule_sets{museum_rules, kendall_rules, jequier_rules};

/// The museum's rules under every setting of the switches that change a position's value, the default first.
inline constexpr std::array<RuleSet, 4> all_switches{{{BearOff::last_row, Thrower::sticks},
                                                      {BearOff::last_row, Thrower::die},
                                                      {BearOff::any_time, Thrower::sticks},
                                                      {BearOff::any_time, Thrower::die}}};

} // namespace senet
