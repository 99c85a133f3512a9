#include "kiosk/app/screens/invitation_view.hpp"

namespace senet {
namespace {

/// With more languages than these beside the gold one, they take turns.
constexpr std::size_t most_others = 8;
constexpr float row_height = 160;

Item& invitation(Canvas& canvas, Rect rect, const Language& language) {
    const Words words(canvas.exhibit, language.tag);
    const Phrase invite = words("attract.invite", {{"count", canvas.exhibit.timings.visit_minutes}});
    // An invitation names its language, so one borrowed from the fallback would mislead.
    return canvas.add(rect)
        .named("invitation:" + language.tag)
        .labelled({invite.language == language.tag ? invite : words.literal(language.name)})
        .doing({Verb::set_language, 0, language.tag});
}

void draw_gold(Canvas& canvas, Rect button) {
    canvas.add(button).shaped(Shape::gold).showing("icons/touch", {30, 14, 90, 110});
    canvas.add(button.part(126, 10, 450, 72))
        .saying(canvas.words("attract.touch"), {.size = 56, .ink = "ebony", .bold = true});
    canvas.add(button.part(126, 78, 450, 48))
        .saying(canvas.words("attract.length", {{"count", canvas.exhibit.timings.visit_minutes}}),
                {.size = 36, .ink = "ebony", .bold = true});
    invitation(canvas, button, canvas.words.language()).titled = true;
}

void draw_others(Canvas& canvas, std::size_t speaker, float top) {
    const std::vector<Language>& languages = canvas.exhibit.languages;
    const int others = static_cast<int>(std::min(languages.size() - 1, most_others));
    for (int place = 0; place < others; ++place) {
        const bool left = place % 2 == 0;
        const int on_this_side = (others + (left ? 1 : 0)) / 2;
        const Rect side = canvas.pick({left ? 124.F : 1280.F, top, 516, row_height},
                                      {left ? 20.F : 546.F, top + row_height, 514, row_height});
        const int columns = on_this_side > 2 ? 2 : 1;
        const Rect rect =
            on_this_side == 1 ? side.inset(0, row_height / 4) : side.cell(place / 2, columns, 2, 0);
        canvas.add(rect.inset(3, 2)).shaped(Shape::tile, "night");
        Item& item = invitation(canvas, rect, languages[(speaker + 1 + place) % languages.size()]);
        item.saying(item.label.front(), {.size = 34}, {8, 2, rect.w - 16, rect.h - 4});
    }
}

void draw_corner(Canvas& canvas, Point corner, const std::string& id, const char* icon, Verb verb) {
    canvas.add({corner.x, corner.y, 92, 104})
        .named(id)
        .shaped(Shape::button)
        .showing(icon, {14, 20, 64, 64})
        .tinted("gold")
        .labelled({canvas.words("bar." + id)})
        .doing({verb});
}

} // namespace

void draw_invitations(Canvas& canvas, std::size_t speaker, float top) {
    const float width = canvas.staging.stage.w;
    draw_gold(canvas, {width / 2 - 300, top + 12, 600, 136});
    draw_others(canvas, speaker, top);
    const float low = top + canvas.pick(28.F, 2 * row_height + 14);
    // The menu lists the languages, so waking is all that the first of these need do.
    draw_corner(canvas, {14, low}, "language", "icons/language", Verb::stay);
    draw_corner(canvas, {width - 106, low}, "access", "icons/accessibility", Verb::open_access);
}

} // namespace senet
