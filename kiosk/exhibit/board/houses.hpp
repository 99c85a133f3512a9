// The texts and the sign of each marked square.
#pragma once

#include "engine/rules/position.hpp"

#include <array>

namespace senet {

struct House {
    Square square;
    const char* name;
    /// What its sign meant in ancient Egypt. What it does is for each rule book to say.
    const char* meaning;
    const char* sign;
};

inline constexpr std::array<House, 6> houses{{
    {house_of_rebirth, "house.15.name", "house.15.meaning", "pieces/house-15"},
    {house_of_happiness, "house.26.name", "house.26.meaning", "pieces/house-26"},
    {house_of_water, "house.27.name", "house.27.meaning", "pieces/house-27"},
    {house_of_three_truths, "house.28.name", "house.28.meaning", "pieces/house-28"},
    {house_of_re_atoum, "house.29.name", "house.29.meaning", "pieces/house-29"},
    {last_square, "house.30.name", "house.30.meaning", "pieces/house-30"},
}};

/// Null for a plain square.
constexpr const House* house_on(Square square) {
    for (const House& house : houses)
        if (house.square == square)
            return &house;
    return nullptr;
}

} // namespace senet
