#include "kiosk/curator/print/kit.hpp"

#include "kiosk/curator/print/parts.hpp"

namespace senet {
namespace {

void add_rules(Booklet& booklet) {
    constexpr std::string_view reading_mark = "icons/hint";
    booklet.start_part(booklet.naming_rules(booklet.words("print.rules")), Orientation::portrait);
    booklet.add(Paragraph{
        booklet.words("rule.legend"), {.size = 34, .align = Align::start}, inks::lapis, reading_mark});
    for (const RuleBook::Section& section : booklet.rule_book.sections) {
        booklet.add_subheading(booklet.words(section.heading));
        for (const int number : section.numbers) {
            const Rule& rule = booklet.rule_book.rules.at(number - 1);
            booklet.add(Entry{150,
                              150,
                              [&](Rect box) { booklet.pen.picture(rule.picture, box); },
                              {{booklet.words(rule.text), {.size = 42, .bold = true, .align = Align::start}},
                               {rule.reading.empty() ? Phrase{} : booklet.words(rule.reading),
                                {.size = 38, .align = Align::start},
                                inks::lapis,
                                reading_mark}}});
            booklet.add_divider(24);
        }
    }
}

} // namespace

std::string take_home_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                          std::string_view rule_set) {
    Booklet booklet(exhibit, language, paper, rule_set);
    add_board(booklet, booklet.rules.start, booklet.words("print.board.line"));
    add_pieces(booklet);
    add_sticks(booklet);
    add_rules(booklet);
    return booklet.finish();
}

} // namespace senet
