// One try at one lesson step: a real match with scripted throws, judged against the step's goal.
#pragma once

#include "engine/play/lesson.hpp"
#include "engine/play/match.hpp"

namespace senet {

/// One thing that the visitor, or the rival, can do in a step.
struct Deed {
    enum class Kind : std::uint8_t { throw_next, move, try_refused, touch };

    Kind kind;
    Square square = 0;

    bool operator==(const Deed&) const = default;
};

class Attempt {
public:
    enum class Verdict : std::uint8_t {
        open,   ///< the goal can still be met
        met,
        missed, ///< it no longer can: the step should be offered again
    };

    Attempt(LessonStep step, const RuleSet& rules);

    const LessonStep& step() const { return step_; }
    const Match& match() const { return match_; }
    Verdict verdict() const { return verdict_; }

    /// The face that the next throw will show, which may be the die's 5, if a throw is due.
    std::optional<int> next_throw() const;

    /// Whether the next deed is the rival's. solution() then starts with it.
    bool rivals_turn() const;

    /// Does a deed that is possible now, and judges it.
    ///  - throw_next needs next_throw(); a 5, or any throw of a `throw_all` goal, leaves the match as it is.
    ///  - move needs a legal move.
    ///  - try_refused needs a piece that the match refuses; it never misses the goal.
    ///  - touch is for a `touch` goal.
    Events perform(const Deed& deed);

    /// The shortest way to the goal from here, the rival's deeds included: empty if it is met already,
    /// nothing if there is no way.
    std::optional<std::vector<Deed>> solution() const;

private:
    LessonStep step_;
    Match match_;
    Verdict verdict_ = Verdict::open;
    std::size_t throws_made_ = 0;
    std::size_t rival_moves_made_ = 0;
};

} // namespace senet
