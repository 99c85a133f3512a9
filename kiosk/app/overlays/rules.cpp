// The rules, a few to a page.
#include "kiosk/app/rule_book.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"
#include "kiosk/ui/page.hpp"

namespace senet {
namespace {

Box marked_as_our_reading(Phrase phrase, TypeSize size) {
    const Box words = text(std::move(phrase), {.size = size, .ink = Ink::lapis, .align = Align::start});
    return words.empty() ? words : row({icon("icons/hint", 40, Ink::lapis), words.growing()}, space::tight);
}

Box rule_box(const RuleEntry& rule) {
    const std::string id = "rule:" + std::to_string(rule.number);
    const Box words =
        column({text(rule.text, {.ink = Ink::ebony, .bold = true, .align = Align::start}).announced(id),
                marked_as_our_reading(rule.reading, TypeSize::label).announced(id + ":reading")},
               space::tight);
    return row({picture(rule.picture, {150, 150}), words.growing()}, space::wide).growing();
}

class Rules : public Overlay {
public:
    ScreenId id() const override { return ScreenId::rules; }
    Patience patience() const override { return Patience::playing; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        Boxes rules;
        for (const RuleEntry& rule : rule_book(words))
            rules.push_back(rule_box(rule));
        draw_page(canvas,
                  {.body = list_pages(std::move(rules), space::gap, 3),
                   .footer = marked_as_our_reading(words("rule.legend"), TypeSize::small).named("legend"),
                   .bar = usual_bar(words, {back_button(words, Tone::gold)}),
                   .page = page(),
                   .ground = Page::Ground::paper});
        canvas.set_first_choice("next");
    }
};

} // namespace

ScreenPtr rules_overlay() {
    return std::make_unique<Rules>();
}

} // namespace senet
