// The rules under headings, each with a diagram, starting with how to win.
#include "kiosk/exhibit/board/diagram.hpp"
#include "kiosk/exhibit/board/line.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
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

/// A rule in one piece, or where a page has no room for that, in two or three.
Boxes rule_boxes(const Canvas& canvas, const Rule& rule, const RuleSet& rules, Size room) {
    const std::string id = "rule:" + std::to_string(rule.number);
    const Box diagram = rule.example ? move_diagram(*rule.example, rules)
                                     : picture(rule.picture, {extent::thumbnail, extent::thumbnail});
    const Box said =
        text(canvas.words(rule.text), {.ink = Ink::ebony, .bold = true, .align = Align::start}).announced(id);
    const Box reading = marked_as_our_reading(Line{rule.reading}.in(canvas.words), TypeSize::label)
                            .announced(id + ":reading");
    const Box sized = diagram.at_least({540, 170});
    // On a narrow phone a board that lies across is too small to read, so it gets the height to stand in.
    const Box on_phone =
        wide_or_narrow(sized, rule.example ? sized.at_least({0, room.h * 0.56F}) : sized).growing();
    const auto illustrated = [&](const Box& words) {
        return full_or_brief(wide_or_narrow(row({sized, words.growing()}, space::wide),
                                            column({sized, words}, space::tight)),
                             column({on_phone, words}))
            .growing();
    };
    if (const Box whole = illustrated(column({said, reading}, space::tight)); whole.fits(canvas, room))
        return {whole};
    if (const Box first = illustrated(said); first.fits(canvas, room))
        return {first, reading};
    return {said, reading, on_phone};
}

class Rules : public Overlay {
public:
    explicit Rules(const RuleSet& rules) : rules_(rules) {}

    ScreenId id() const override { return ScreenId::rules; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const Box legend = marked_as_our_reading(words("rule.legend"), TypeSize::small).named("legend");
        const auto pages = [this, &legend, &book = canvas.exhibit.rule_book(rules_)](const Canvas& on,
                                                                                     Size room) {
            Boxes all;
            const Box name = text(other_rules_name(on.words, rules_),
                                  {.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
                                 .announced("rule-set");
            for (const RuleBook::Section& section : book.sections) {
                const Box title = text(on.words(section.heading),
                                       {.size = TypeSize::title, .ink = Ink::heading, .bold = true})
                                      .announced("title");
                const Box heading = column({title, name}, 0);
                const Size below{room.w, room.h - heading.height(on, room.w) - space::tight};
                Boxes boxes;
                for (const int number : section.numbers)
                    std::ranges::move(rule_boxes(on, book.rules.at(number - 1), rules_, below),
                                      std::back_inserter(boxes));
                // A phone says it once, where other screens have it under every page.
                if (const Box once = full_or_brief({}, legend); all.empty() && once.height(on, room.w) > 0)
                    boxes.push_back(once);
                for (const Box& page : list_pages(std::move(boxes))(on, below))
                    all.push_back(column({heading, page.growing()}, space::tight));
            }
            return all;
        };
        draw_page(canvas, {.body = pages,
                           .footer = full_or_brief(legend, {}),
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
