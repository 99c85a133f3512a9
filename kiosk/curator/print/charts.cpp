#include "kiosk/curator/print/charts.hpp"

#include <algorithm>

namespace senet {
namespace {

/// Returns the room under the title, and says so there if there is nothing to chart.
Rect draw_title(Booklet& booklet, const Phrase& title, bool is_empty, Rect box) {
    constexpr float height = 76;
    booklet.pen.squeeze({title, {.size = 40, .bold = true, .align = Align::start}, inks::lapis},
                        box.part(0, 0, box.w, height - 6));
    booklet.pen.line({{box.x, box.y + height - 6}, {box.right(), box.y + height - 6}}, {inks::pale_gold, 3});
    if (is_empty)
        booklet.pen.squeeze({booklet.words("report.empty"), {.size = 32, .align = Align::start}, inks::grey},
                            box.part(0, height, box.w, 90));
    return box.part(0, height + 6, box.w, box.h - height - 6);
}

double longest_of(const std::vector<ChartBar>& bars) {
    double longest = 0;
    for (const ChartBar& bar : bars)
        longest = std::max({longest, bar.amount, bar.out_of});
    return longest;
}

void fill(Pen& pen, Rect box, Colour colour) {
    if (box.w > 0 && box.h > 0)
        pen.box(box, colour, {colour, 1});
}

} // namespace

void draw_bars(Booklet& booklet, const Phrase& title, const std::vector<ChartBar>& bars, int rows, Rect box) {
    const double longest = longest_of(bars);
    const Rect room = draw_title(booklet, title, longest == 0, box);
    for (int row = 0; longest > 0 && row < std::ssize(bars); ++row) {
        const ChartBar& bar = bars[row];
        const Rect strip = room.cell(row, 1, rows, 0);
        const auto part = [&](double from, double width) {
            return booklet.in_reading_order(strip.part(strip.w * from, 0, strip.w * width, strip.h), strip);
        };
        constexpr double bar_share = 0.26;
        const float figure_share = bar.out_of > 0 ? 0.3F : 0.14F;
        const double start = 1 - figure_share - bar_share;
        booklet.pen.squeeze({bar.label, {.size = 32, .align = Align::start}}, part(0, start - 0.02));
        fill(booklet.pen, part(start, bar_share * bar.out_of / longest).inset(0, strip.h / 2 - 16),
             inks::pale_lapis);
        fill(booklet.pen, part(start, bar_share * bar.amount / longest).inset(0, strip.h / 2 - 16),
             inks::lapis);
        booklet.pen.squeeze({bar.figure, {.size = 32, .align = Align::end}},
                            part(1.01 - figure_share, figure_share - 0.01));
    }
}

void draw_columns(Booklet& booklet, const Phrase& title, const std::vector<ChartBar>& bars, Rect box) {
    constexpr float line = 48;
    const double tallest = longest_of(bars);
    const Rect room = draw_title(booklet, title, tallest == 0, box);
    if (tallest == 0)
        return;
    const int count = static_cast<int>(bars.size());
    const float width = std::min(room.w / static_cast<float>(count), 260.F);
    const float floor = room.bottom() - line;
    constexpr float label_width = 150;
    const int labelled = static_cast<int>(std::ceil(label_width / width));
    for (int index = 0; index < count; ++index) {
        const ChartBar& bar = bars[index];
        const auto height = static_cast<float>((room.h - 2 * line) * bar.amount / tallest);
        const Rect column{room.x + width * static_cast<float>(index), floor - height, width, height};
        fill(booklet.pen, column.inset(width * 0.12F, 0), inks::lapis);
        if (bar.amount > 0)
            booklet.pen.squeeze({bar.figure, {.size = width < 90 ? 22.F : 30.F}},
                                around({column.centre().x, column.y - line / 2}, label_width, line));
        if (index % labelled == 0)
            booklet.pen.squeeze(
                {bar.label, {.size = 28}, inks::grey},
                around({column.centre().x, floor + line / 2 + 4}, std::max(width, label_width) + 20, line));
    }
    booklet.pen.line({{room.x, floor}, {room.right(), floor}}, {inks::grey, 2});
}

} // namespace senet
