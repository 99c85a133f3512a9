#include "kiosk/exhibit/screens/attract/invitations.hpp"

#include "kiosk/exhibit/ui/bar.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

Identity invitation_in(const Canvas& canvas, const Language& language) {
    const Words words(canvas.exhibit, language.tag);
    const Phrase invite = words("attract.invite", {{"count", canvas.exhibit.timings.visit_minutes}});
    // An invitation names its language, so one borrowed from the fallback would mislead.
    return {.id = "invitation:" + language.tag,
            .action = action::SetLanguage{language.tag},
            .label = {invite.language == language.tag ? invite : words.literal(language.name)}};
}

Box gold_invitation(const Canvas& canvas) {
    const Words& words = canvas.words;
    Identity identity = invitation_in(canvas, words.language());
    identity.suggested = true;
    const Box lines =
        column({text(words("attract.touch"), {.size = TypeSize::title, .ink = Ink::ebony, .bold = true}),
                text(words("attract.length", {{"count", canvas.exhibit.timings.visit_minutes}}),
                     {.size = TypeSize::label, .ink = Ink::ebony, .bold = true})},
               0);
    return row({picture("icons/touch", {84, 100}), lines})
        .padded(space::wide * 1.5F, space::tight)
        .on(Shape::gold)
        .known_as(std::move(identity))
        .shrunk();
}

} // namespace

Box invitations(const Canvas& canvas, std::size_t language, bool gold_above) {
    const std::vector<Language>& languages = canvas.exhibit.languages;
    Boxes others;
    const std::size_t shown = languages_in_front(canvas.exhibit);
    // A later language, when its turn comes, stands above all of those.
    const bool is_in_front = language < shown;
    for (std::size_t offset = is_in_front ? 1 : 0; offset < shown; ++offset) {
        const Identity identity =
            invitation_in(canvas, languages[((is_in_front ? language : 0) + offset) % shown]);
        others.push_back(text(identity.label.front(), {.size = TypeSize::small})
                             .padded(space::gap, 4)
                             .on(Shape::plaque)
                             .known_as(identity));
    }
    Button globe = languages_button(canvas.words);
    // If the menu lists them all, waking is all that this button need do.
    if (shown == languages.size())
        globe.action = action::Stay{};
    const Box gold =
        row({quiet_button(canvas, globe, IconPlace::above).unwrapped(), gold_invitation(canvas).growing(),
             quiet_button(canvas, access_button(canvas.words), IconPlace::above).unwrapped()});
    const Box in_a_row = even_row(others).at_most(460.F * others.size());
    const Box rest =
        full_or_brief(others.size() == 4 ? wide_or_narrow(in_a_row, grid(others, 2)) : in_a_row, {});
    return column({gold_above ? gold : rest, gold_above ? rest : gold}, space::gap + space::tight);
}

} // namespace senet
