// The throwing tray, and the picture of the sticks' odds.
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

std::string stick_art(bool pale) {
    return pale ? "pieces/stick-pale" : "pieces/stick-black";
}

/// A number from -1 to 1 that depends only on its arguments, to scatter the sticks.
float scatter(unsigned faces, int stick) {
    return static_cast<float>(Random(faces * 8ULL + stick).fraction() * 2 - 1);
}

/// The width of the tray's art, in which its contents are measured.
constexpr float tray_width = 576;

/// `flight` runs from 0 to 1 while they are in the air.
void draw_sticks(Canvas& canvas, Rect tray, unsigned faces, float flight) {
    const float unit = tray.w / tray_width;
    for (int stick = 0; stick < stick_count; ++stick) {
        // Each lands a little after the last, turning over about its long axis on the way.
        const float part = std::clamp(flight * 1.25F - 0.08F * stick, 0.F, 1.F);
        const float spin = std::cos((1 - part) * (1 - part) * half_turn * (4 + stick));
        const bool pale = ((faces >> stick & 1U) != 0) == (spin >= 0);
        const float height = part < 0.8F ? 70 * arch(part / 0.8F) : 9 * arch((part - 0.8F) / 0.2F);
        const float sway = scatter(faces, stick + 4) * arch(part);
        const Point centre{tray.x + (68 + 74 * stick + 26 * sway) * unit,
                           tray.centre().y + (3 * scatter(faces, stick + 2) - height) * unit};
        canvas.add(around(centre, 33 * unit, 165 * unit))
            .showing(stick_art(pale))
            .posed({.angle = 0.11F * scatter(faces, stick) + 0.9F * sway,
                    .scale_x = std::max(0.2F, std::abs(spin)) * (1 + height / 400),
                    .scale_y = 1 + height / 400});
    }
}

void draw_die(Canvas& canvas, Rect tray, int face, float flight) {
    const float unit = tray.w / tray_width;
    const float left = (1 - flight) * (1 - flight);
    const int shown = (face - 1 + static_cast<int>(left * 7) * 5) % 6 + 1;
    const float height = 60 * (1 - flight) * std::abs(std::sin(flight * 3 * half_turn));
    canvas
        .add(around({tray.x + (180 - 90 * left) * unit, tray.centre().y - height * unit}, 150 * unit,
                    150 * unit))
        .showing("pieces/die-" + std::to_string(shown))
        .posed({.angle = -left * 3 * half_turn});
}

bool is_tossing(const LiveBoard& table) {
    return table.playing() && table.timeline().beat()->kind == Beat::Kind::toss;
}

void draw_thrower(Canvas& canvas, const LiveBoard& table, Rect tray) {
    const Toss toss =
        is_tossing(table) ? table.timeline().beat()->toss : table.toss().value_or(Toss{2, 0b0101});
    const float flight = is_tossing(table) && !canvas.aids.reduced_motion ? table.timeline().progress() : 1;
    if (table.thrower() == Thrower::sticks)
        draw_sticks(canvas, tray, toss.pale_faces, flight);
    else
        draw_die(canvas, tray, toss.value, flight);
}

void draw_entry(Canvas& canvas, Rect tray, Thrower thrower) {
    const int faces = thrower == Thrower::die ? 6 : 5;
    for (int index = 0; index < faces; ++index) {
        const int face = thrower == Thrower::die ? index + 1 : all_throws.at(index);
        const std::string number = std::to_string(face);
        wide_button(
            canvas, tray.inset(-2, -2).cell(index, 3, 2, 2),
            {"value:" + number, canvas.words.literal(number), "", {Verb::enter_throw, face}, Tone::gold}, 56)
            .rank = Rank::first;
    }
    canvas.suggest("value:1");
}

/// The tray as the thing to do: the sticks, a word, and a hand that points at it.
Item& draw_gold_tray(Canvas& canvas, const LiveBoard& table, Rect tray, const std::string& id, Phrase word) {
    canvas.add(tray).shaped(Shape::gold);
    canvas.add(tray.part(16, 14, 326, 178)).shaped(Shape::tile, "cedar");
    draw_thrower(canvas, table, tray);
    draw_pointer(canvas, {tray.x + 446, tray.y + 92}, table);
    canvas.suggest(id);
    return canvas.add(tray).named(id).saying(std::move(word), {.size = 50, .ink = "ebony", .bold = true},
                                             {346, 14, 218, 76});
}

} // namespace

void draw_small_throw(Canvas& canvas, const LiveBoard& table, Rect area) {
    canvas.add(area).showing("ornament/tray", Fit::stretch);
    draw_thrower(canvas, table, area);
    if (is_tossing(table) || !table.toss())
        return;
    const float side = area.h * 0.66F;
    const Rect coin = around({area.x + area.w * 0.785F, area.centre().y}, side, side);
    canvas.add(coin)
        .shaped(Shape::coin)
        .saying(canvas.words.literal(std::to_string(table.toss()->value)),
                {.size = side * 0.76F, .ink = "ebony", .bold = true, .grows = false});
    if (table.toss()->value == void_face)
        canvas.add(coin.part(side * 0.72F, -side * 0.1F, side * 0.4F, side * 0.4F)).showing("states/refused");
}

void draw_tray(Canvas& canvas, const LiveBoard& table, TrayUse use) {
    const Rect tray = canvas.pick({672, 856, tray_width, 206}, {252, 1290, tray_width, 206});
    const std::size_t start = canvas.mark();
    if (use == TrayUse::enter) {
        draw_entry(canvas, tray, table.thrower());
    } else if (use == TrayUse::throw_it) {
        draw_gold_tray(canvas, table, tray, "throw", canvas.words("match.throw"))
            .labelled({canvas.words("say.throw." + name_of(table.thrower()))})
            .doing({Verb::throw_now}, Rank::first);
    } else if (use == TrayUse::go_on) {
        draw_gold_tray(canvas, table, tray, "continue", canvas.words("bar.next"))
            .doing({Verb::next}, Rank::first);
    } else {
        draw_small_throw(canvas, table, tray);
        canvas.add(tray)
            .named("throw")
            .labelled({table.toss() && !is_tossing(table)
                           ? canvas.words("say.pending", {{"count", table.toss()->value}})
                           : canvas.words("setup." + name_of(table.thrower()))})
            .doing({Verb::throw_now}, Rank::last);
    }
    canvas.fix(start);
}

void draw_odds(Canvas& canvas, Rect area) {
    canvas.add(area).named("odds").shaped(Shape::plaque).labelled({canvas.words("say.odds")}).announce();
    const std::size_t start = canvas.mark();
    for (std::size_t index = 0; index < all_throws.size(); ++index) {
        const Throw value = all_throws.at(index);
        const Rect column = area.inset(16, 14).cell(static_cast<int>(index), 5, 1, 10);
        // Each way of falling is one brick, so the likelier throws pile higher.
        const float brick = (column.h - 112) / 6;
        int ways = 0;
        for (unsigned faces = 0; faces < 1U << stick_count; ++faces) {
            if (value_of_sticks(faces) != value)
                continue;
            const Rect rect =
                column.part(column.w * 0.12F, column.h - 112 - ++ways * brick, column.w * 0.76F, brick - 5);
            canvas.add(rect).shaped(Shape::tile, "cedar");
            for (int stick = 0; stick < stick_count; ++stick)
                canvas
                    .add(around(rect.inset(rect.w * 0.1F, 0).cell(stick, stick_count, 1, 0).centre(), 30,
                                rect.h - 8))
                    .showing(stick_art((faces >> stick & 1U) != 0), Fit::stretch);
        }
        canvas.add(around({column.centre().x, column.bottom() - 80}, 58, 58))
            .shaped(Shape::coin)
            .saying(canvas.words.literal(std::to_string(value)),
                    {.size = 40, .ink = "ebony", .bold = true, .grows = false});
        canvas.add(column.part(0, column.h - 44, column.w, 46))
            .saying(canvas.words("lessons.odds", {{"ways", ways}}), {.size = 32});
    }
    canvas.fix(start);
}

} // namespace senet
