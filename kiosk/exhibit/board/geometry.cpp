#include "kiosk/exhibit/board/geometry.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The part of its picture's width that a piece covers.
constexpr float piece_width = 0.66F;
/// The part of its height that is clear above a spool, and beside a cone's head.
constexpr float piece_headroom = 0.18F;
/// The side of a piece's picture at a scale of 1, and the least that it shrinks to for the numbers' sake.
constexpr float usual_piece = 122;
constexpr float least_piece = 92;
/// A cone's head starts this far across its square.
constexpr float head_start = 0.42F;

} // namespace

Rect BoardGeometry::square(Square square) const {
    if (square == off_board)
        return room.gate.part(0, room.gate.h * 0.3F, room.gate.w, room.gate.h * 0.7F);
    const int row = row_of(square);
    const int along = column_of(square);
    return room.upright ? room.squares.cell(3 * along + row, 3, 10, 0)
                        : room.squares.cell(10 * row + along, 10, 3, 0);
}

float BoardGeometry::scale() const {
    const Rect any = tile(first_square);
    return std::min(any.w, any.h) / 136;
}

Rect BoardGeometry::number(Square square) const {
    return tile(square).part(6, 2, number_.w, number_.h);
}

float BoardGeometry::room_for_piece() const {
    const Rect any = tile(first_square);
    const float beside = (any.w - 2 * (number_.w + 6)) / piece_width;
    const float below = (any.h - 4 - number_.h * figure_depth) / (1 - piece_headroom);
    return std::max(beside, below);
}

bool BoardGeometry::is_cramped() const {
    return room_for_piece() < least_piece * scale() || number_.w + 6 > head_start * tile(first_square).w;
}

Rect BoardGeometry::piece(Square square, Side side) const {
    const Rect place = tile(square);
    const float size = std::clamp(room_for_piece(), least_piece * scale(), usual_piece * scale());
    if (square == off_board)
        return around({place.centre().x, place.bottom() - size * 0.62F}, size, size);
    return facing(place.part((place.w - size) / 2, place.h - size - 2, size, size), side, square);
}

Rect BoardGeometry::sign(Square square) const {
    const Rect place = tile(square);
    // On a table it also keeps clear of the far player's number.
    const float width = place.w - (room.shared ? number_.w + 8 : 0);
    const float side = std::min(place.h - number_.h * 0.8F, width * (room.shared ? 0.94F : 0.72F));
    return place.part((width - side) / 2, place.h - side - 4, side, side);
}

Rect BoardGeometry::badge(Square square) const {
    const Rect place = tile(square);
    const Rect body = piece(square);
    // In the corner, as large as stays clear of the nearest point of a spool's rim.
    const float beside = place.right() - (body.x + body.w * 0.81F);
    const float above = body.y + body.h * (piece_headroom + 0.03F) - place.y;
    const float radius = beside + above - std::sqrt(2 * beside * above);
    const float clear = std::max({beside, above, 2 * std::min(radius, std::max(beside, above))});
    const float side = std::min({clear - 3, place.h * 0.5F, place.w - number_.w - 8});
    return place.part(place.w - side, 0, side, side);
}

Rect BoardGeometry::dot(Square square, int index, int count, bool aside) const {
    const Rect place = tile(square);
    if (aside) {
        const float pitch = std::min(16 * scale(), (place.h - number_.h) / 3);
        const int column = index / 3;
        return place.part(3 + pitch * column, number_.h + pitch * (index % 3), pitch, pitch);
    }
    const float pitch = std::min(22 * scale(), (place.w - number_.w - 14) / std::max(count, 3));
    return place.part(place.w - 4 - pitch * (index + 1), 6, pitch - 2, pitch - 2);
}

Point BoardGeometry::counter(Square square, std::optional<Side> occupant, float width) const {
    const Rect place = tile(square);
    if (square == off_board)
        return centre(square);
    if (!occupant)
        return {foot(square).x, std::min(foot(square).y, place.bottom() - width / 2)};
    // In a corner by the piece's base: below the number if there is room, or else on the other side.
    const float x = place.h >= number_.h + width ? 0 : place.w - width;
    return facing(place.part(x, place.h - width, width, width), *occupant, square).centre();
}

Rect BoardGeometry::facing(Rect part, Side side, Square square) const {
    if (!room.shared || side == Side::cones)
        return part;
    return around(between(part.centre(), tile(square).centre(), 2), part.w, part.h);
}

void BoardGeometry::face(Canvas& canvas, std::size_t mark, Side side, Rect area) const {
    if (room.shared && side == Side::spools)
        canvas.turn_round(mark, area);
}

Point BoardGeometry::foot(Square square) const {
    const Rect place = tile(square);
    if (square == off_board)
        return centre(square);
    return {place.centre().x, place.y + place.h * (room.shared ? 0.5F : room.upright ? 0.56F : 0.74F)};
}

Rect BoardGeometry::span(Square first, Square last) const {
    const Rect a = tile(first);
    const Rect b = tile(last);
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
            std::max(a.bottom(), b.bottom()) - corner.y};
}

std::vector<std::pair<Square, Square>> runs_in_rows(Squares squares) {
    std::vector<std::pair<Square, Square>> runs;
    for (const Square square : listed(squares))
        if (!runs.empty() && runs.back().second + 1 == square && row_of(runs.back().second) == row_of(square))
            runs.back().second = square;
        else
            runs.emplace_back(square, square);
    return runs;
}

} // namespace senet
