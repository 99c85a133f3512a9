// The texts and the sign of each marked square.
#pragma once

#include "engine/rules/position.hpp"

#include <array>

namespace senet {

struct House {
    Square square;
    const char* name;
    /// What it does in our rules, and what its sign meant in ancient Egypt.
    const char* text;
    const char* meaning;
    const char* sign;
    /// Told when a piece first comes to rest there, or null.
    const char* arrival = nullptr;
};

inline constexpr std::array<House, 6> houses{{
    {house_of_rebirth, "house.15.name", "house.15.text", "house.15.meaning", "pieces/house-15",
     "first.house-15"},
    {house_of_happiness, "house.26.name", "house.26.text", "house.26.meaning", "pieces/house-26"},
    {house_of_water, "house.27.name", "house.27.text", "house.27.meaning", "pieces/house-27"},
    {house_of_three_truths, "house.28.name", "house.28.text", "house.28.meaning", "pieces/house-28",
     "first.house-28"},
    {house_of_re_atoum, "house.29.name", "house.29.text", "house.29.meaning", "pieces/house-29",
     "first.house-29"},
    {last_square, "house.30.name", "house.30.text", "house.30.meaning", "pieces/house-30", "first.house-30"},
}};

/// Null for a plain square.
constexpr const House* house_on(Square square) {
    for (const House& house : houses)
        if (house.square == square)
            return &house;
    return nullptr;
}

} // namespace senet
