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
    /// Previews and speech say what will come of a move. In a puzzle that would give the answer.
    bool foretelling = true;
};

void draw_board(Canvas& canvas, const BoardRoom& room, const LiveBoard& board, const Match& match,
                const BoardOptions& options);

/// Draws nothing, and tells speech where the pieces stand. `cones` is who plays those.
Box position_for_speech(const Words& words, const Position& position, Player cones = Player::you);

/// A hand whose fingertip is at `tip`. It bobs until the board has `waited` a moment.
void draw_pointer(Canvas& canvas, Point tip, double waited);

/// The id of a square's item, or of the gate's.
std::string id_of(Square square);

} // namespace senet
