// The pieces at rest, and how each kind of beat moves them.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/selection.hpp"
#include "kiosk/exhibit/board/timeline.hpp"

namespace senet {

struct PieceScene {
    Position position;
    /// The beat under way, or null, and how far it has got, 0 to 1.
    const Beat* beat = nullptr;
    float progress = 0;
    Selection selection;
    /// The square of the piece whose move is previewed.
    Square lifted = no_move;

    bool in_motion() const { return beat != nullptr && beat->moves_a_piece(); }
    /// The position without the pieces in the air.
    Position standing() const;
};

void draw_pieces(Canvas& canvas, const BoardGeometry& place, const PieceScene& scene);

} // namespace senet
