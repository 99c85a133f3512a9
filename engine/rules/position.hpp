// The board, its named squares, and a position: a small value that says where every piece stands.
#pragma once

#include "engine/rules/number.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace senet {

/// A square's number along the path, 1 to 30.
using Square = Number<struct SquareMeaning>;

inline constexpr Square first_square = 1;
inline constexpr Square house_of_rebirth = 15;
inline constexpr Square first_of_last_row = 21;
inline constexpr Square house_of_happiness = 26;
inline constexpr Square house_of_water = 27;
inline constexpr Square house_of_three_truths = 28;
inline constexpr Square house_of_re_atoum = 29;
inline constexpr Square last_square = 30;
/// Where a piece that is borne off lands.
inline constexpr Square off_board = 31;

inline constexpr int most_pieces = 5;

/// A set of squares: bit n stands for square n.
using Squares = std::uint32_t;

constexpr Squares only(Square square) {
    return Squares{1} << square;
}
constexpr bool holds(Squares set, Square square) {
    return (set & only(square)) != 0;
}
constexpr int count(Squares set) {
    return std::popcount(set);
}
/// `set` or nothing. Unlike `?:` it is never a branch, which would hang on a throw and be mispredicted.
constexpr Squares only_if(bool condition, Squares set) {
    return set & (Squares{0} - Squares{condition});
}
/// The lowest square of a set that is not empty.
constexpr Square lowest(Squares set) {
    return std::countr_zero(set);
}
/// The highest square of a set that is not empty.
constexpr Square highest(Squares set) {
    return 31 - std::countl_zero(set);
}
/// The squares from `first` to `last`, both included.
constexpr Squares span_of(Square first, Square last) {
    return static_cast<Squares>((std::uint64_t{2} << last) - (std::uint64_t{1} << first));
}

/// The squares of a set, in path order.
inline std::vector<Square> listed(Squares set) {
    std::vector<Square> squares;
    for (; set != 0; set &= set - 1)
        squares.push_back(lowest(set));
    return squares;
}

/// The squares that carry a sign: the five houses and the last square.
inline constexpr Squares marked_squares = only(house_of_rebirth) | span_of(house_of_happiness, last_square);

inline constexpr Squares whole_board = span_of(first_square, last_square);

enum class Side : std::uint8_t { cones, spools };
inline constexpr std::array<Side, 2> both_sides{Side::cones, Side::spools};

constexpr Side rival_of(Side side) {
    return side == Side::cones ? Side::spools : Side::cones;
}
constexpr std::size_t index_of(Side side) {
    return static_cast<std::size_t>(side);
}

struct Position {
    /// Each side's squares, by index_of. Pieces that are not here have been borne off.
    std::array<Squares, 2> pieces{};
    /// The side to throw.
    Side turn = Side::cones;
    /// Whether each side has yet to make its first throw (rule 3).
    std::array<bool, 2> opening{};

    constexpr Squares of(Side side) const { return side == Side::cones ? pieces[0] : pieces[1]; }
    constexpr bool must_open(Side side) const { return side == Side::cones ? opening[0] : opening[1]; }
    constexpr Squares occupied() const { return pieces[0] | pieces[1]; }

    constexpr std::optional<Side> at(Square square) const {
        for (const Side side : both_sides)
            if (holds(of(side), square))
                return side;
        return std::nullopt;
    }

    /// The side that has borne off all its pieces (rule 17).
    constexpr std::optional<Side> winner() const {
        for (const Side side : both_sides)
            if (of(side) == 0)
                return side;
        return std::nullopt;
    }

    bool operator==(const Position&) const = default;
};

/// The start of the full game (rule 2): spools on the odd squares of the first row, cones on the even.
inline constexpr Position full_start{{0b101'0101'0100, 0b010'1010'1010}, Side::cones, {true, true}};

} // namespace senet
