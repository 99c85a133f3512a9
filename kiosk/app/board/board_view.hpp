// Draws a table: the box, the squares, the pieces at rest and in motion, and the throwing tray.
#pragma once

#include "kiosk/app/board/live_board.hpp"
#include "kiosk/app/board/narration.hpp"
#include "kiosk/app/board/place.hpp"

namespace senet {

inline constexpr double beckon_seconds = 2.4;
inline std::string name_of(Thrower thrower) {
    return by_thrower(thrower, "sticks", "die");
}
inline std::string name_of(Player player) {
    return by_player(player, "you", "computer", "cones", "spools");
}
inline std::string piece_of(Side side) {
    return by_side(side, "cone", "spool");
}

struct BoardOptions {
    enum class Targets : std::uint8_t {
        none,
        pieces, ///< pieces, houses and landings
        every_square,
    };

    Targets targets = Targets::pieces;
    /// A visitor is choosing a move, so the pieces that can move are lit.
    bool choosing = false;
    /// They are not lit when the task is to try one that cannot move.
    bool shining = true;
    /// The squares that matter to a lesson; the rest are dimmed. Empty dims nothing.
    Squares lit = 0;
    /// Right answers, to be ticked.
    Squares ticked = 0;
    /// The square that a hand points at, or 0.
    Square pointed = 0;
};

void draw_board(Canvas& canvas, const LiveBoard& table, const Match& match, const BoardOptions& options);

/// The position to show just now, which lags behind the match while a move plays out.
Position shown_position(const LiveBoard& table, const Match& match);

/// The pieces, with whatever the beat under way does to them.
void draw_pieces(Canvas& canvas, const BoardPlace& place, const LiveBoard& table, const Position& position,
                 Square lifted);

/// A hand whose fingertip is at `tip`. It bobs while the table has not waited long.
void draw_pointer(Canvas& canvas, Point tip, const LiveBoard& table);

enum class TrayUse : std::uint8_t {
    wait,     ///< a target, though a tap will not throw
    throw_it, ///< the thing to do
    go_on,    ///< leads to a lesson's next step, with the last throw still in it
    enter,    ///< buttons for the value of a real throw
};

void draw_tray(Canvas& canvas, const LiveBoard& table, TrayUse use);
/// The sticks or the die and their value, small enough for `area`.
void draw_small_throw(Canvas& canvas, const LiveBoard& table, Rect area);

/// The button that has the board read out. It is there only with speech on.
void draw_describe_button(Canvas& canvas);

/// A small plain board in `area`, with one move marked if `from` is given.
void draw_small_board(Canvas& canvas, Rect area, const Position& position, Square from = 0, Square to = 0);

/// The sixteen ways that four sticks can fall, by value.
void draw_odds(Canvas& canvas, Rect area);

} // namespace senet
