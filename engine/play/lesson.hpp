// A lesson as plain values: steps, each with a position, throws and a goal. Texts are keys.
#pragma once

#include "engine/rules/refusals.hpp"

#include <optional>
#include <string>
#include <vector>

namespace senet {

/// What the visitor, who always plays the cones, must do to finish a step.
struct Goal {
    enum class Kind : std::uint8_t {
        read,      ///< nothing: Next goes on
        touch,     ///< touch one of `squares`; any other square is a wrong answer
        throw_all, ///< make the step's throws, without moving
        move,      ///< make a legal move
        refused,   ///< try a piece that cannot move, for `reason` if one is given
        lose_turn, ///< throw, and find that nothing can move
        jump,      ///< move over another piece
        capture,
        pair,
        barrier,
        happiness, ///< land on 26
        water,     ///< land on 27
        stay_dry,  ///< move without landing on 27
        bear_off,
        win,
        watch, ///< nothing: the spools make a move
    };

    Kind kind = Kind::read;
    /// If not empty, the piece must start from one of these.
    Squares from = 0;
    /// If not empty, the piece must come to rest on one of these; for `touch`, the right answers.
    Squares squares = 0;
    std::optional<Refusal::Reason> reason;
};

/// A switch that must be set for a step or a text to be shown.
enum class Condition : std::uint8_t { always, last_row, any_time, time_limit, no_time_limit, sticks, die };

struct LessonStep {
    /// A picture laid over the board.
    enum class Figure : std::uint8_t { none, odds, boat };

    std::string text;
    /// Takes the place of `text` once the visitor's first throw has landed. May be empty.
    std::string after_throw;
    /// Shown when the goal is met. If empty, the next step follows at once.
    std::string success;
    /// Shown after a wrong choice. If empty, a general sentence is used.
    std::string retry;

    Position position;
    /// The number of pieces that each side owns; 0 takes it from the position.
    int pieces = 0;
    /// The throws in order, whoever makes them. With the die its spare face may stand among them.
    std::vector<int> throws;
    /// The first throw has already been made when the step opens.
    bool thrown = false;
    Thrower thrower = Thrower::sticks;
    /// The squares that the spools move from when their turn comes; otherwise their rearmost piece.
    std::vector<Square> rival_moves;
    Goal goal;

    /// The squares that matter; the others are dimmed. Empty dims nothing.
    Squares lit = 0;
    /// A test: the answer is not pointed at, and a wrong choice is possible.
    bool challenge = false;
    Figure figure = Figure::none;
    Condition when = Condition::always;
    /// The step's line in its file, for messages.
    int line = 0;
};

struct Lesson {
    std::string id;
    std::string title;
    /// A shorter title for the map. If empty, `title` is used.
    std::string short_title;
    /// The name of a picture.
    std::string picture;
    /// The numbers of the rules that it teaches.
    std::vector<int> rules;
    std::vector<LessonStep> steps;
    /// Its file, for messages.
    std::string file;
    /// The key of its chapter's title, or empty.
    std::string chapter;
    /// The name of the rule set that it teaches, or empty for the museum's own.
    std::string rule_set;
    /// Each step follows the last by itself, with no Next to press.
    bool runs_on = false;
};

bool holds(Condition condition, const RuleSet& rules);

/// The rules, with the one switch turned that would hide such a step.
RuleSet rules_showing(Condition condition, RuleSet rules);

/// The steps that are true under these switches. A lesson that has a step for one thrower uses the curator's
/// in all of them.
std::vector<LessonStep> steps_under(const Lesson& lesson, const RuleSet& rules);

} // namespace senet
