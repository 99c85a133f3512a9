// Draws a live board: the box, the squares, the gate, and the pieces at rest and in motion.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/live_board.hpp"

namespace senet {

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
    /// The square that the hand points at, or 0.
    Square pointed = 0;
};

void draw_board(Canvas& canvas, const BoardRoom& room, const LiveBoard& board, const Match& match,
                const BoardOptions& options);

/// The pieces, with whatever the beat under way does to them.
void draw_pieces(Canvas& canvas, const BoardGeometry& place, const LiveBoard& board, const Position& position,
                 Square lifted);

/// The box, and the walls and arrows between squares that show the path.
void draw_box(Canvas& canvas, const BoardGeometry& place);
void draw_path_marks(Canvas& canvas, const BoardGeometry& place);

/// The ropes round protected pieces go behind the pieces, and the walls of barriers in front.
void draw_ropes(Canvas& canvas, const BoardGeometry& place, Squares pieces);
void draw_walls(Canvas& canvas, const BoardGeometry& place, Squares pieces, Side side);

/// The way that a move will go, hop by hop, and the dotted trail of the last one.
void draw_preview(Canvas& canvas, const BoardGeometry& place, const Move& move);
void draw_trail(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ink);

/// A hand whose fingertip is at `tip`. It bobs until the board has `waited` a moment.
void draw_pointer(Canvas& canvas, Point tip, double waited);

/// A small plain board, with one move marked.
Box small_board(const Move& move);

/// The id of a square's item, or of the gate's.
std::string id_of(Square square);

} // namespace senet
