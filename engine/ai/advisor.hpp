// The computer as opponent, teacher and storyteller. Everything here is safe to call from any thread,
// and depends on its arguments alone: search is limited by nodes, never by the clock.
#pragma once

#include "engine/play/match.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace senet::ai {

class Table;

enum class Level : std::uint8_t { apprentice, scribe, pharaoh };

struct Advice {
    /// The move chosen, or no_move.
    Square from = no_move;
    /// The mover's chance of winning after it.
    double chance = 0.5;
};

/// Why a move is good. Each is a fact about the move that can be checked on the board.
enum class Reason : std::uint8_t {
    only_move,     ///< nothing else is legal
    wins,          ///< it bears off the last piece
    bears_off,     ///< it bears off a piece
    captures,      ///< it sends a rival back
    happiness,     ///< it lands on 26 and goes on to 30
    makes_barrier, ///< the piece ends in a run of three or more
    makes_pair,    ///< the piece ends next to one of its own side
    safe_house,    ///< the piece ends on 29
    avoids_water,  ///< another legal move would fall in the water, and this one does not
    escapes,       ///< a rival could capture the piece where it stood, and cannot where it ends
    keeps_pair,    ///< another legal move would break up a pair or barrier, and this one does not
    reaches_exit,  ///< the piece ends on 28 or 30, from where it can leave
    last_row,      ///< the piece reaches the last row
    rearmost,      ///< it brings up the side's rearmost piece
    best_chance,   ///< no other reason is true; it just leaves the best chance of winning
    keeps_barrier, ///< another legal move would break up a barrier that has a rival behind it
    lines_up,      ///< the piece ends where a 2, the likeliest throw, would take it to 26
    leaves_danger, ///< afterwards fewer throws would put one of the side's pieces in the water
    threatens,     ///< the piece ends where its next throw could capture a rival
    waits_safely,  ///< another legal move would leave a piece where a rival could capture it
};

struct Hint {
    Square from = no_move;
    Reason reason = Reason::best_chance;
};

/// A throw that more than one piece could play.
struct Decision {
    /// An index into the match's record.
    std::size_t ply = 0;
    /// Every legal move, best first.
    std::vector<Advice> moves;
};

/// How a match went. Chances are the cones' unless indexed by side.
struct Story {
    /// Before the first throw, and after each ply.
    std::vector<double> chances;
    /// By side: the chance that it gave up by not playing the best move. Never negative.
    std::array<double, 2> given_up{};
    std::vector<Decision> decisions;
    /// The ply that turned the game most: a capture, a fall, a leap or a barrier goes before a lucky last
    /// throw.
    std::optional<std::size_t> big_moment;
};

class Advisor {
public:
    /// Plays by search alone.
    Advisor();
    /// Uses the solved table in that file where it applies. If the file is missing, damaged or for
    /// other rules, search takes its place, and table_problem() says why.
    explicit Advisor(const std::filesystem::path& table_file);

    /// Empty if the table is in use.
    std::string table_problem() const { return table_problem_; }

    /// The move that `level` plays. `seed` drives the weaker levels' oversights.
    Advice choose(const Position& position, Throw value, const RuleSet& rules, Level level,
                  std::uint64_t seed) const;

    /// The best move, and a true reason for it.
    Hint hint(const Position& position, Throw value, const RuleSet& rules) const;

    /// Every legal move's starting square and the mover's chance after it, best first. Exact if solves().
    std::vector<Advice> rate(const Position& position, Throw value, const RuleSet& rules) const;
    /// Whether the solved table has that position under those rules.
    bool solves(const Position& position, const RuleSet& rules) const;

    /// The cones' chance of winning before the next throw. Takes well under a millisecond.
    double cones_chance(const Position& position, const RuleSet& rules) const;

    Story review(const Match& match) const;

private:
    std::shared_ptr<const Table> table_;
    std::string table_problem_ = "no solved table was given";
};

} // namespace senet::ai
