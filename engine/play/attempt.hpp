// One try at one lesson step: a real match with scripted throws, judged against the step's goal.
#pragma once

#include "engine/play/lesson.hpp"
#include "engine/play/match.hpp"

#include <memory>

namespace senet {

/// One thing that the visitor, or the rival, can do in a step.
struct LessonAction {
    enum class Kind : std::uint8_t { throw_next, move, try_refused, touch };

    Kind kind;
    Square square = 0;

    bool operator==(const LessonAction&) const = default;
};

class Attempt {
public:
    enum class Verdict : std::uint8_t {
        open, ///< the goal can still be met
        met,
        missed, ///< it no longer can: the step should be offered again
    };

    /// Keeps a long list of throws from stalling the screen. A real step needs a few dozen.
    static constexpr std::size_t search_limit = 20'000;

    /// A step whose goal cannot be met is missed from the start.
    Attempt(LessonStep step, const RuleSet& rules);

    const LessonStep& step() const { return *step_; }
    const Match& match() const { return match_; }
    Verdict verdict() const { return verdict_; }

    /// The face that the next throw will show, which may be the die's spare one, if a throw is due.
    std::optional<int> next_throw() const;

    /// Whether the next action is the rival's. solution() then starts with it.
    bool rivals_turn() const;

    /// Does an action that is possible now, and judges it.
    ///  - throw_next needs next_throw(); a spare face, or any throw of a `throw_all` goal, leaves the match
    ///  as it is.
    ///  - move needs a legal move.
    ///  - try_refused needs a piece that the match refuses; it never misses the goal.
    ///  - touch is for a `touch` goal.
    /// Throws std::logic_error for any other action, and for every action once there is a verdict.
    Events perform(const LessonAction& lesson_action);

    /// The shortest way to the goal from here, the rival's actions included: empty if it is met already,
    /// nothing if there is no way, or none among the nearest `search_limit` situations.
    std::optional<std::vector<LessonAction>> solution() const;

    /// Every action that bears on the goal now: none once there is a verdict, one in the rival's turn.
    std::vector<LessonAction> choices() const;

private:
    bool possible(const LessonAction& lesson_action) const;
    bool wanted_refusal(Square from) const;
    Square rivals_move() const;
    /// Does an action and gives any verdict that needs no looking ahead.
    Events apply(const LessonAction& lesson_action);
    Events apply_throw();
    Events apply_move(Square from);
    void miss_if_hopeless();

    /// Shared, because the search copies attempts.
    std::shared_ptr<const LessonStep> step_;
    Match match_;
    Verdict verdict_ = Verdict::open;
    std::size_t throws_made_ = 0;
    std::size_t rival_moves_made_ = 0;
};

} // namespace senet
