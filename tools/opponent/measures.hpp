// How well the levels play: against known answers, against a longer search, and against each other.
#pragma once

#include "engine/ai/advisor.hpp"
#include "engine/rules/notation.hpp"

#include <map>

namespace senet::opponent {

/// A decision, and the mover's true chance after each legal move.
struct GradedCase {
    Situation situation;
    std::map<Square, double> chances;
};

/// Reads lines of `POSITION THROW<tab>FROM=CHANCE; ...`. Errors name the file and line.
std::vector<GradedCase> read_graded(const std::filesystem::path& file, const RuleSet& rules = {});

/// Decisions from seeded games with `pieces` a side still on the board, judged by the pharaoh's
/// search with ten times its budget.
std::vector<GradedCase> judged_by_longer_search(int pieces, const RuleSet& rules, int cases,
                                                std::uint64_t seed);

struct Grade {
    /// Means over the cases, in percentage points.
    double chance_lost = 0;
    double chance_error = 0;
    /// Processor time for a decision, at the 99th percentile.
    double milliseconds = 0;
};

Grade grade(const ai::Advisor& advisor, ai::Level level, const RuleSet& rules,
            const std::vector<GradedCase>& cases);

/// A level, or none for random moves.
using Player = std::optional<ai::Level>;

struct Score {
    int wins = 0;
    int games = 0;

    double share() const { return static_cast<double>(wins) / games; }
    /// Wilson's 95% confidence interval for the share.
    std::pair<double, double> interval() const;
};

struct Contest {
    Position start;
    RuleSet rules;
    int games;
    std::uint64_t seed;
};

/// How often `player` beats `rival`. It plays `side`, or else each run of throws from both sides.
Score play_off(const ai::Advisor& advisor, const Contest& contest, Player player, Player rival,
               std::optional<Side> side = std::nullopt);

} // namespace senet::opponent
