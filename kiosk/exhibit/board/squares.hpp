// The thirty squares, in three layers: their tiles, the houses' signs and dots, and their numbers.
#pragma once

#include "kiosk/exhibit/board/geometry.hpp"

namespace senet {

enum class Glaze : std::uint8_t {
    plain,
    quiet,   ///< it does not matter to this lesson
    told,    ///< part of a move that is only shown
    gold,    ///< a piece to touch now
    landing, ///< gold too: where the chosen piece would go
};

struct SquareLook {
    Glaze glaze = Glaze::plain;
    std::optional<Side> occupant;
    /// A move's way is drawn on it, so its sign makes room as it does for a piece.
    bool busy = false;
};

/// By square.
using SquareLooks = std::array<SquareLook, last_square + 1>;

/// The room that a square's number takes.
Size room_for_numbers(const Canvas& canvas);

void draw_tiles(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks);

/// Each house's sign, and a dot for each square of the exact throw that leaves from it.
void draw_signs(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks, const RuleSet& rules);

/// Drawn last, so that nothing hides them. One that is crossed by a line drawn since the mark `lines` gets
/// a ground of its own. Returns them by square.
std::vector<Contents> draw_numbers(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks,
                                   std::size_t lines);

} // namespace senet
