// Where each square, piece and sign lies in the room that a board has been given.
#pragma once

#include "engine/rules/move.hpp"
#include "kiosk/exhibit/ui/board_page.hpp"

namespace senet {

/// From 0 at the left, as the board lies: the middle row runs backwards.
constexpr int column_of(Square square) {
    const int along = (square - first_square) % 10;
    return row_of(square) == 1 ? 9 - along : along;
}

class BoardGeometry {
public:
    /// `number` is the room that a square's number takes in its corner.
    BoardGeometry(const BoardRoom& given, Size number) : room(given), number_(number) {}

    /// A square with its share of the lines between, or for off_board the gate's doorway.
    Rect square(Square square) const;
    /// The glazed tile within it.
    Rect tile(Square square) const { return this->square(square).inset(3, 3); }
    Rect number(Square square) const;
    Rect piece(Square square) const;
    /// A house's sign, which stands beside a piece that is there.
    Rect sign(Square square, bool occupied) const;
    /// The middle of a piece's place, and a point a little lower that arrows and trails run through.
    Point centre(Square square) const { return piece(square).centre(); }
    Point foot(Square square) const;
    /// From the first of some squares in one row to the last.
    Rect span(Square first, Square last) const;
    /// Drawings on the board are measured for a square whose shorter side is 136, and scaled by this.
    float scale() const;

    const BoardRoom room;

private:
    Size number_;
};

/// The squares of a set, as the first and last of each run within a row.
std::vector<std::pair<Square, Square>> runs_in_rows(Squares squares);

constexpr const char* body_art(Side side) {
    return side == Side::cones ? "pieces/cone-body" : "pieces/spool-body";
}
constexpr const char* outline_art(Side side) {
    return side == Side::cones ? "pieces/cone-outline" : "pieces/spool-outline";
}

} // namespace senet
