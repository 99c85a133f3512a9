#include "engine/rules/perft.hpp"

namespace senet {

std::uint64_t perft(const Position& position, int depth, const RuleSet& rules) {
    if (depth == 0 || position.winner())
        return 1;
    std::uint64_t sequences = 0;
    for (const Throw value : rules.throws.values) {
        for (Squares moves = options(position, value, rules); moves != 0; moves &= moves - 1)
            sequences += perft(after(position, lowest(moves), value, rules), depth - 1, rules);
    }
    return sequences;
}

} // namespace senet
