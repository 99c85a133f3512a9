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

/// Whether `answer` does what the theme names, and `other` does not.
bool sets_apart(PuzzleTheme theme, const Move& answer, const Move& other);

/// A legal move that the puzzle's theme does not tell from its answer, or no_move if the theme is the
/// reason against every one.
Square unexplained_move(const Puzzle& puzzle, const RuleSet& rules);

/// What `answer` does that `other` does not, if that is a theme. Of several, the one that usually matters
/// most.
std::optional<PuzzleTheme> theme_against(const Move& answer, const Move& other);

/// A reply that one move allows, and that a better one would have ruled out.
struct Threat {
    enum class Kind : std::uint8_t {
        passes_barrier, ///< it gets by where the better move would have made or kept a barrier
        captures,
        bears_off,
        leaps,
    };

    Kind kind;
    Move reply;
};

/// The first kind that there is, by its likeliest throw. Nothing if the mover throws again, since the rival
/// is then not next.
std::optional<Threat> threat_after(const Move& played, const Move& better, const RuleSet& rules);

} // namespace senet
