// A game as it is seen: its animation, the visitor's selection and the narration, kept in step.
// Matches, lessons and the attract loop each have one.
#pragma once

#include "kiosk/exhibit/board/narrator.hpp"
#include "kiosk/exhibit/board/selection.hpp"
#include "kiosk/exhibit/board/timeline.hpp"

namespace senet {

class LiveBoard {
public:
    /// `rival` is the key of the computer's name, if it plays.
    LiveBoard(BoardUse use, Thrower thrower, const Throws& throws, const char* rival = nullptr)
        : use_(use), thrower_(thrower), throws_(throws), rival_(rival), narrator_(use) {}

    // What to play out.
    void pause(const Position& position, double seconds);
    void show_toss(const Position& position, const Toss& toss, Player player, bool tumbled,
                   bool goes_forwards = true);
    void show_preview(const Move& move, double seconds);
    enum class Telling : std::uint8_t {
        usual,
        before_computer, ///< the computer follows by itself, so the last sentence gets time to be read
        without_events,  ///< it solves a step, whose own praise will say what happened
    };
    /// A move or a lost turn.
    void show_move(const Move& move, const RuleSet& rules, Telling telling, const Context& context);
    /// Forgets all that was being shown, and leaves that side's sticks lying as `toss` if it is given.
    void reset(std::optional<Toss> toss = std::nullopt, Side side = Side::cones);

    void advance(double seconds, const Context& context);
    /// Ends the animation for a tap. Returns false if there was none.
    bool skip(bool on_sticks, const Context& context);

    // What the visitor does. A piece is chosen or refused here; playing a move and opening a house's
    // card are left to the caller.
    Touch tap(Square square, const Match& match, const Context& context);
    void drag(Square from, Point at, const Match& match);
    Touch drop(Square from, Square onto, const Match& match, const Context& context);
    void let_go() { selection_.let_go(); }
    void choose(Square from);
    /// Previews the move if there is only one.
    void choose_only_move(const Match& match);
    void refuse(Square from, const Match& match, const Context& context);
    /// Puts stop signs on those squares and no others, and takes the sentence away.
    void mark(Squares squares);

    void tell(Line line, const Context& context) { narrator_.tell(std::move(line), context); }
    void warn(Line line, const Context& context) {
        narrator_.warn(std::move(line), context);
        waited_ = 0;
    }
    /// Tells it only if this visit has not had it yet.
    void explain(Line line, const Context& context);

    const Timeline& timeline() const { return timeline_; }
    const Selection& selection() const { return selection_; }
    const Narrator& narrator() const { return narrator_; }
    bool playing() const { return timeline_.playing(); }
    /// Whether this is the moment of a throw.
    bool throw_is_large() const {
        return use_ != BoardUse::demonstration && playing() && timeline_.beat()->large_throw;
    }
    Thrower thrower() const { return thrower_; }
    const Throws& throws() const { return throws_; }
    /// The sticks or die as they last fell.
    const std::optional<Toss>& toss() const { return toss_; }
    /// The last throw, in words.
    const Line& threw() const { return threw_; }
    const std::optional<Move>& last_move() const { return last_move_; }
    /// Seconds since the board came to rest, or was last touched.
    double waited() const { return waited_; }

    /// What to show just now, which lags behind the match while a move plays out.
    Position shown_position(const Match& match) const;
    Side shown_side(const Match& match) const;

private:
    Timeline::Listener listener(const Context& context);
    void start(const Beat& beat, bool audible, const Context& context);
    void end(const Beat& beat);
    Touch answer(Touch touch, const Match& match, const Context& context);

    BoardUse use_;
    Thrower thrower_;
    Throws throws_;
    const char* rival_;
    Timeline timeline_;
    Selection selection_;
    Narrator narrator_;
    Line threw_;
    std::optional<Toss> toss_;
    std::optional<Move> last_move_;
    /// The last throw was made on the screen, and not typed in.
    bool tumbled_ = false;
    double waited_ = 0;
};

} // namespace senet
