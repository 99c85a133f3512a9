#include "kiosk/exhibit/board/geometry.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The part of its picture's width that a piece covers.
constexpr float piece_width = 0.66F;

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

Rect BoardGeometry::piece(Square square) const {
    const Rect place = tile(square);
    const float usual = 128 * scale();
    if (square == off_board)
        return around({place.centre().x, place.bottom() - usual * 0.62F}, usual, usual);
    const bool house = holds(marked_squares, square);
    const float side = house ? usual * 0.8F : room.shared ? usual * 0.88F : usual;
    // Clear of the square's number, and on a house of its sign.
    const float furthest = place.w - side * piece_width / 2 - 4;
    const float x = house ? furthest
                    : room.shared
                        ? place.w / 2
                        : std::min(furthest, std::max(place.w / 2, number_.w + side * piece_width / 2));
    const float y = room.shared && !house ? (place.h - side) / 2 : place.h - side - 2;
    return place.part(x - side / 2, y, side, side);
}

Rect BoardGeometry::sign(Square square, bool occupied) const {
    const Rect place = tile(square);
    if (occupied) {
        const float side = std::min(place.h - number_.h, place.w - piece(square).w * piece_width - 8);
        return place.part(3, place.h - side - 4, side, side);
    }
    const float side = std::min(place.h - number_.h * 0.8F, place.w * 0.72F);
    return place.part((place.w - side) / 2 - (room.shared ? place.w * 0.1F : 0), place.h - side - 4, side,
                      side);
}

Point BoardGeometry::foot(Square square) const {
    const Rect place = tile(square);
    if (square == off_board)
        return centre(square);
    return room.upright ? Point{place.x + place.w * 0.58F, place.y + place.h * 0.56F}
                        : Point{place.x + place.w * 0.56F, place.y + place.h * 0.74F};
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
