#include "kiosk/app/screens/card_view.hpp"

#include "kiosk/ui/buttons.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"

namespace senet {
namespace {

constexpr Size padding{36, 24};
constexpr TextStyle paragraph{.size = TypeSize::instruction, .ink = Ink::ebony, .align = Align::start};

Box small_print(const Words& words, const std::string& key, const char* id) {
    return key.empty() ? Box() : text(words(key), {.size = TypeSize::small, .ink = Ink::ebony}).named(id);
}

} // namespace

Pages card_pages(const Card& card, bool speaker) {
    return [&card, speaker](const Canvas& canvas, Size room) {
        const Words& words = canvas.words;
        const bool portrait = canvas.sizes.portrait;
        const Size inner{room.w - 2 * padding.w, room.h - 2 * padding.h};
        const Box figure =
            column({picture(card.picture, {300, 225}).named("picture").growing(),
                    small_print(words, card.caption, "caption"), small_print(words, card.credit, "credit")},
                   space::tight);
        const Phrase name = words(card.title);
        const Box title =
            text(name, {.size = TypeSize::title, .ink = Ink::lapis, .bold = true, .align = Align::start})
                .announced("title");

        const float width = portrait ? inner.w : inner.w * (canvas.aids.large_text ? 0.62F : 0.52F);
        const float taken = title.height(canvas, width) + (speaker ? canvas.sizes.target : 0) +
                            2 * space::gap + (portrait ? figure.height(canvas, width) + inner.h / 8 : 0);
        Boxes pages;
        for (const Phrase& part : in_parts(canvas, words(card.text), paragraph, {width, inner.h - taken})) {
            const Box told = column(
                {title, text(part, paragraph).announced("narration"), portrait ? Box() : blank().growing(),
                 speaker ? speaker_button(canvas, {name, part}).shrunk(Align::end) : Box()},
                space::tight);
            const Box whole =
                portrait ? column({figure.growing(), told})
                         : row({figure.growing(), told.at_least({width, 0}).at_most(width)}, space::wide);
            pages.push_back(whole.padded(padding.w, padding.h).on(Shape::paper));
        }
        return pages;
    };
}

} // namespace senet
