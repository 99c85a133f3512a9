// The board. It is the same in every language: never mirrored.
#include "kiosk/curator/print/parts.hpp"
#include "kiosk/exhibit/board/geometry.hpp"

namespace senet {
namespace {

constexpr int board_columns = 10;
constexpr int board_rows = 3;
constexpr float band_height = 30;
constexpr Stroke wall{inks::lapis, 10};

Rect square_in(Rect grid, Square square) {
    return grid.cell(row_of(square) * board_columns + column_of(square), board_columns, board_rows, 0);
}

/// The border of coloured blocks that frames Egyptian wall paintings.
void draw_band(Pen& pen, Rect band) {
    constexpr std::array colours{inks::faience, inks::pale_gold, inks::carnelian, inks::pale_gold};
    constexpr int blocks = 41;
    pen.box(band, inks::white, {inks::lapis, 4});
    for (int block = 0; block < blocks; ++block)
        pen.box(band.cell(block, blocks, 1, 0).inset(13, 0), colours.at(block % colours.size()),
                {inks::lapis, 3});
}

void draw_square(Booklet& booklet, Square square, const Position& start, Rect box) {
    Pen& pen = booklet.pen;
    const bool house = holds(marked_squares, square);
    const std::string number = std::to_string(square);
    pen.box(box, house ? inks::ivory : square % 2 == 0 ? inks::pale_faience : inks::white, {inks::lapis, 3});
    pen.label({booklet.words.literal(number), {.size = 54, .bold = true}, inks::lapis},
              box.part(0, 6, box.w, 90));
    if (const std::optional<Side> side = start.at(square))
        pen.picture(body_art(*side), around(box.centre(), 130, 130));
    if (house) {
        constexpr float name_height = 140;
        const Rect sign = box.part(0, 92, box.w, box.h - 92 - name_height);
        pen.picture("pieces/house-" + number, sign.inset(42, 0));
        // A name too long for its square is left to the rules, which name the houses too.
        pen.label({booklet.words("house." + number + ".name"), {.size = 30}},
                  box.part(12, box.h - name_height - 4, box.w - 24, name_height));
    }
}

/// An arrowhead at `centre` that points along the unit vector `way`.
void draw_arrow(Pen& pen, Point centre, Point way, float size) {
    const auto at = [&](float along, float across) {
        return Point{centre.x + (way.x * along - way.y * across) * size,
                     centre.y + (way.y * along + way.x * across) * size};
    };
    pen.polygon({at(1, 0), at(-0.8F, 1), at(-0.4F, 0), at(-0.8F, -1)}, inks::carnelian, {inks::white, 4});
}

void draw_path(Pen& pen, Rect grid) {
    for (Square square = first_square; square < last_square; ++square) {
        const Point from = square_in(grid, square).centre();
        const Point to = square_in(grid, square + 1).centre();
        const float length = distance(from, to);
        const bool turns = row_of(square) != row_of(square + 1);
        // At a turn the arrow keeps clear of the number below it.
        const Point edge = between(from, to, turns ? 0.46F : 0.5F);
        draw_arrow(pen, edge, {(to.x - from.x) / length, (to.y - from.y) / length}, turns ? 40 : 26);
    }
    const Rect last = square_in(grid, last_square);
    for (const float back : {62.F, 32.F})
        draw_arrow(pen, {last.right() - back, last.y + 52}, {1, 0}, 22);
}

} // namespace

void add_board(Booklet& booklet, const Position& start, const Phrase& line) {
    booklet.start_part(booklet.words("print.board"), Orientation::landscape);
    booklet.add(Paragraph{line, {.size = 40}});
    booklet.skip(30);

    // The paper fixes the squares' width. They are made tall, so that wide pieces can sit staggered.
    const Rect board = booklet.take(std::clamp(booklet.room().h, 1300.F, 1500.F)).inset(wall.width / 2, 0);
    const Rect grid = board.inset(0, band_height);
    Pen& pen = booklet.pen;
    draw_band(pen, board.part(0, 0, board.w, band_height));
    draw_band(pen, board.part(0, board.h - band_height, board.w, band_height));
    for (Square square = first_square; square <= last_square; ++square)
        draw_square(booklet, square, start, square_in(grid, square));

    // Walls between the rows, open where the path turns.
    const Rect first_turn = square_in(grid, board_columns + 1);
    const Rect second_turn = square_in(grid, first_of_last_row);
    pen.line({{grid.x, first_turn.y}, {first_turn.x, first_turn.y}}, wall);
    pen.line({{second_turn.right(), second_turn.y}, {grid.right(), second_turn.y}}, wall);
    pen.line({{grid.x, grid.y},
              {grid.right(), grid.y},
              {grid.right(), grid.bottom()},
              {grid.x, grid.bottom()},
              {grid.x, grid.y}},
             wall);
    draw_path(pen, grid);
}

} // namespace senet
