// A puzzle: the cones have thrown, and one move is clearly best. The solved game proves which.
#pragma once

#include "engine/ai/advisor.hpp"

namespace senet {

enum class PuzzleTheme : std::uint8_t { water, happiness, capture, pair, barrier, gate };

struct Puzzle {
    std::string id;
    PuzzleTheme theme = PuzzleTheme::capture;
    Position position;
    Throw value = 1;
    /// The square of the cone to move.
    Square answer = no_move;
    /// Where it is written, for messages.
    std::string file;
    int line = 0;
};

/// The game is solved under these rules, so every puzzle is proved and played under them.
inline constexpr RuleSet puzzle_rules{.limit_minutes = 0};

/// The answer must give this much more chance of winning than any other move.
inline constexpr double least_puzzle_margin = 0.05;

struct PuzzleProof {
    Square best = no_move;
    /// The cones' chance after the best move, and its lead over the next best.
    double chance = 0;
    double margin = 0;
};

/// Nothing if the cones have no choice, or the advisor has not solved the position.
std::optional<PuzzleProof> prove(const Position& position, Throw value, const ai::Advisor& advisor);

/// What the move from `answer` does that others do not, as a child would see it on the board.
ai::Reason reason_for_answer(const Position& position, Throw value, Square answer, const RuleSet& rules);

/// A piece of the mover's that a rival could capture next, after `move` but not after the move from `better`,
/// or 0.
Square exposed_by(const Move& move, Square better, const RuleSet& rules);

} // namespace senet
