#include "kiosk/curator/print/kit.hpp"

#include "kiosk/curator/print/parts.hpp"

namespace senet {
namespace {

void add_rules(Booklet& booklet) {
    constexpr std::string_view reading_mark = "icons/hint";
    booklet.start_part(booklet.words("print.rules"), Orientation::portrait);
    booklet.add(Paragraph{
        booklet.words("rule.legend"), {.size = 34, .align = Align::start}, inks::lapis, reading_mark});
    for (const Rule& rule : booklet.words.exhibit().rule_book().rules) {
        const auto draw_picture = [&](Rect box) {
            const Rect number = booklet.in_reading_order(box.part(0, box.h / 2 - 40, 80, 80), box);
            draw_number(booklet, rule.number, number.centre());
            booklet.pen.picture(rule.picture,
                                booklet.in_reading_order(box.part(box.w - box.h, 0, box.h, box.h), box));
        };
        booklet.add_divider(44);
        booklet.add(Entry{290,
                          184,
                          draw_picture,
                          {{booklet.words(rule.text), {.size = 42, .bold = true, .align = Align::start}},
                           {rule.reading.empty() ? Phrase{} : booklet.words(rule.reading),
                            {.size = 38, .align = Align::start},
                            inks::lapis,
                            reading_mark}}});
    }
}

} // namespace

std::string take_home_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper) {
    Booklet booklet(exhibit, language, paper);
    add_board(booklet, exhibit.rules.start, booklet.words("print.board.line"));
    add_pieces(booklet);
    add_sticks(booklet);
    add_rules(booklet);
    return booklet.finish();
}

} // namespace senet
