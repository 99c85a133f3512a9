#include "kiosk/exhibit/ui/buttons.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

Shape shape_of(Tone tone) {
    switch (tone) {
    case Tone::gold:
        return Shape::gold;
    case Tone::chosen:
        return Shape::paper;
    case Tone::off:
        return Shape::plaque;
    case Tone::plain:
        break;
    }
    return Shape::button;
}

Identity identity_of(const Canvas& canvas, const Button& button) {
    Identity identity{
        .id = button.id, .label = button.label, .rank = button.rank, .suggested = button.tone == Tone::gold};
    if (button.tone != Tone::off)
        identity.action = button.action;
    if (button.tone == Tone::chosen) {
        if (identity.label.empty())
            identity.label = {button.text};
        identity.label.push_back(canvas.words("say.chosen"));
    }
    return identity;
}

/// A button that is out of use keeps its size, so that its neighbours do not move.
Box as_target(const Canvas& canvas, const Box& box, const Button& button) {
    return box.at_least({canvas.sizes.target, canvas.sizes.target}).known_as(identity_of(canvas, button));
}

} // namespace

Ink ink_on(Tone tone) {
    return tone == Tone::off ? Ink::muted : tone == Tone::plain ? Ink::text : Ink::ebony;
}

Box framed_button(const Canvas& canvas, const Box& contents, const Button& button) {
    return as_target(canvas, contents.on(shape_of(button.tone)), button);
}

Box wide_button(const Canvas& canvas, const Button& button, TypeSize size) {
    const Ink ink = ink_on(button.tone);
    const Box words = text(button.text, {.size = size, .ink = ink, .bold = true});
    const Box both = row({icon(button.art, std::min(72.F, type_size(canvas, size) * 1.4F), ink), words},
                         space::tight * 1.5F);
    const Box contents = full_or_brief(both, first_that_fits({both, words}));
    return framed_button(canvas, contents.padded(space::gap + space::tight, space::tight), button);
}

Box option_button(const Canvas& canvas, Button button, const Phrase& detail) {
    const Ink ink = ink_on(button.tone);
    const Box words = column({text(button.text, {.size = TypeSize::label, .ink = ink, .bold = true}),
                              text(detail, {.size = TypeSize::small, .ink = ink})},
                             0);
    if (!detail.shown.empty())
        button.label = {button.text, detail};
    const float side = canvas.sizes.target - 2 * space::tight;
    const Box beside = row({picture(button.art, {side, side}).optional(), words.growing()}, space::tight)
                           .padded(space::gap, space::tight);
    // A third of a phone's width has no room for both side by side.
    const Box above = column({picture(button.art, {0, extent::icon}).growing().optional(), words}, 0)
                          .padded(space::tight, space::tight);
    const Box framed = framed_button(canvas, full_or_brief(beside, wide_or_narrow(beside, above)), button);
    return button.tone == Tone::chosen ? ticked(framed) : framed;
}

Box quiet_button(const Canvas& canvas, const Button& button, IconPlace place) {
    const bool framed = button.tone == Tone::gold || button.tone == Tone::chosen;
    const Ink ink = framed ? Ink::ebony : Ink::muted;
    const Box word =
        text(button.text, {.size = TypeSize::small, .ink = ink, .bold = button.tone == Tone::gold});
    // The word of a button that is out of use must still be read, so its icon alone is dimmed.
    const float side = place == IconPlace::beside ? 54 : 48;
    const Box sign = icon(button.art, side, button.tone == Tone::off ? Ink::star : ink);
    const Box contents = place == IconPlace::beside ? row({sign, word}, space::tight).padded(space::gap, 4)
                                                    : column({sign, word}, 0).padded(space::tight, 4);
    if (!framed)
        return as_target(canvas, contents, button);
    return as_target(canvas, stack({blank().on(shape_of(button.tone)).padded(2, 5), contents}), button);
}

Box speaker_button(const Canvas& canvas, std::vector<Phrase> phrases, std::string id) {
    const float side = canvas.sizes.target;
    const Box disc = icon("icons/listen", side * 0.6F, Ink::text).on(Shape::disc, Ink::lapis).padded(4, 4);
    return disc
        .known_as({.id = std::move(id),
                   .action = action::ReadAloud{std::move(phrases)},
                   .label = {canvas.words("say.listen")},
                   .rank = Rank::last})
        .shrunk();
}

std::size_t languages_in_front(const Exhibit& exhibit) {
    // A fifth takes no more room than the button that would hide it.
    constexpr std::size_t most = 4;
    return exhibit.languages.size() <= most + 1 ? exhibit.languages.size() : most;
}

Box language_button(const Canvas& canvas, const Language& language) {
    const bool chosen = &language == &canvas.words.language();
    const Box button = wide_button(canvas, {"language:" + language.tag,
                                            Words(canvas.exhibit, language.tag).literal(language.name), "",
                                            action::SetLanguage{language.tag}, chosen_if(chosen)});
    return chosen ? ticked(button) : button;
}

Box ticked(const Box& box) {
    return stack({box, drawing({}, [](Canvas& canvas, Rect rect) {
                      constexpr float side = 44;
                      const float x = canvas.along(rect, 8).x;
                      canvas.add(around({x, rect.y + 8}, side, side)).showing("states/well-done");
                  })});
}

} // namespace senet
