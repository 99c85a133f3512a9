// What is drawn round and between the squares: the box, the gate, the path and the pieces' defences.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"

namespace senet {

void draw_box(Canvas& canvas, const BoardGeometry& place);

/// The gate, and the arrow that leads to it.
void draw_gate(Canvas& canvas, const BoardGeometry& place, bool open);

/// The walls and arrows between squares that show the path.
void draw_path_marks(Canvas& canvas, const BoardGeometry& place);

/// Ropes round the pieces that are safe, and the walls of barriers. Both go behind the pieces.
void draw_defences(Canvas& canvas, const BoardGeometry& place, const Position& position,
                   const RuleSet& rules);

} // namespace senet
