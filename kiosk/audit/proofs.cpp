#include "kiosk/audit/proofs.hpp"

#include "kiosk/audit/layout.hpp"
#include "kiosk/load/locations.hpp"

namespace senet {

std::vector<Problem> puzzle_problems(const std::vector<Puzzle>& puzzles) {
    if (puzzles.empty())
        return {};
    const ai::Advisor advisor(shipped_locations().generated / "three-pieces.table");
    if (const std::string trouble = advisor.table_problem(); !trouble.empty())
        return {{Problem::Severity::warning, puzzles.front().file, 0,
                 "the puzzles cannot be proved: " + trouble}};

    std::vector<Problem> problems;
    for (const Puzzle& puzzle : puzzles) {
        const auto proof = prove(puzzle.position, puzzle.value, advisor);
        const auto warn = [&](const std::string& message) {
            problems.push_back({Problem::Severity::warning, puzzle.file, puzzle.line, message});
        };
        if (proof && proof->best != puzzle.answer)
            warn("the best move is from square " + std::to_string(proof->best) + ", not " +
                 std::to_string(puzzle.answer) + "; change the answer or the position");
        else if (proof && proof->margin < least_puzzle_margin)
            warn("the answer beats the next move by only " + to_tenths(proof->margin * 100) +
                 " points of winning chance, and a puzzle needs " + to_tenths(least_puzzle_margin * 100) +
                 "; change the position or the throw");
    }
    return problems;
}

} // namespace senet
