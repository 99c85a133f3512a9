// What a house does, for a visitor who has touched it.
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/screens/card/card_link.hpp"
#include "kiosk/exhibit/screens/house/house_tile.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class HouseCard : public Overlay {
public:
    HouseCard(const House& house, const RuleSet& rules) : house_(house), rules_(rules) {}

    ScreenId id() const override { return ScreenId::house; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const Box tile = house_tile(canvas, house_, TypeSize::title, 200);
        const RuleBook::House* rule = canvas.exhibit.rule_book(rules_).house(house_.square);
        const Phrase rules_name = other_rules_name(words, rules_, &RuleBook::short_name);
        const std::vector<Phrase> phrases{words(house_.name), rule != nullptr ? words(rule->text) : Phrase{},
                                          words(house_.meaning)};
        const Box title =
            text(phrases[0],
                 {.size = TypeSize::title, .ink = Ink::heading, .bold = true, .align = Align::start})
                .announced("title");
        const Box set =
            text(rules_name,
                 {.size = TypeSize::small, .ink = Ink::heading, .bold = true, .align = Align::start})
                .announced("rule-set");
        const Box heading = column({title, set});
        const Box told = column(
            {full_or_brief(heading, first_that_fits({row({title.growing(), set}).unwrapped(), heading})),
             text(phrases[1], {.size = TypeSize::instruction, .ink = Ink::ebony, .align = Align::start})
                 .announced("narration"),
             text(phrases[2], {.ink = Ink::heading, .italic = true, .align = Align::start})
                 .announced("meaning")});
        const Box card =
            wide_or_narrow(row({tile, told.growing()}, space::wide * 1.5F), column({tile, told}));
        // A child who has opened it by mistake will touch the card itself to be rid of it.
        const Box closing = card.known_as(
            {.id = "panel", .action = action::GoBack{}, .label = {words("bar.close")}, .rank = Rank::last});
        const auto tied =
            cards_where(canvas.exhibit, [&](const Card& each) { return holds(each.houses, house_.square); });
        const Box link = tied.empty()
                             ? Box()
                             : card_link(canvas, *with_id(canvas.exhibit.cards, tied[0]),
                                         words("explore.see"), action::OpenCards{tied}, Shape::button)
                                   .at_least({0, extent::button});
        const Box close =
            wide_button(canvas, {"close", words("bar.close"), "icons/close", action::GoBack{}, Tone::gold})
                .at_least({extent::button * 2.5F, extent::button});
        const Box speaker = speaker_button(canvas, phrases);
        const Box buttons = first_that_fits({row({speaker, (link.empty() ? blank() : link).growing(), close}),
                                             column({link, row({speaker, close.growing()})})});
        draw_dialog(canvas, column({closing, buttons}, space::wide), usual_bar(words, {back_button(words)}));
    }

private:
    House house_;
    RuleSet rules_;
};

} // namespace

ScreenPtr house_overlay(Square house, const RuleSet& rules) {
    return std::make_unique<HouseCard>(*house_on(house), rules);
}

} // namespace senet
