#include "engine/ai/habits.hpp"

#include <algorithm>
#include <limits>

namespace senet::ai {
namespace {

/// The legal move with the highest score, or no_move.
template <class Score>
Square best_by(const Position& position, Throw value, const RuleSet& rules, const Score& score_of) {
    Square best = no_move;
    double best_score = std::numeric_limits<double>::lowest();
    for (Squares moves = movable(position, value, rules); moves != 0; moves &= moves - 1)
        if (const double score = score_of(lowest(moves)); score > best_score) {
            best = lowest(moves);
            best_score = score;
        }
    return best;
}

/// How many squares `side` is ahead in the race. Leaving takes an exact throw, which is worth a few more.
double lead_of(const Position& position, Side side) {
    constexpr int wait_to_leave = 8;
    const auto left = [](Squares pieces) {
        int squares = 0;
        for (; pieces != 0; pieces &= pieces - 1)
            squares += off_board + wait_to_leave - lowest(pieces);
        return squares;
    };
    return left(position.of(rival_of(side))) - left(position.of(side));
}

/// The lead of `side` after the next throw, on average, if whoever throws grabs the most.
double lead_after_a_throw(const Position& position, Side side, const RuleSet& rules) {
    double average = 0;
    for (const Throw value : all_throws) {
        const auto gain = [&](Square from) { return lead_of(after(position, from, value), position.turn); };
        average += probability(rules.thrower, value) * gain(best_by(position, value, rules, gain));
    }
    return position.turn == side ? average : -average;
}

} // namespace

Square apprentice_move(const Position& position, Throw value, const RuleSet& rules, Random& random) {
    return best_by(position, value, rules,
                   [&](Square from) { return random.fraction() + (from + value == off_board ? 1 : 0); });
}

Square scribe_move(const Position& position, Throw value, const RuleSet& rules) {
    return best_by(position, value, rules, [&](Square from) {
        return lead_after_a_throw(after(position, from, value), position.turn, rules);
    });
}

} // namespace senet::ai
