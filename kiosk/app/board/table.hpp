// A game as it is seen. The match commits each throw and move at once; the table then plays them out
// as a queue of beats, releasing each sound and sentence at its moment. It also holds what is not part
// of the game: the chosen piece, the marks of a refusal, the last move's trail.
// Matches, lessons and the attract loop all use it.
#pragma once

#include "engine/play/toss.hpp"
#include "kiosk/app/board/narration.hpp"
#include "kiosk/app/screen.hpp"

namespace senet {

struct Beat {
    enum class Kind : std::uint8_t {
        pause,
        toss,
        consider, ///< the move about to be played is previewed
        hop,      ///< from one square to the next
        leap,     ///< from 26 to 30
        swap,     ///< the captured piece goes back from `from` to `to`
        water,
        leave,
    };

    Kind kind = Kind::pause;
    double seconds = 0;
    /// The position that it starts from, or rests in, and whose turn it belongs to.
    Position position;
    Side side = Side::cones;
    /// The square that the moving piece has left, and this beat's part of its way.
    Square origin = 0;
    Square from = 0;
    Square to = 0;
    /// For a toss: what it will show. The value may be the die's 5.
    Toss toss;

    /// Released as it starts.
    std::optional<Sound> sound;
    Line news;
    Line spoken;
    Squares marks = 0;
    /// Hammering the sticks does not cut it short.
    bool firm = false;
};

/// Whether a move lands on `square`, or ends there once a house has acted.
bool lands_on(const Position& position, Square from, Throw value, Square square);

class Table {
public:
    enum class Manner : std::uint8_t {
        match,         ///< each rule is explained the first time that it matters
        lesson,        ///< the lesson does the explaining
        demonstration, ///< silent
    };

    Table(Manner manner, Thrower thrown_with) : thrower(thrown_with), manner_(manner) {}

    // What to play out.
    void pause(const Position& position, double seconds);
    /// `who` is you, computer, cones or spools. A throw made with real sticks is not `tumbled`.
    void show_toss(const Position& position, const Toss& shown, const std::string& who, bool tumbled,
                   const Context& context);
    void show_choice(const Position& position, Square from, double seconds);
    /// A move, or a lost turn.
    void show_ply(const Ply& ply, const RuleSet& rules, const Context& context);

    void advance(double seconds, const Context& context);
    /// Ends the animation for a tap on `action`. Returns false if there was none.
    bool hurry(const Action* action, const Context& context);
    /// Forgets everything that was being shown.
    void clear();
    bool playing() const { return !beats_.empty(); }
    /// The beat under way, or null, and how far it has got, 0 to 1.
    const Beat* beat() const { return playing() ? &beats_.front() : nullptr; }
    float progress() const;

    // What the visitor does while a throw waits for its move.
    struct Touch {
        enum class Meaning : std::uint8_t { none, chosen, play, refused, house };
        Meaning meaning = Meaning::none;
        Square square = 0;
    };

    /// Answers a tap, drag or drop on the board: it chooses or refuses a piece itself, and leaves
    /// playing a move and opening a house's card to the caller.
    Touch touch(const Action& action, const Match& match, const Context& context);
    void refuse(const Match& match, Square from, const Context& context);
    void choose(Square from);
    /// Previews the move if there is only one.
    void offer(const Match& match);

    /// Shows and says a sentence now.
    void tell(Line line, const Context& context);
    /// The same with a chime, for a sentence that must not be missed: it outstays the next few throws.
    void warn(Line line, const Context& context);
    /// The sentence to show.
    const Line& headline() const { return warning_seconds_ > 0 && shaking == 0 ? warning_ : news; }
    /// Tells `first.TOPIC`, unless this visit has heard it or the manner forbids.
    bool explain(const std::string& topic, Square square, const Context& context);

    /// Whether a piece is shaking, or the hand that points at the thing to do still bobs.
    bool stirring() const;

    Thrower thrower;
    /// By side: whether it plays without waiting for anyone.
    std::array<bool, 2> automatic{};
    /// The sticks or die as they last fell.
    std::optional<Toss> toss;
    /// The last thing worth telling.
    Line news;
    Square chosen = 0;
    /// The piece that a finger is carrying, and where to.
    std::optional<std::pair<Square, Point>> held;
    /// The squares that caused a refusal or a lost turn.
    Squares marks = 0;
    Square shaking = 0;
    double shaken_for = 0;
    /// The last move, for its trail.
    std::optional<Ply> last_move;
    /// Seconds since the table came to wait for the visitor, or was last touched.
    double waited = 0;

    static constexpr double shake_seconds = 0.45;
    static constexpr double beckon_seconds = 2.4;

private:
    void start(const Beat& beat, bool audible, const Context& context);
    void end_beat();
    bool first_time(const std::string& topic, const Context& context) const;
    Touch tap(Square square, const Match& match, const Context& context);

    Manner manner_;
    std::deque<Beat> beats_;
    double elapsed_ = 0;
    bool started_ = false;
    Line warning_;
    double warning_seconds_ = 0;
};

} // namespace senet
