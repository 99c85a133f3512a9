#include "kiosk/exhibit/board/markings.hpp"

#include "kiosk/exhibit/board/line.hpp"

namespace senet {
namespace {

/// A step of length 1 from one point towards another.
Point direction(Point from, Point to) {
    const float length = std::max(distance(from, to), 1.F);
    return {(to.x - from.x) / length, (to.y - from.y) / length};
}

Point offset(Point from, Point along, float forwards, float sideways) {
    return {from.x + along.x * forwards - along.y * sideways,
            from.y + along.y * forwards + along.x * sideways};
}

void draw_ropes(Canvas& canvas, const BoardGeometry& place, Squares pieces, Side side) {
    for (const auto& [first, last] : runs_in_rows(pieces)) {
        if (first != last && !place.room.upright) {
            const std::size_t start = canvas.mark();
            canvas.add(place.span(first, last)).showing("states/protected", Fit::stretch);
            place.face(canvas, start, side, place.span(first, last));
            continue;
        }
        for (Square square = first; square <= last; ++square) {
            const Rect piece = place.piece(square);
            const Rect tile = place.tile(square);
            const float shield = piece.w * 0.36F;
            const std::size_t start = canvas.mark();
            canvas
                .add(
                    piece.inset(-piece.w * 0.08F, -piece.h * 0.04F).moved(-piece.w * 0.09F, -piece.h * 0.03F))
                .showing("states/rope", Fit::stretch);
            canvas.add({tile.right() - shield, tile.bottom() - shield - 2, shield, shield})
                .showing("states/shield");
            place.face(canvas, start, side, tile);
        }
    }
}

void draw_walls(Canvas& canvas, const BoardGeometry& place, Squares pieces, Side side) {
    // Short at its ends, so that two never read as one.
    const float thickness = 50 * place.scale();
    for (const auto& [first, last] : runs_in_rows(pieces)) {
        const Rect run = place.span(first, last);
        const Rect wall = place.room.upright
                              ? Rect{run.right() - thickness, run.y + 4, thickness, run.h - 8}
                              : Rect{run.x + 5, run.bottom() - thickness + 2, run.w - 10, thickness};
        const std::size_t start = canvas.mark();
        canvas.add(wall)
            .showing(by_side(side, "scenes/wall-cone", "scenes/wall-spool"), Fit::stretch)
            .look.on_its_side = place.room.upright;
        place.face(canvas, start, side, run);
    }
}

} // namespace

void draw_box(Canvas& canvas, const BoardGeometry& place) {
    const Rect squares = place.room.squares;
    canvas.add(squares.inset(-place.room.frame, -place.room.frame))
        .showing("ornament/box", Fit::stretch)
        .look.on_its_side = place.room.upright;
    canvas.add(squares.inset(-2, -2))
        .shaped(Shape::fill, canvas.aids.high_contrast ? Ink::ebony : Ink::ivory_shade);
}

void draw_path_marks(Canvas& canvas, const BoardGeometry& place) {
    // A wall lies between two rows, except where the path turns.
    for (const Rect row : {place.span(1, 9), place.span(11, 19)}) {
        canvas
            .add(place.room.upright ? Rect{row.right() - 1, row.y - 5, 8, row.h + 10}
                                    : Rect{row.x - 5, row.bottom() - 1, row.w + 10, 8})
            .shaped(Shape::fill, Ink::ebony);
    }
    const float size = 10 * std::max(place.scale(), 0.8F);
    for (Square square = first_square; square < last_square; ++square) {
        const Point from = place.square(square).centre();
        const Point to = place.square(square + 1).centre();
        const Point edge = between(from, to, 0.5F);
        const Point along = direction(from, to);
        canvas.add_path(Shape::pointer, Ink::ivory,
                        {offset(edge, along, size * 0.8F, 0), offset(edge, along, -size * 0.5F, size),
                         offset(edge, along, -size * 0.5F, -size)});
    }
}

void draw_gate(Canvas& canvas, const BoardGeometry& place, bool open) {
    canvas.add(place.room.gate).showing(open ? "scenes/gate-open" : "scenes/gate");
    const Rect last = place.square(last_square);
    const Point out{last.right() + 4, last.centre().y};
    const Point east{1, 0};
    canvas.add_path(Shape::pointer, Ink::ivory,
                    {offset(out, east, 0, -10), offset(out, east, 26, -10), offset(out, east, 26, -24),
                     offset(out, east, 54, 0), offset(out, east, 26, 24), offset(out, east, 26, 10),
                     offset(out, east, 0, 10)});
}

void draw_defences(Canvas& canvas, const BoardGeometry& place, const Position& position,
                   const RuleSet& rules) {
    for (const Side side : both_sides) {
        const Squares walled = barriers(position.of(side));
        draw_ropes(canvas, place, safe(position.of(side), rules) & ~walled, side);
        draw_walls(canvas, place, walled, side);
    }
}

} // namespace senet
