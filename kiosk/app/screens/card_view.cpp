#include "kiosk/app/screens/card_view.hpp"

namespace senet {

void draw_card(Canvas& canvas, const Card& card, Rect area) {
    canvas.add(area).shaped(Shape::paper);
    const Rect inner = area.inset(36, 30);
    const bool large = canvas.aids.large_text;
    Rect picture = canvas.pick(inner.part(0, 0, large ? 620 : 860, inner.h),
                               inner.part(0, 0, inner.w, large ? 480 : 640));
    const Rect words = canvas.pick(inner.part(picture.w + 40, 0, inner.w - picture.w - 40, inner.h),
                                   inner.part(0, picture.h + 10, inner.w, inner.h - picture.h - 10));

    for (const auto& [id, key] : {std::pair{"credit", &card.credit}, std::pair{"caption", &card.caption}}) {
        if (key->empty())
            continue;
        const float height = large ? 104 : 80;
        picture.h -= height;
        canvas.add({picture.x, picture.bottom(), picture.w, height})
            .named(id)
            .saying(canvas.words(*key), {.size = 30, .ink = "ebony"});
    }
    canvas.add(picture).named("picture").showing(card.picture);

    const float title_height = 170;
    canvas.add(words.part(0, 0, words.w, title_height))
        .named("title")
        .saying(canvas.words(card.title), {.size = 60, .ink = "lapis", .bold = true, .align = Align::start})
        .announce();
    canvas.add(words.part(0, title_height, words.w, words.h - title_height))
        .named("narration")
        .saying(canvas.words(card.text), {.size = 46, .ink = "ebony", .align = Align::start, .at_top = true})
        .announce();
}

} // namespace senet
