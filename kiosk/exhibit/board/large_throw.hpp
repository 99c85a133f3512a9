// The moment of a throw: the sticks or the die, large, while they tumble and just after they land.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/live_board.hpp"

namespace senet {

/// The box, which may be empty. For that moment the throw takes its place, if there is room.
Box with_large_throw(const Canvas& canvas, const LiveBoard& board, const Box& box);

/// If no such box has shown the throw, it falls on the board where it hides the fewest pieces.
void draw_throw_on_board(Canvas& canvas, const BoardGeometry& place, const LiveBoard& board);

} // namespace senet
