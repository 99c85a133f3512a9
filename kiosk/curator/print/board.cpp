// The board. It is the same in every language: never mirrored.
#include "kiosk/curator/print/parts.hpp"
#include "kiosk/exhibit/board/geometry.hpp"

namespace senet {
namespace {

constexpr int board_columns = 10;
constexpr int board_rows = 3;
constexpr float band_height = 30;
/// The gate stands under square 30, where it takes nothing from the squares' width.
constexpr float gate_height = 310;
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
    const bool is_exit = holds(booklet.rules.houses.exits, square);
    pen.label({booklet.words.literal(number), {.size = 54, .bold = true}, inks::lapis},
              box.part(0, 6, is_exit ? 120 : box.w, 90));
    // The throw that takes a piece off from here.
    for (int dot = 0; is_exit && dot < off_board - square; ++dot)
        pen.disc({box.right() - 26 - 27 * static_cast<float>(dot), box.y + 52}, 10, inks::lapis,
                 {inks::lapis, 1});
    const std::optional<Side> side = start.at(square);
    if (side)
        pen.picture(body_art(*side), around(box.centre(), 130, 130));
    if (house) {
        constexpr float name_height = 126;
        const Rect sign = box.part(0, 92, box.w, box.h - 92 - name_height);
        pen.picture("pieces/house-" + number, side ? box.part(8, 14, 76, 76) : sign.inset(42, 0));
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
}

/// The first rule that the book shows.
const Rule& aim_of(const RuleBook& book) {
    const auto opening = std::ranges::find_if(
        book.sections, [](const RuleBook::Section& section) { return !section.numbers.empty(); });
    return book.rules.at(opening->numbers.front() - 1);
}

} // namespace

void add_board(Booklet& booklet, const Position& start, const Phrase& line) {
    booklet.start_part(booklet.naming_rules(booklet.words("print.board")), Orientation::landscape);
    booklet.add(Paragraph{booklet.words(aim_of(booklet.rule_book).text), {.size = 46, .bold = true}});
    booklet.skip(16);

    // The paper fixes the squares' width. They are made tall, so that wide pieces can sit staggered.
    const Rect whole = booklet.take(std::clamp(booklet.room().h, 1380.F, 1500.F)).inset(wall.width / 2, 0);
    const Rect board = whole.part(0, 0, whole.w, whole.h - gate_height);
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

    const Rect last = square_in(grid, last_square);
    const Rect below = whole.part(0, board.h, whole.w, gate_height);
    pen.picture("scenes/gate-open", {last.x, below.y + 16, last.w, below.h - 16});
    draw_arrow(pen, {last.centre().x, grid.bottom() + 24}, {0, 1}, 34);
    const Paragraph instruction{line, {.size = 42}};
    if (!pen.label(instruction, below.inset(last.w, 0)))
        booklet.add(instruction);
}

} // namespace senet
