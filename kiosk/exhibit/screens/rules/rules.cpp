// The rules under headings, each with a diagram, starting with how to win.
#include "kiosk/exhibit/board/diagram.hpp"
#include "kiosk/exhibit/board/line.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

Box marked_as_our_reading(Phrase phrase, TypeSize size) {
    const Box words = text(std::move(phrase), {.size = size, .ink = Ink::heading, .align = Align::start});
    return words.empty() ? words : row({icon("icons/hint", 40, Ink::heading), words.growing()}, space::tight);
}

Box rule_box(const Canvas& canvas, const Rule& rule, const RuleSet& rules) {
    const std::string id = "rule:" + std::to_string(rule.number);
    const Box diagram = rule.example ? move_diagram(*rule.example, rules)
                                     : picture(rule.picture, {extent::thumbnail, extent::thumbnail});
    const Phrase reading = Line{rule.reading}.in(canvas.words);
    const Box words =
        column({text(canvas.words(rule.text), {.ink = Ink::ebony, .bold = true, .align = Align::start})
                    .announced(id),
                marked_as_our_reading(reading, TypeSize::label).announced(id + ":reading")},
               space::tight);
    const Box sized = diagram.at_least({540, 170});
    return wide_or_narrow(row({sized, words.growing()}, space::wide), column({sized, words}, space::tight))
        .growing();
}

class Rules : public Overlay {
public:
    explicit Rules(const RuleSet& rules) : rules_(rules) {}

    ScreenId id() const override { return ScreenId::rules; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const auto pages = [this, &book = canvas.exhibit.rule_book(rules_)](const Canvas& on, Size room) {
            Boxes all;
            const Box name =
                rules_.name == on.exhibit.rules.name
                    ? Box()
                    : text(on.words(book.name), {.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
                          .announced("rule-set");
            for (const RuleBook::Section& section : book.sections) {
                const Box title = text(on.words(section.heading),
                                       {.size = TypeSize::title, .ink = Ink::heading, .bold = true})
                                      .announced("title");
                const Box heading = column({title, name}, 0);
                Boxes boxes;
                for (const int number : section.numbers)
                    boxes.push_back(rule_box(on, book.rules.at(number - 1), rules_));
                for (const Box& page : list_pages(std::move(boxes))(
                         on, {room.w, room.h - heading.height(on, room.w) - space::tight}))
                    all.push_back(column({heading, page.growing()}, space::tight));
            }
            return all;
        };
        draw_page(canvas,
                  {.body = pages,
                   .footer = marked_as_our_reading(words("rule.legend"), TypeSize::small).named("legend"),
                   .bar = usual_bar(words, {back_button(words, Tone::gold)}),
                   .page = page(),
                   .ground = Page::Ground::paper});
        canvas.set_first_choice("next");
    }

private:
    RuleSet rules_;
};

} // namespace

ScreenPtr rules_overlay(const RuleSet& rules) {
    return std::make_unique<Rules>(rules);
}

} // namespace senet
