#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

constexpr float frieze_height = 66;

std::string_view ink_on(Tone tone) {
    if (tone == Tone::off)
        return "muted";
    return tone == Tone::plain ? "ivory" : "ebony";
}

std::string_view icon_ink_on(Tone tone) {
    return tone == Tone::plain ? "gold" : ink_on(tone);
}

Item& button_base(Canvas& canvas, Rect rect, const Button& button) {
    constexpr std::array shapes{Shape::button, Shape::gold, Shape::chosen, Shape::plaque};
    Item& item = canvas.add(rect).named(button.id).shaped(shapes[static_cast<std::size_t>(button.tone)]);
    if (button.tone != Tone::off)
        item.doing(button.action);
    if (button.tone == Tone::gold)
        canvas.suggest(button.id);
    if (button.tone == Tone::chosen)
        item.labelled({button.text, canvas.words("say.chosen")});
    return item;
}

void draw_frieze(Canvas& canvas, float y, float drift, bool upside_down) {
    const Rect screen = canvas.staging.screen;
    constexpr float period = 320;
    canvas.add_fixed({screen.x - period + std::fmod(drift, period), y, screen.w + period, frieze_height})
        .showing("ornament/frieze", {0, 0, period, frieze_height}, Fit::repeat)
        .posed({.scale_y = upside_down ? -1.F : 1.F});
}

} // namespace

void draw_sky(Canvas& canvas, float drift) {
    const Rect screen = canvas.staging.screen;
    canvas.add_fixed(screen).shaped(Shape::sky);
    const float above = -screen.y;
    if (!canvas.aids.large_text || above >= frieze_height || canvas.portrait())
        draw_frieze(canvas, screen.y, drift, false);
    if (above > 170)
        canvas.add_fixed(around({canvas.staging.stage.w / 2, screen.y / 2 + 66}, 950, 110))
            .showing("ornament/winged-sun");
    if (const float below = screen.bottom() - canvas.staging.stage.h; below >= frieze_height)
        draw_frieze(canvas, screen.bottom() - frieze_height, drift, true);
}

void draw_lotus(Canvas& canvas, Point foot, float height) {
    const float inwards = foot.x < canvas.staging.stage.w / 2 ? 1 : -1;
    const auto clump = [&](float x, float tall) {
        canvas.add_fixed({x - tall / 3, foot.y - tall, tall * 2 / 3, tall}).showing("ornament/lotus");
    };
    clump(foot.x, height);
    clump(foot.x + inwards * height * 0.5F, height * 0.68F);
}

void draw_garden(Canvas& canvas, Point foot, float height) {
    // The stars are too light to lie behind words, so they keep to the lotuses' corners.
    constexpr Rect tile{0, 0, 128, 120};
    const float width = tile.w * std::floor((foot.x + height * 0.75F) / tile.w);
    const float tall = tile.h * std::floor(height / tile.h);
    const float stage = canvas.staging.stage.w;
    if (!canvas.aids.high_contrast)
        for (const float x : {0.F, stage - width})
            canvas.add_fixed({x, foot.y - tall, width, tall})
                .showing("ornament/stars", tile, Fit::repeat)
                .tinted("star");
    for (const float x : {foot.x, stage - foot.x})
        draw_lotus(canvas, {x, foot.y}, height);
}

void draw_heading(Canvas& canvas, Phrase title, Phrase line) {
    const Rect area = body(canvas);
    draw_garden(canvas, {area.x + 100, area.y - 14}, canvas.pick(250.F, 230.F));
    canvas.add(canvas.pick({400, 100, 1120, 130}, {40, 130, 1000, 150}))
        .named("title")
        .saying(std::move(title), {.size = 80, .ink = "gold", .bold = true})
        .announce();
    canvas.add(canvas.pick({400, 226, 1120, 120}, {40, 270, 1000, 130}))
        .named("subtitle")
        .saying(std::move(line), {.size = 42})
        .announce();
}

Item& draw_title(Canvas& canvas, Rect rect) {
    return canvas.add(rect).saying(
        canvas.words("title.name"),
        {.size = rect.h * 1.05F, .ink = "gold", .bold = true, .grows = false, .letter_spacing = rect.h / 6});
}

Rect body(const Canvas& canvas) {
    return canvas.pick({98, 364, 1724, 544}, {30, 644, 1020, 780});
}

Rect sheet(const Canvas& canvas) {
    const float top = canvas.aids.large_text ? 16 : 84;
    return canvas.pick({98, top, 1724, 908 - top}, {30, 90, 1020, 1334});
}

Rect lead_slot(const Canvas& canvas, int index) {
    // The second holds the longest word, Language.
    constexpr std::array<Rect, 4> landscape{
        {{14, 924, 132, 140}, {154, 924, 194, 140}, {356, 924, 144, 140}, {508, 924, 156, 140}}};
    return canvas.pick(landscape.at(index), Rect{30, 1756, 1020, 140}.cell(index, 4, 1, 12));
}

Rect middle_slot(const Canvas& canvas) {
    return canvas.pick({680, 924, 560, 140}, {180, 1444, 720, 140});
}

Rect trail_slot(const Canvas& canvas, int index) {
    return canvas.pick({1256, 924, 650, 140}, {30, 1602, 1020, 140}).cell(index, 3, 1, 8);
}

Item& bar_button(Canvas& canvas, Rect rect, Button button) {
    return button_base(canvas, rect, button)
        .showing(std::move(button.art), around({rect.w / 2, rect.h * 0.33F}, 66, 66))
        .tinted(icon_ink_on(button.tone))
        .saying(std::move(button.text),
                {.size = 32, .ink = ink_on(button.tone), .bold = !canvas.aids.large_text},
                {5, rect.h - 64, rect.w - 10, 58});
}

Item& wide_button(Canvas& canvas, Rect rect, Button button, float size) {
    Item& item = button_base(canvas, rect, button)
                     .saying(std::move(button.text), {.size = size, .ink = ink_on(button.tone), .bold = true},
                             {16, 8, rect.w - 32, rect.h - 16});
    if (!button.art.empty()) {
        const float side = std::min(size * 1.5F, rect.h - 24);
        item.showing(std::move(button.art), {0, 0, side, side}).tinted(icon_ink_on(button.tone));
        item.look.art_leads_text = true;
    }
    return item;
}

void option_button(Canvas& canvas, Rect rect, Button button, Phrase detail) {
    // In a narrow button the words matter more than the picture.
    const float room = rect.w - (canvas.aids.large_text ? 262 : 236);
    const float side = room < 50 || button.art.empty() ? 0 : std::min(rect.h - 22, room);
    const Rect text{side + 20, 8, rect.w - side - 32, rect.h - 16};
    const bool detailed = !detail.shown.empty();
    const Type type{.size = rect.w < 400 ? 32.F : 38.F, .ink = ink_on(button.tone), .bold = true};

    Item& item = button_base(canvas, rect, button);
    item.saying(button.text, type, detailed ? text.part(0, 0, text.w, text.h * 0.54F) : text);
    if (side > 0)
        item.showing(std::move(button.art), {14, (rect.h - side) / 2, side, side});
    if (detailed) {
        item.label = item.spoken();
        item.label.insert(item.label.begin() + 1, detail);
        canvas.add(rect.part(text.x, text.y + text.h * 0.5F, text.w, text.h * 0.5F))
            .saying(std::move(detail), {.size = 30, .ink = type.ink});
    }
    if (button.tone == Tone::chosen)
        draw_tick(canvas, rect);
}

void draw_tick(Canvas& canvas, Rect rect) {
    canvas.add(rect.part(-10, -10, 52, 52)).showing("states/well-done");
}

void draw_language_button(Canvas& canvas, Rect rect) {
    bar_button(canvas, rect,
               {"language", canvas.words("bar.language"), "icons/language", {Verb::open_languages}});
}

void draw_language_choice(Canvas& canvas, Rect rect, const Language& language) {
    const bool chosen = &language == &canvas.words.language();
    wide_button(canvas, rect,
                {"language:" + language.tag,
                 Words(canvas.exhibit, language.tag).literal(language.name),
                 "",
                 {Verb::set_language, 0, language.tag},
                 chosen ? Tone::chosen : Tone::plain},
                42);
    if (chosen)
        draw_tick(canvas, rect);
}

void draw_access_button(Canvas& canvas, Rect rect) {
    bar_button(canvas, rect,
               {"access", canvas.words("bar.access"), "icons/accessibility", {Verb::open_access}});
}

void draw_back_button(Canvas& canvas, Rect rect, Tone tone) {
    bar_button(canvas, rect, {"back", canvas.words("bar.back"), "icons/back", {Verb::back}, tone});
}

void draw_bar(Canvas& canvas) {
    bar_button(canvas, lead_slot(canvas, 0), {"home", canvas.words("bar.home"), "icons/home", {Verb::home}});
    draw_language_button(canvas, lead_slot(canvas, 1));
    draw_access_button(canvas, lead_slot(canvas, 2));
}

void draw_pager(Canvas& canvas, int page, int pages) {
    if (pages < 2)
        return;
    const Rect slot = middle_slot(canvas);
    constexpr float width = 200;
    bar_button(canvas, slot.part(0, 0, width, slot.h),
               {"previous", canvas.words("bar.previous"), "icons/back", {Verb::page, -1}});
    canvas.add(slot.inset(width + 4, 0))
        .named("page")
        .saying(canvas.words("bar.page", {{"page", page + 1}, {"pages", pages}}), {.size = 34});
    bar_button(canvas, slot.part(slot.w - width, 0, width, slot.h),
               {"next", canvas.words("bar.next"), "icons/next", {Verb::page, 1}});
}

int pages_for(std::size_t things, int per_page) {
    return std::max(1, (static_cast<int>(things) + per_page - 1) / per_page);
}

int turned(int page, int by, int pages) {
    return ((page + by) % pages + pages) % pages;
}

} // namespace senet
