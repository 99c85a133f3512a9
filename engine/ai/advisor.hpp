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
    best_chance,   ///< none of the above is true; it just leaves the best chance of winning
};

struct Hint {
    Square from = no_move;
    Reason reason = Reason::best_chance;
};

/// How a match went. Chances are the cones' unless indexed by side.
struct Story {
    /// Before the first throw, and after each ply.
    std::vector<double> chances;
    /// The ply that moved the chance most towards the final result; none if nothing was played.
    std::optional<std::size_t> turning_point;
    /// By side: the chance that its throws gave it, beyond the average throw. May be negative.
    std::array<double, 2> luck{};
    /// By side: the chance that it gave up by not playing the best move. Never negative.
    std::array<double, 2> given_up{};
    /// Of all the movement in the chance, the part that came from throws, 0 to 1.
    double luck_share = 1;
    /// By side: how often it threw each of all_throws.
    std::array<std::array<int, 5>, 2> throws{};
};

class Advisor {
public:
    /// Plays by search alone.
    Advisor();
    /// Uses the solved table in that file where it applies. If the file is missing, damaged or for
    /// other rules, search takes its place, and table_problem() says why.
    explicit Advisor(const std::filesystem::path& table_file);

    /// Empty if the table is in use.
    std::string table_problem() const;

    /// The move that `level` plays. `seed` drives the weaker levels' oversights.
    Advice choose(const Position& position, Throw value, const RuleSet& rules, Level level,
                  std::uint64_t seed) const;

    /// The best move, and a true reason for it.
    Hint hint(const Position& position, Throw value, const RuleSet& rules) const;

    /// The cones' chance of winning before the next throw. Takes well under a millisecond.
    double cones_chance(const Position& position, const RuleSet& rules) const;

    Story review(const Match& match) const;

private:
    struct Knowledge;
    std::shared_ptr<const Knowledge> knowledge_;
};

} // namespace senet::ai
