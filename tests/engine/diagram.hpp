// Positions drawn as the board lies on the table, for tests.
//
//      1  2  3  4  5  6  7  8  9 10
//     20 19 18 17 16 15 14 13 12 11
//     21 22 23 24 25 26 27 28 29 30
#pragma once

#include "engine/rules/notation.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>

namespace senet {

/// Three rows of `C`, `S` and `.`, with any spacing. `state` is the side to throw, then those yet to.
inline Position board(std::string top, std::string middle, const std::string& bottom,
                      const std::string& state = "C -", const RuleSet& rules = museum_rules) {
    std::reverse(middle.begin(), middle.end());
    std::string rows = top.append("/").append(middle).append("/").append(bottom);
    std::erase(rows, ' ');
    return parse_position(rows + " " + state, rules);
}

inline Squares squares(std::initializer_list<Square> list) {
    Squares set = 0;
    for (const Square square : list)
        set |= only(square);
    return set;
}

/// Lets doctest show the positions of a failed comparison.
inline doctest::String toString(const Position& position) {
    return to_text(position).c_str();
}

template <class Meaning>
doctest::String toString(Number<Meaning> number) {
    return doctest::toString(number.number);
}

} // namespace senet
