#include "engine/play/playout.hpp"

namespace senet {
namespace {

/// 80 is the fewest equally likely outcomes that both four sticks and five faces divide.
using Outcomes = std::array<std::uint8_t, 80>;

constexpr Outcomes outcomes_of(const RuleSet& rules) {
    const Throws& throws = rules.throws;
    Outcomes outcomes{};
    for (unsigned outcome = 0; outcome < outcomes.size(); ++outcome)
        outcomes[outcome] = rules.thrower == Thrower::sticks ? throws.of_sticks(outcome)
                                                             : throws.values[outcome % throws.values.size()];
    return outcomes;
}

/// A whole number below `bound`, from 32 random bits.
constexpr std::size_t scaled(std::uint32_t bits, std::size_t bound) {
    return std::uint64_t{bits} * bound >> 32;
}

/// Has no branches, since the processor could predict none of them.
constexpr Square pick(Squares moves, std::uint32_t bits) {
    std::array<Squares, most_pieces> tails{};
    std::size_t choices = 0;
#pragma GCC unroll 5
    for (Squares& tail : tails) {
        tail = moves;
        choices += (0 - moves) >> off_board; // 1 if any is left
        moves &= moves - 1;
    }
    return lowest(tails[scaled(bits, choices)] | only_if(choices == 0, only(no_move)));
}

std::uint64_t play_games(const Position& start, const RuleSet& rules, Random& random, int games) {
    const Outcomes outcomes = outcomes_of(rules);
    std::uint64_t throws = 0;
    for (int game = 0; game < games; ++game)
        for (Position position = start; !position.winner(); ++throws) {
            const std::uint64_t bits = random.next();
            const Throw value = outcomes[scaled(bits >> 32, outcomes.size())];
            const Square from = pick(movable(position, value, rules), static_cast<std::uint32_t>(bits));
            position = after(position, from, value, rules);
        }
    return throws;
}

} // namespace

Square random_move(Squares moves, Random& random) {
    return pick(moves, static_cast<std::uint32_t>(random.next()));
}

// The loop is compiled once more with the usual rules as constants, which drops what only other sets need.
[[gnu::flatten]] std::uint64_t play_at_random(const Position& start, const RuleSet& rules, Random& random,
                                              int games) {
    const RuleSet usual{rules.bear_off, rules.thrower};
    return rules.plays_like(usual) ? play_games(start, usual, random, games)
                                   : play_games(start, rules, random, games);
}

} // namespace senet
