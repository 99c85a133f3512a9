// The animation of a game. The match commits each throw and move at once, and the timeline then plays
// them out as a queue of beats.
#pragma once

#include "engine/play/toss.hpp"
#include "engine/rules/move.hpp"
#include "kiosk/exhibit/board/line.hpp"
#include "kiosk/exhibit/content/sound.hpp"

#include <deque>
#include <functional>
#include <optional>

namespace senet {

/// One step of an animation.
struct Beat {
    enum class Kind : std::uint8_t {
        pause,
        toss,
        preview, ///< shows the move that is about to be played
        hop,     ///< from one square to the next
        leap,    ///< from 26 to 30
        swap,    ///< the captured piece goes back from `from` to `to`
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
    /// For a toss: what it will show. The value may be the die's spare face.
    Toss toss;
    std::optional<Move> previewed;

    /// What is heard, shown and marked as it starts.
    std::optional<Sound> sound;
    Line news;
    Line spoken;
    /// What brief speech says in place of both.
    std::vector<Line> brief;
    Squares marks = 0;
    /// The piece that shakes because it cannot move, or 0.
    Square refused = 0;
    /// The sticks or the die are shown large.
    bool large_throw = false;
    /// Tapping the sticks again and again does not cut it short.
    bool must_be_seen = false;

    bool moves_a_piece() const { return kind >= Kind::hop; }
};

class Timeline {
public:
    struct Listener {
        /// A beat that is skipped still starts, but is not `audible`.
        std::function<void(const Beat&, bool audible)> started;
        std::function<void(const Beat&)> ended;
    };

    void add(Beat beat) { beats_.push_back(std::move(beat)); }
    /// While speech is under way a pause waits for it, though not for ever.
    void advance(double seconds, bool speaking, const Listener& listener);
    /// Ends the animation, except for a beat that must be seen: that is skipped only once it has
    /// started, and never by a tap `on_sticks`.
    void skip(bool on_sticks, const Listener& listener);

    bool playing() const { return !beats_.empty(); }
    /// The beat under way, or null, and how far it has got, 0 to 1.
    const Beat* beat() const { return playing() ? &beats_.front() : nullptr; }
    float progress() const;
    bool is_playing(Beat::Kind kind) const { return playing() && beats_.front().kind == kind; }

private:
    void end_beat(const Listener& listener);

    std::deque<Beat> beats_;
    double elapsed_ = 0;
    bool started_ = false;
};

} // namespace senet
