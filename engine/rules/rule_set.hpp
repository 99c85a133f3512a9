// The curator's switches.
#pragma once

#include "engine/rules/throws.hpp"

#include <cstdint>

namespace senet {

/// The two readings of rule 11.
enum class BearOff : std::uint8_t {
    last_row, ///< only while all the side's pieces stand on 21-30
    any_time,
};

struct RuleSet {
    BearOff bear_off = BearOff::last_row;
    Thrower thrower = Thrower::sticks;
    /// Rule 18. Zero means that there is no limit.
    int limit_minutes = 30;

    /// Names the switches that change a position's value, to stamp a solved table with.
    constexpr std::uint32_t fingerprint() const {
        constexpr std::uint32_t rules_revision = 1;
        return rules_revision << 16 | static_cast<std::uint32_t>(bear_off) << 8 |
               static_cast<std::uint32_t>(thrower);
    }

    bool operator==(const RuleSet&) const = default;
};

/// Every setting of the switches that change a position's value, the default first.
inline constexpr std::array<RuleSet, 4> all_switches{{{BearOff::last_row, Thrower::sticks},
                                                      {BearOff::last_row, Thrower::die},
                                                      {BearOff::any_time, Thrower::sticks},
                                                      {BearOff::any_time, Thrower::die}}};

} // namespace senet
