// The three sets of rules, written out a second time, square by square, to judge sentences by. Of the engine
// it uses only a position's text and a rule set's name and switches.
#pragma once

#include "engine/rules/rule_set.hpp"

#include <optional>
#include <string>
#include <vector>

namespace senet::test {

struct Play;

/// Everything that stands in the way of one step. Several may hold at once.
struct Obstacles {
    /// Where the piece would come to rest, but for the water.
    int target = 0;
    bool own_piece = false;
    bool pair = false;
    bool safe_square = false;
    bool barrier = false;
    bool not_last_row = false;
    /// It is too high, or the piece may only leave and this throw does not take it off.
    bool wrong_throw = false;
    bool passes_26 = false;
    bool below_1 = false;
    bool not_empty = false;

    bool any() const {
        return own_piece || pair || safe_square || barrier || not_last_row || wrong_throw || passes_26 ||
               below_1 || not_empty;
    }
};

/// A position under one set of rules. Sides are 'C' and 'S', and an empty square is '.'.
class Referee {
public:
    Referee(const Position& position, const RuleSet& rules);

    char at(int square) const { return square >= 1 && square <= 30 ? squares_.at(square) : '.'; }
    char turn() const { return turn_; }
    char rival() const { return turn_ == 'C' ? 'S' : 'C'; }
    Referee with_turn(char side) const;
    bool is(const char* set) const { return set_ == set; }
    std::vector<int> pieces(char side) const;

    /// How many of one side stand together there.
    int run_at(int square) const;
    bool is_safe_square(int square) const;
    bool all_on_last_row(char side) const;
    bool waits_for_last_row() const { return is("jequier") || (is("museum") && !any_time_); }
    /// The one throw that takes a piece off from there, or 0.
    int exit_throw(int square) const;

    int all_dark() const { return is("kendall") ? 5 : 6; }
    std::vector<int> throws() const { return {1, 2, 3, 4, all_dark()}; }
    /// The piece that the first throw must move, or 0.
    int opener() const;

    /// A step backwards is negative.
    Obstacles obstacles(int from, int step) const;
    bool can_advance(int value) const;
    std::vector<Play> plays(int value) const;
    std::optional<Play> play(int from, int value) const;

private:
    Play make(int from, int step) const;
    int lowest_empty() const;

    std::string set_;
    bool any_time_;
    /// Index 0 is unused.
    std::string squares_ = ".";
    char turn_;
    std::string yet_to_open_;
};

struct Play {
    int from;
    /// 31 is through the gate.
    int landing;
    int rest;
    /// Where a captured rival goes, or 0.
    int captured_to;
    Referee after;

    bool backwards() const { return landing < from; }
    bool leaps() const { return landing == 26 && rest == 30; }
    bool sinks() const { return landing == 27; }
    bool leaves() const { return landing == 31; }
    int together() const { return after.run_at(rest); }
};

} // namespace senet::test
