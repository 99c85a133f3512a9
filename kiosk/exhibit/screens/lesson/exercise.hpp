// One lesson step on the board: the visitor's actions, the rival's, "show me", and another go after a miss.
#pragma once

#include "engine/play/attempt.hpp"
#include "kiosk/exhibit/board/live_board.hpp"
#include "kiosk/exhibit/board/narration.hpp"

namespace senet {

class Exercise {
public:
    Exercise(LessonStep step, const RuleSet& rules);

    void act(const Action& action, const Context& context);
    /// Performs the step for the visitor.
    void show();
    void advance(double seconds, const Context& context);

    /// Ends the animation for a tap. Returns false if there was none.
    bool skip(bool on_sticks, const Context& context) { return board_.skip(on_sticks, context); }

    bool busy() const;
    /// The goal is met, and has been seen to be.
    bool solved() const { return attempt_.verdict() == Attempt::Verdict::met && !board_.playing(); }
    bool awaits_throw() const { return awaits_visitor() && attempt_.next_throw(); }
    bool awaits_move() const { return awaits_visitor() && attempt_.match().pending() && !is_quiz(); }
    /// The answer is a square, not a move.
    bool is_quiz() const { return attempt_.step().goal.kind == Goal::Kind::touch; }

    /// The goal is met, and what met it is under way or over.
    bool concluded() const;
    /// How often the cones have thrown or moved in this try.
    int deeds() const { return deeds_; }
    /// The answer to a wrong try has had its time.
    void forget_remark();

    /// Show me has had no part in it.
    bool unaided() const { return !shown_; }

    /// Where the keys' focus should start, if not on the first piece that can move, or 0.
    Square start_for_keys() const;
    /// The square to point at, or 0.
    Square pointed() const;
    /// A refusal, or the answer to a wrong move, which stays until the visitor's next try.
    Line remark() const;
    /// What to do now, in a few words.
    Line cue() const;
    /// What to show from the moment that a throw has landed, until the board is still.
    Line as_throw_lands() const;

    const Match& match() const { return attempt_.match(); }
    const LiveBoard& board() const { return board_; }
    /// The right answer that was touched.
    Squares ticked() const { return ticked_; }

private:
    void answer(Touch touch, const Context& context);
    bool awaits_visitor() const { return attempt_.verdict() == Attempt::Verdict::open && !busy(); }
    Line how_to_move() const;
    void begin();
    void begin_again();
    void perform(const LessonAction& lesson_action, const Context& context);
    void refresh();

    Attempt attempt_;
    LiveBoard board_;
    Squares ticked_ = 0;
    Random faces_{1};
    /// The first action of the shortest way to the goal.
    std::optional<LessonAction> advised_;
    Line retry_;
    bool showing_ = false;
    bool shown_ = false;
    int misses_ = 0;
    int deeds_ = 0;
    bool missed_ = false;
    /// The miss has been answered, and the step starts again when the board is still.
    bool consoled_ = false;
    double rested_ = 0;
};

} // namespace senet
