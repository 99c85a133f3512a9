// senet_solve FILE: solves the game with up to three pieces a side by value iteration.
#include "engine/ai/table.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

namespace {

using namespace senet;

constexpr RuleSet rules;
/// Sweeps stop when no chance moves by more than the table's 16 bits can show.
constexpr float settled = 1.0F / 65535;
constexpr int greatest_sum = ai::table_pieces * last_square;

/// The ways to place some number of one side's pieces, by the sum of their squares.
using Placings = std::array<std::vector<Squares>, greatest_sum + 1>;
/// Placings by the number of pieces.
using AllPlacings = std::array<Placings, ai::table_pieces + 1>;

/// Adds `placed`, and every placing that has further pieces on `free` squares.
void place(Squares placed, int sum, Squares free, AllPlacings& placings) {
    placings[count(placed)][sum].push_back(placed);
    for (; free != 0 && count(placed) < ai::table_pieces; free &= free - 1)
        place(placed | only(lowest(free)), sum + lowest(free), free & (free - 1), placings);
}

/// The thrower's chance in every position. Positions with the same two sums lie together, as a
/// sweep visits them; in the table's own order the solver would mostly be waiting for memory.
class Chances {
public:
    explicit Chances(const AllPlacings& placings) {
        // A placing's slot is the run kept for its high half, plus the rank of its low half.
        std::uint16_t low_halves = 0;
        std::array<std::uint16_t, ai::table_pieces + 1> with_at_most{};
        for (int pieces = 0; pieces <= ai::table_pieces; ++pieces) {
            for (Squares low = 0; low < half; low += only(first_square))
                if (count(low) == pieces)
                    low_rank_[low] = low_halves++;
            with_at_most[pieces] = low_halves;
        }
        std::uint16_t slots = 0;
        for (Squares high = 0; high < half; ++high)
            if (count(high) <= ai::table_pieces)
                high_start_[high] =
                    std::exchange(slots, slots + with_at_most[ai::table_pieces - count(high)]);
        places_.resize(slots);

        std::uint16_t number = 0;
        for (const Placings& by_sum : placings)
            for (const auto& group : by_sum) {
                std::uint32_t start = number * ai::side_placings;
                for (const Squares side : group)
                    places_[slot_of(side)] = {start++, static_cast<std::uint16_t>(group.size()), number++};
            }
    }

    float& at(Squares own, Squares rival) {
        const Place& mine = places_[slot_of(own)];
        return chances_[mine.start + mine.stride * places_[slot_of(rival)].number];
    }

private:
    struct Place {
        std::uint32_t start;
        std::uint16_t stride;
        std::uint16_t number;
    };
    static constexpr Squares half = 1 << 16;

    std::size_t slot_of(Squares side) const { return high_start_[side / half] + low_rank_[side % half]; }

    std::vector<std::uint16_t> low_rank_ = std::vector<std::uint16_t>(half);
    std::vector<std::uint16_t> high_start_ = std::vector<std::uint16_t>(half);
    std::vector<Place> places_;
    std::vector<float> chances_ = std::vector<float>(ai::side_placings * ai::side_placings, 0.5F);
};

/// The thrower's chance after the best move with one throw, by the chances known so far.
template <Throw value>
float after_best_move(const Position& position, Chances& chances) {
    const auto chance_after = [&](Square from) {
        const Position next = after(position, from, value, rules);
        const auto [own, rival] = next.pieces;
        return own == 0                     ? 1
               : next.turn == position.turn ? chances.at(own, rival)
                                            : 1 - chances.at(rival, own);
    };
    Squares moves = movable(position, value, rules);
    if (moves == 0)
        return chance_after(no_move);
    float best = 0;
    for (; moves != 0; moves &= moves - 1)
        best = std::max(best, chance_after(lowest(moves)));
    return best;
}

/// Each throw is a template argument so that the rules are compiled for it alone.
template <std::size_t... nth>
[[gnu::flatten]] float over_all_throws(Squares own, Squares rival, Chances& chances,
                                       std::index_sequence<nth...>) {
    return (... + (static_cast<float>(rules.probability(rules.throws.values[nth])) *
                   after_best_move<rules.throws.values[nth]>({{own, rival}}, chances)));
}

/// Calls `visit` with the thrower's and the rival's squares in every position with those placings.
/// Only the water lowers the sum of all squares, so going from high sums to low puts most positions
/// after those that they lead to.
template <class Visit>
void for_each_position(const Placings& more, const Placings& fewer, const Visit& visit) {
    const auto pair_up = [&visit](const std::vector<Squares>& owns, const std::vector<Squares>& rivals) {
        for (const Squares own : owns)
            for (const Squares rival : rivals)
                if ((own & rival) == 0)
                    visit(own, rival);
    };
    for (int total = 2 * greatest_sum; total > 0; --total)
        for (int sum = std::min(total, greatest_sum); sum >= std::max(0, total - greatest_sum); --sum) {
            pair_up(more[sum], fewer[total - sum]);
            if (&more != &fewer)
                pair_up(fewer[sum], more[total - sum]);
        }
}

void iterate_values(const Placings& more, const Placings& fewer, Chances& chances) {
    for (float change = 1; change > settled;) {
        change = 0;
        for_each_position(more, fewer, [&](Squares own, Squares rival) {
            const float chance =
                over_all_throws(own, rival, chances, std::make_index_sequence<rules.throws.values.size()>());
            change = std::max(change, std::abs(chance - std::exchange(chances.at(own, rival), chance)));
        });
    }
}

std::vector<float> solve() {
    AllPlacings placings;
    place(0, 0, resting_squares(rules), placings);
    Chances chances(placings);
    std::vector<float> table(ai::table_size);
    // Pieces never return to the board, so games with fewer are finished first.
    for (int more = 1; more <= ai::table_pieces; ++more)
        for (int fewer = 1; fewer <= more; ++fewer) {
            iterate_values(placings[more], placings[fewer], chances);
            for_each_position(placings[more], placings[fewer], [&](Squares own, Squares rival) {
                table[ai::table_index(own, rival)] = chances.at(own, rival);
            });
        }
    return table;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: senet_solve FILE\nWrites the solved game with up to three pieces a side.\n";
        return 2;
    }
    try {
        ai::Table(rules, solve()).save(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
