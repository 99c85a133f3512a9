// The solved game with up to three pieces a side: one 16-bit chance a position, and its file.
#pragma once

#include "engine/rules/moves.hpp"

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace senet::ai {

inline constexpr int table_pieces = 3;
/// The ways to place up to three pieces of one side, none at all included.
inline constexpr std::size_t side_placings = 3683;
inline constexpr std::size_t table_size = 9'807'462;

/// Numbers the positions from 0 to table_size - 1 without gaps, as the side to throw sees them.
class TableIndex {
public:
    constexpr TableIndex() {
        for (int top = 1; top <= slots; ++top) {
            const int below = top - 1;
            smaller_[2][top] = 1 + below;
            smaller_[1][top] = smaller_[2][top] + below * (below - 1) / 2;
            smaller_[0][top] = smaller_[1][top] + below * (below - 1) * (below - 2) / 6;
        }
        int start = 0;
        const auto add_row = [&](const Trio& own, int pieces) {
            row_start_[rank(own)] = start;
            start += smaller_[0][slots - pieces + 1] - 1;
        };
        for (int front = 1; front <= slots; ++front) {
            add_row({front, 0, 0}, 1);
            for (int middle = 1; middle < front; ++middle)
                for (int back = 0; back < middle; ++back)
                    add_row({front, middle, back}, back == 0 ? 2 : 3);
        }
    }

    /// Each side must have one to three pieces, on resting squares.
    constexpr std::size_t operator()(Squares own, Squares rival) const {
        const Trio mine = trio_of(own);
        // Rivals are numbered among the slots that the side to throw leaves free.
        const auto freed = [&mine](int slot) {
            const auto lower = [slot](int taken) {
                return static_cast<unsigned>(taken - 1) < static_cast<unsigned>(slot) ? 1 : 0;
            };
            return slot - lower(mine[0]) - lower(mine[1]) - lower(mine[2]);
        };
        const Trio theirs = trio_of(rival);
        return row_start_[rank(mine)] + rank({freed(theirs[0]), freed(theirs[1]), freed(theirs[2])}) - 1;
    }

private:
    static constexpr int slots = count(resting_squares(museum_rules));
    /// A side's slots (resting squares counted from 1), highest first, with 0 for a missing piece.
    using Trio = std::array<int, table_pieces>;

    static constexpr Trio trio_of(Squares side) {
        side = (side & span_of(first_square, house_of_happiness - 1)) |
               (side & span_of(house_of_three_truths, last_square)) >> 2;
        const auto take_highest = [&side] {
            const int slot = highest(side | 1);
            side &= ~only(slot);
            return slot;
        };
        return {take_highest(), take_highest(), take_highest()};
    }

    constexpr int rank(const Trio& trio) const {
        return smaller_[0][trio[0]] + smaller_[1][trio[1]] + smaller_[2][trio[2]];
    }

    /// [n][slot]: how many sets of at most 3 - n pieces lie wholly below that slot.
    std::array<std::array<int, slots + 1>, table_pieces> smaller_{};
    std::array<int, side_placings> row_start_{};
};

inline constexpr TableIndex table_index;

/// A table file that cannot be read or written. what() names the file and the cause.
struct TableError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Table {
public:
    /// `chances` are the mover's, from 0 to 1, by table_index.
    Table(const RuleSet& rules, const std::vector<float>& chances);

    /// Throws TableError if the file is missing, damaged, of another format or for unknown rules.
    static Table load(const std::filesystem::path& file);
    /// Replaces the file in one step. Throws TableError.
    void save(const std::filesystem::path& file) const;

    bool solves(const RuleSet& rules) const { return rules.plays_like(rules_); }

    /// Whether an unfinished position is in the table.
    static constexpr bool covers(const Position& position) {
        const auto few = [](Squares side) {
            for (int piece = 0; piece < table_pieces; ++piece)
                side &= side - 1;
            return side == 0;
        };
        return few(position.pieces[0]) && few(position.pieces[1]) &&
               (position.occupied() & ~resting_squares(museum_rules)) == 0;
    }

    /// The chance of the side to throw, once rule 3 no longer binds.
    float chance(Squares own, Squares rival) const { return entries_[table_index(own, rival)] / certain; }

private:
    static constexpr float certain = 65535;

    Table() = default;

    RuleSet rules_;
    std::vector<std::uint16_t> entries_;
};

} // namespace senet::ai
