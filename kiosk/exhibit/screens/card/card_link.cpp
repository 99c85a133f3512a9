#include "kiosk/exhibit/screens/card/card_link.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {

Box card_link(const Canvas& canvas, const Card& card, const Phrase& line, Action action, Shape shape) {
    const Phrase title = canvas.words(card.title);
    const bool pale = shape == Shape::paper;
    const Box words = column({text(title, {.size = TypeSize::label,
                                           .ink = pale ? Ink::heading : Ink::text,
                                           .bold = true,
                                           .align = Align::start}),
                              text(line, {.size = TypeSize::small,
                                          .ink = pale ? Ink::ebony : Ink::text,
                                          .italic = true,
                                          .align = Align::start})},
                             0);
    return row({picture(card.picture, {extent::thumbnail, extent::thumbnail * 0.75F}).optional(),
                words.growing()})
        .padded(space::gap, space::tight)
        .on(shape)
        .known_as({.id = "card:" + card.id, .action = std::move(action), .label = {line, title}});
}

std::vector<std::string> cards_where(const Exhibit& exhibit,
                                     const std::function<bool(const Card&)>& is_tied) {
    std::vector<std::string> ids;
    for (const Card& card : exhibit.cards)
        if (is_tied(card))
            ids.push_back(card.id);
    return ids;
}

} // namespace senet
