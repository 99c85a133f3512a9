// The pieces to cut out: strips that fold into a tent, with a picture on each slope and two feet that
// tuck underneath.
#include "kiosk/curator/print/parts.hpp"
#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/line.hpp"

namespace senet {
namespace {

/// Narrower than a square on either paper.
constexpr float piece_width = 230;
constexpr float slope = 270;
constexpr float foot = 110;
constexpr Stroke cut{inks::ebony, 3};
constexpr Stroke fold{inks::ebony, 5, true};

Colour ground_of(Side side) {
    return side == Side::cones ? inks::white : inks::pale_faience;
}

void draw_strip(Pen& pen, Side side, Rect strip) {
    pen.box(strip, ground_of(side), cut);
    for (const float down : {foot, foot + slope, foot + 2 * slope})
        pen.line({{strip.x + 10, strip.y + down}, {strip.right(), strip.y + down}}, fold);
    const Rect far_side = strip.part(0, foot, strip.w, slope);
    pen.upside_down(body_art(side), far_side);
    pen.picture(body_art(side), far_side.moved(0, slope));
}

/// A folded piece, standing on `ground`.
void draw_standing(Pen& pen, Side side, Point ground) {
    const auto at = [&](float x, float y) { return Point{ground.x + x, ground.y - y}; };
    pen.polygon({at(70, 0), at(160, 40), at(100, 230)}, inks::ivory, cut);
    pen.polygon({at(-130, 0), at(70, 0), at(100, 230), at(-100, 230)}, ground_of(side), cut);
    pen.picture(body_art(side), around(at(-15, 115), 180, 180));
}

void draw_bottle_cap(Pen& pen, Point centre) {
    constexpr int teeth = 21;
    std::vector<Point> rim;
    for (int corner = 0; corner < 2 * teeth; ++corner) {
        const float angle = half_turn * corner / teeth;
        const float radius = corner % 2 == 0 ? 100 : 88;
        rim.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
    pen.polygon(rim, inks::pale_faience, cut);
    pen.disc(centre, 72, inks::faience, cut);
}

void draw_coin(Pen& pen, Point centre) {
    pen.disc(centre, 88, inks::pale_gold, cut);
    pen.disc(centre, 72, inks::ivory, {inks::gold, 5, true});
    pen.picture("pieces/house-15", around(centre, 104, 104));
}

} // namespace

void add_pieces(Booklet& booklet) {
    Pen& pen = booklet.pen;
    booklet.start_part(booklet.words("print.pieces"), Orientation::portrait);
    booklet.add(Paragraph{booklet.words("print.pieces.line"), {.size = 42}});

    const Rect examples = booklet.take(330).inset(200, 50).moved(0, -30);
    const auto place = [&](int index) {
        return booklet.in_reading_order(examples.cell(index, 4, 1, 0), examples);
    };
    for (const Side side : both_sides) {
        const Rect cell = place(static_cast<int>(index_of(side)));
        draw_standing(pen, side, {cell.centre().x, cell.bottom()});
        pen.label({booklet.words(by_side(side, "match.cones", "match.spools")), {.size = 40, .bold = true}},
                  cell.part(-30, cell.h + 4, cell.w, 70));
    }
    draw_bottle_cap(pen, place(2).centre());
    draw_coin(pen, place(3).centre());

    for (const Side side : both_sides) {
        // The strips touch, so that one cut serves two.
        const Rect row = booklet.take(2 * (foot + slope));
        const Rect strips = around(row.centre(), most_pieces * piece_width, row.h);
        for (int piece = 0; piece < most_pieces; ++piece)
            draw_strip(pen, side, strips.cell(piece, most_pieces, 1, 0));
        for (const float x : {row.x, row.right() - 280})
            pen.picture("ornament/lotus", {x, row.y, 280, row.h});
        booklet.skip(50);
    }
}

} // namespace senet
