#include "kiosk/museum/check/proofs.hpp"

#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/load/locations.hpp"

namespace senet {

std::vector<Problem> puzzle_problems(const std::vector<Puzzle>& puzzles) {
    if (puzzles.empty())
        return {};
    const ai::Advisor advisor(shipped_locations().generated / "three-pieces.table");
    if (const std::string trouble = advisor.table_problem(); !trouble.empty())
        return {{Problem::Severity::warning, puzzles.front().file, 0, because("puzzles-unproved", trouble)}};

    std::vector<Problem> problems;
    for (const Puzzle& puzzle : puzzles) {
        const auto proof = prove(puzzle.position, puzzle.value, advisor);
        const auto warn = [&](const Cause& cause) {
            problems.push_back({Problem::Severity::warning, puzzle.file, puzzle.line, cause});
        };
        if (proof && proof->best != puzzle.answer)
            warn(because("better-move", proof->best.number, puzzle.answer.number));
        else if (proof && proof->margin < least_puzzle_margin)
            warn(because("narrow-answer", to_tenths(proof->margin * 100),
                         to_tenths(least_puzzle_margin * 100)));
        else if (const Square other = proof ? unexplained_move(puzzle, puzzle_rules) : no_move;
                 other != no_move)
            warn(because("other-theme", other.number));
    }
    return problems;
}

} // namespace senet
