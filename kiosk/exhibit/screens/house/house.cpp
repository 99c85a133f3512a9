// What a house does, for a visitor who has touched it.
#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/screens/card/card_link.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class HouseCard : public Overlay {
public:
    explicit HouseCard(const House& house) : house_(house) {}

    ScreenId id() const override { return ScreenId::house; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const Box number = text(words.literal(std::to_string(house_.square)),
                                {.size = TypeSize::title, .ink = Ink::ebony, .bold = true});
        const Box tile = stack({picture("pieces/square-house", {}, Fit::stretch),
                                column({number.shrunk(Align::start), picture(house_.sign, {200, 200})}, 0)
                                    .padded(space::wide, space::gap)})
                             .at_least({320, 300})
                             .unmirrored()
                             .shrunk();
        const std::vector<Phrase> phrases{words(house_.name), words(house_.text), words(house_.meaning)};
        const Box told = column(
            {text(phrases[0],
                  {.size = TypeSize::title, .ink = Ink::heading, .bold = true, .align = Align::start})
                 .announced("title"),
             text(phrases[1], {.size = TypeSize::instruction, .ink = Ink::ebony, .align = Align::start})
                 .announced("narration"),
             text(phrases[2], {.ink = Ink::heading, .italic = true, .align = Align::start})
                 .announced("meaning")});
        const Box card =
            wide_or_narrow(row({tile, told.growing()}, space::wide * 1.5F), column({tile, told}));
        // A child who has opened it by mistake will touch the card itself to be rid of it.
        const Box closing = card.known_as(
            {.id = "close", .action = action::GoBack{}, .label = {words("bar.back")}, .rank = Rank::last});
        const auto tied =
            cards_where(canvas.exhibit, [&](const Card& each) { return holds(each.houses, house_.square); });
        const Box link = tied.empty()
                             ? Box()
                             : card_link(canvas, *std::ranges::find(canvas.exhibit.cards, tied[0], &Card::id),
                                         words("explore.see"), action::OpenCards{tied}, Shape::button)
                                   .at_least({0, extent::button});
        draw_dialog(canvas,
                    column({closing, row({link.growing(), speaker_button(canvas, phrases)})},
                           tied.empty() ? space::tight : space::wide),
                    usual_bar(words, {back_button(words, Tone::gold)}));
    }

private:
    House house_;
};

} // namespace

ScreenPtr house_overlay(Square house) {
    return std::make_unique<HouseCard>(*house_on(house));
}

} // namespace senet
