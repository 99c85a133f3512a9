// The way that a move goes, for its preview, its diagram and the trail that it leaves.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"

namespace senet {

/// The first `legs` of a move: each hop with its count, then a house's leap or fall, then the way of a
/// captured piece. The counts keep clear of the pieces of `shown`.
void draw_way(Canvas& canvas, const BoardGeometry& place, const Move& move, const Position& shown,
              std::size_t legs);

/// The way of a move that has yet to be played.
void draw_preview(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ghost);

/// The dotted trail of the last move.
void draw_trail(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ink);

} // namespace senet
