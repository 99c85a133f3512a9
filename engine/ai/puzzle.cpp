#include "engine/ai/puzzle.hpp"

#include "engine/ai/reasons.hpp"

namespace senet {

std::optional<PuzzleProof> prove(const Position& position, Throw value, const ai::Advisor& advisor) {
    if (position.winner() || !advisor.solves(position, puzzle_rules) ||
        count(movable(position, value, puzzle_rules)) < 2)
        return std::nullopt;
    const std::vector<ai::Advice> moves = advisor.rate(position, value, puzzle_rules);
    return PuzzleProof{moves[0].from, moves[0].chance, moves[0].chance - moves[1].chance};
}

ai::Reason reason_for_answer(const Position& position, Throw value, Square answer, const RuleSet& rules) {
    std::vector<ai::Advice> moves{{answer, 1}};
    for (const Square other : listed(movable(position, value, rules) & ~only(answer)))
        moves.push_back({other, 0});
    return ai::reason_for(position, value, rules, moves);
}

Square exposed_by(const Move& move, Square better, const RuleSet& rules) {
    const Squares exposed = ai::open_to_capture(move.after, move.side, rules);
    const Position instead = after(move.before, better, move.value, rules);
    return exposed != 0 && ai::open_to_capture(instead, move.side, rules) == 0 ? lowest(exposed) : no_move;
}

} // namespace senet
