// What is drawn round and between the squares: the box, the path, defences, and the way that a move goes.
#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <utility>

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

/// The control point of a curve that bows upwards, or to the right if it runs down.
Point bow(Point from, Point to, float height) {
    const Point middle = between(from, to, 0.5F);
    return std::abs(from.x - to.x) < std::abs(from.y - to.y) ? Point{middle.x + height, middle.y}
                                                             : Point{middle.x, middle.y - height};
}

} // namespace

void draw_box(Canvas& canvas, const BoardGeometry& place) {
    const Rect squares = place.room.squares;
    canvas.add(squares.inset(-board_frame, -board_frame))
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
    const Rect last = place.square(last_square);
    const Point out{last.right() + 4, last.centre().y};
    const Point east{1, 0};
    canvas.add_path(Shape::pointer, Ink::ivory,
                    {offset(out, east, 0, -10), offset(out, east, 26, -10), offset(out, east, 26, -24),
                     offset(out, east, 54, 0), offset(out, east, 26, 24), offset(out, east, 26, 10),
                     offset(out, east, 0, 10)});
}

void draw_ropes(Canvas& canvas, const BoardGeometry& place, Squares pieces) {
    for (const auto& [first, last] : runs_in_rows(pieces)) {
        if (first != last && !place.room.upright) {
            canvas.add(place.span(first, last)).showing("states/protected", Fit::stretch);
            continue;
        }
        for (Square square = first; square <= last; ++square) {
            const Rect piece = place.piece(square);
            canvas.add(piece.inset(-piece.w * 0.08F, -piece.h * 0.04F).moved(0, -piece.h * 0.03F))
                .showing("states/rope", Fit::stretch);
            const float side = piece.w * 0.38F;
            if (!holds(marked_squares, square))
                canvas.add({place.tile(square).x + 4, place.tile(square).bottom() - side - 2, side, side})
                    .showing("states/shield");
        }
    }
}

void draw_walls(Canvas& canvas, const BoardGeometry& place, Squares pieces, Side side) {
    // Low, so that it hides little of the pieces, and short at its ends, so that two never read as one.
    const float thickness = 34 * place.scale();
    for (const auto& [first, last] : runs_in_rows(barriers(pieces))) {
        const Rect run = place.span(first, last);
        const Rect wall = place.room.upright
                              ? Rect{run.right() - thickness, run.y + 4, thickness, run.h - 8}
                              : Rect{run.x + 5, run.bottom() - thickness + 2, run.w - 10, thickness};
        canvas.add(wall)
            .showing(by_side(side, "scenes/wall-cone", "scenes/wall-spool"), Fit::stretch)
            .look.on_its_side = place.room.upright;
    }
}

void draw_preview(Canvas& canvas, const BoardGeometry& place, const Move& move) {
    const float scale = place.scale();
    if (!move.before.at(move.rest))
        canvas.add(place.piece(move.rest))
            .showing(by_side(move.side, "pieces/cone-ghost", "pieces/spool-ghost"));
    Square previous = move.from;
    for (const Square square : move.path) {
        Point from = place.foot(std::exchange(previous, square));
        Point to = place.foot(square);
        from = square == move.path.front() ? between(from, to, 0.22F) : from;
        to = square == move.landing ? between(to, from, 0.3F) : to;
        canvas.add_path(square == move.landing ? Shape::arrow : Shape::arc, Ink::gold,
                        {from, bow(from, to, 60 * scale), to});
    }
    if (move.rest != move.landing) {
        const Point from = place.centre(move.landing);
        const Point to = between(place.centre(move.rest), from, 30 / distance(from, place.centre(move.rest)));
        canvas.add_path(Shape::arrow, Ink::water, {from, bow(from, to, 110 * scale), to});
    }
    const float side = type_size(canvas, TypeSize::small) * 1.4F;
    for (std::size_t hop = 1; hop < move.path.size(); ++hop)
        text(canvas.words.literal(std::to_string(hop)), {.size = TypeSize::small, .bold = true})
            .on(Shape::disc, Ink::lapis)
            .place(canvas, around(place.foot(move.path[hop - 1]), side, side));
}

void draw_trail(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ink) {
    const auto lowered = [&](Square square) {
        const Point foot = place.foot(square);
        return place.room.upright ? foot : Point{foot.x, foot.y + 22 * place.scale()};
    };
    std::vector<Point> points{lowered(move.from)};
    for (const Square square : move.path)
        if (square != off_board)
            points.push_back(lowered(square));
    if (points.size() > 1)
        canvas.add_path(Shape::dots, ink, std::move(points));
    if (move.rest != move.landing)
        canvas.add_path(Shape::dots, Ink::bright_lapis, {lowered(move.landing), lowered(move.rest)});
    if (!move.after.at(move.from))
        canvas.add(place.piece(move.from))
            .showing(outline_art(move.side))
            .tinted(ink)
            .posed({.opacity = 0.4F});
}

} // namespace senet
