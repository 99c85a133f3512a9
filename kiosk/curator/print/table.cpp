#include "kiosk/curator/print/table.hpp"

namespace senet {

void add_table(Booklet& booklet, const std::vector<std::vector<Paragraph>>& rows,
               const std::vector<float>& shares, float row_height) {
    const Rect table = booklet.take(row_height * static_cast<float>(rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        float before = 0;
        for (std::size_t column = 0; column < shares.size(); before += shares[column++]) {
            const Rect cell =
                booklet.in_reading_order(table.part(before * table.w, row_height * static_cast<float>(row),
                                                    shares[column] * table.w, row_height),
                                         table);
            booklet.pen.box(cell, row == 0 ? inks::pale_faience : inks::white, {inks::lapis, 3});
            if (column < rows[row].size())
                booklet.pen.squeeze(rows[row][column], cell.inset(14, 4));
        }
    }
}

void add_blank(Booklet& booklet, const Phrase& words) {
    const Rect strip = booklet.take(120);
    const Paragraph label{words, {.size = 42, .bold = true, .align = Align::start}};
    booklet.pen.squeeze(label, booklet.in_reading_order(strip.part(0, 20, strip.w * 0.36F, 100), strip));
    const Rect line = booklet.in_reading_order(strip.part(strip.w * 0.38F, 0, strip.w * 0.62F, 100), strip);
    booklet.pen.line({{line.x, line.bottom()}, {line.right(), line.bottom()}}, {inks::ebony, 2});
}

} // namespace senet
