// Where each square, piece and sign lies in the room that a board has been given.
#pragma once

#include "engine/rules/move.hpp"
#include "kiosk/exhibit/ui/board_page.hpp"

namespace senet {

/// The figures end this far down a number's line.
inline constexpr float figure_depth = 0.85F;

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
    /// As large on a house as anywhere, and clear of the number.
    Rect piece(Square square, Side side = Side::cones) const;
    /// A house's sign, and the badge that it becomes to make room for a piece.
    Rect sign(Square square) const;
    Rect badge(Square square) const;
    /// One of a house's `count` dots, which stand `aside` when its sign is a badge.
    Rect dot(Square square, int index, int count, bool aside) const;
    /// Where a hop onto the square is counted, on a disc that wide.
    Point counter(Square square, std::optional<Side> occupant, float width) const;
    /// Whether squares are so small that a piece or a sign reaches under the number.
    bool is_cramped() const;
    /// On a table, what belongs to the spools faces the far player. These turn a part of a square, and the
    /// items drawn since `mark` within `area`.
    Rect facing(Rect part, Side side, Square square) const;
    void face(Canvas& canvas, std::size_t mark, Side side, Rect area) const;
    /// The middle of a piece's place, and a point a little lower that arrows and trails run through.
    Point centre(Square square) const { return piece(square).centre(); }
    Point foot(Square square) const;
    /// From the first of some squares in one row to the last.
    Rect span(Square first, Square last) const;
    /// Drawings on the board are measured for a square whose shorter side is 136, and scaled by this.
    float scale() const;

    const BoardRoom room;

private:
    /// The side of the largest piece that keeps clear of the numbers.
    float room_for_piece() const;

    Size number_;
};

/// The squares of a set, as the first and last of each run within a row.
std::vector<std::pair<Square, Square>> runs_in_rows(Squares squares);

constexpr const char* body_art(Side side) {
    return side == Side::cones ? "pieces/cone-body" : "pieces/spool-body";
}
constexpr const char* ghost_art(Side side) {
    return side == Side::cones ? "pieces/cone-ghost" : "pieces/spool-ghost";
}
constexpr const char* outline_art(Side side) {
    return side == Side::cones ? "pieces/cone-outline" : "pieces/spool-outline";
}

} // namespace senet
