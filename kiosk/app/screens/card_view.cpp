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

/// Such a picture is ours, and must never pass for evidence.
bool is_a_shipped_drawing(const Exhibit& exhibit, const Card& card) {
    return !card.picture.empty() && !exhibit.picture_facts.contains(card.picture);
}

Box sources_button(const Canvas& canvas, const Card& card) {
    return card.sources.empty() ? Box()
                                : wide_button(canvas,
                                              {"sources", canvas.words("explore.sources"), "icons/rules",
                                               action::ShowSources{}},
                                              TypeSize::small);
}

} // namespace

Pages source_pages(const Card& card) {
    return [&card](const Canvas& canvas, Size room) {
        const Box title =
            text(canvas.words("explore.sources"), {.size = TypeSize::title, .ink = Ink::lapis, .bold = true})
                .announced("title");
        const Words english(canvas.exhibit, catalogue_tag);
        Boxes works;
        for (const std::string& source : card.sources)
            works.push_back(text(english.literal(source),
                                 {.size = TypeSize::label, .ink = Ink::ebony, .align = Align::start})
                                .announced("source:" + std::to_string(works.size() + 1))
                                .unmirrored());
        const Size inner{room.w - 2 * padding.w, room.h - 2 * padding.h};
        Boxes pages = list_pages(std::move(works), space::wide)(
            canvas, {inner.w, inner.h - title.height(canvas, inner.w) - space::wide});
        for (Box& page : pages)
            page = column({title, page}, space::wide).padded(padding.w, padding.h).on(Shape::paper);
        return pages;
    };
}

Pages card_pages(const Card& card, bool buttons) {
    return [&card, buttons](const Canvas& canvas, Size room) {
        const Words& words = canvas.words;
        const bool portrait = canvas.sizes.portrait;
        const Size inner{room.w - 2 * padding.w, room.h - 2 * padding.h};
        const Phrase description = card.description.empty() ? Phrase{} : words(card.description);
        const Box figure =
            column({picture(card.picture, {300, 225})
                        .known_as({.id = "picture", .label = {description}, .announced = true})
                        .growing(),
                    is_a_shipped_drawing(canvas.exhibit, card)
                        ? small_print(words, "explore.drawing", card.caption.empty() ? "caption" : "drawing")
                        : Box(),
                    small_print(words, card.caption, "caption"), small_print(words, card.credit, "credit")},
                   space::tight);
        const Phrase name = words(card.title);
        const Box title =
            text(name, {.size = TypeSize::title, .ink = Ink::lapis, .bold = true, .align = Align::start})
                .announced("title");

        const float width = portrait ? inner.w : inner.w * (canvas.aids.large_text ? 0.62F : 0.52F);
        const float taken = title.height(canvas, width) + (buttons ? canvas.sizes.target : 0) +
                            3 * space::gap + (portrait ? figure.height(canvas, width) + inner.h / 8 : 0);
        const Box filler = portrait ? Box() : blank().growing();
        Boxes pages;
        for (const Phrase& part : in_parts(canvas, words(card.text), paragraph, {width, inner.h - taken})) {
            const Box told = column({filler, title, text(part, paragraph).announced("narration"), filler,
                                     buttons ? row({sources_button(canvas, card), blank().growing(),
                                                    speaker_button(canvas, {name, part})})
                                             : Box()},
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
