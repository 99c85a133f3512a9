#include "kiosk/exhibit/screens/result/ending_scene.hpp"

#include "engine/play/random.hpp"
#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/screens/match/match_header.hpp"
#include "kiosk/exhibit/ui/layout/figures.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

// Places in the painting, in its own coordinates.
constexpr Size painting{1920, 804};
constexpr Point deck{1326, 672};
constexpr Point quay{290, 690};
constexpr Rect open_sky{858, 84, 820, 250};
constexpr Rect sky_and_sun{850, 80, 1040, 390};
constexpr Rect night_side{36, 86, 440, 524};
constexpr Rect palm_side{1590, 480, 300, 310};

void draw_pieces(Canvas& canvas, const Placement& at, const Match& match, const Ending& ending,
                 float celebrated) {
    std::vector<Side> sailing;
    std::vector<Side> waiting;
    for (const Side side : both_sides) {
        // After a draw, whatever has passed the gate shares the boat.
        const int aboard = ending.result.winner == side ? match.pieces()
                           : ending.result.winner       ? 0
                                                        : match.borne_off(side);
        sailing.insert(sailing.end(), aboard, side);
        waiting.insert(waiting.end(), ending.result.winner == side ? 0 : count(match.position().of(side)),
                       side);
    }
    const auto stand = [&](const std::vector<Side>& pieces, Point middle, float width, float tallest,
                           float leap) {
        const float count = static_cast<float>(pieces.size());
        const float pitch = std::min(width / count, tallest * 0.62F);
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const float aside = static_cast<float>(index) - (count - 1) / 2;
            const float size = std::min(tallest * (1 - 0.14F * std::floor(std::abs(aside))), pitch * 2.1F);
            const float lift = leap * arch(std::fmod(celebrated * 4 + 0.2F * std::abs(aside), 1.F));
            canvas.add(at({middle.x + aside * pitch - size / 2, middle.y - size * 0.94F - lift, size, size}))
                .showing(body_art(pieces[index]));
        }
    };
    stand(sailing, deck, 470, 210, celebrated < 1 ? 20 : 0);
    stand(waiting, quay, 360, 96, 0);
}

// Few, and in the sky only: each costs a patch of every frame.
void draw_petals(Canvas& canvas, const Placement& at, float celebrated) {
    constexpr std::array petals{"states/petal-1", "states/petal-2", "states/petal-3"};
    Random random(7);
    const auto any = [&random] { return static_cast<float>(random.fraction()); };
    for (std::size_t petal = 0; petal < 14; ++petal) {
        const float x = 900 + 850 * any();
        const float part = (celebrated - 0.35F * any()) / 0.65F;
        const float twist = 4 + 5 * any();
        if (part > 0 && part < 1)
            canvas.add(at(around({x + 36 * std::sin(part * twist), 330 + 300 * part}, 44, 44)))
                .showing(petals.at(petal % petals.size()))
                .posed({.opacity = std::min(1.F, 3 * arch(part)), .angle = part * twist});
    }
    canvas.keep_moving();
}

Inset farewell(const Canvas& canvas, const Ending& ending) {
    if (ending.rival == nullptr)
        return {};
    const Box face = portrait(canvas.words, *ending.rival, Mood::pleased, 120);
    const auto remark = [&](const TextStyle& style) {
        return text(ending.farewell.in(canvas.words), style)
            .known_as({.id = "remark", .announced = !canvas.aids.brief});
    };
    const Box bubble = remark({.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
                           .padded(space::gap, space::gap)
                           .on(Shape::paper);
    return {.place = night_side,
            .on_painting = first_that_fits({column({face.growing(), bubble}, space::tight), face}),
            .apart = speaking(face, remark({.italic = true, .align = Align::start}))};
}

Inset take_home(const Canvas& canvas) {
    if (canvas.exhibit.take_home_link.empty())
        return {};
    const Box code = qr_code(canvas.exhibit.take_home_link, extent::tile);
    const Box words = text(canvas.words("result.take-home"), {.size = TypeSize::small, .ink = Ink::ebony});
    const auto on_paper = [&](const Box& both) {
        return first_that_fits({both.padded(space::tight, space::tight).on(Shape::paper), code});
    };
    return {.place = palm_side,
            .on_painting = on_paper(column({code, words}, 4)).shrunk(Align::end),
            .apart = on_paper(row({words, code})).shrunk()};
}

} // namespace

Box ending_scene(const Canvas& canvas, const Match& match, const Ending& ending, float celebrated) {
    const float shown = ending.happy && !canvas.aids.reduced_motion ? celebrated : 1;
    const auto paint = [&match, &ending, shown](Canvas& on, Rect whole) {
        const Identity described{
            .id = "scene", .label = {on.words("result.scene")}, .announced = !on.aids.brief};
        picture("scenes/ending", {}, Fit::stretch).known_as(described).place(on, whole);
        draw_pieces(on, {whole, painting}, match, ending, shown);
        if (shown < 1)
            draw_petals(on, {whole, painting}, shown);
    };
    const auto verdict = [&ending, &words = canvas.words](TypeSize size, Ink title_ink, Ink ink) {
        return column(
            {text(ending.title.in(words), {.size = size, .ink = title_ink, .bold = true}).announced("title"),
             text(ending.reason(words), {.size = TypeSize::instruction, .ink = ink}).announced("narration")},
            0);
    };
    return tableau_box(canvas,
                       {.size = painting,
                        .paint = paint,
                        .caption = verdict,
                        .largest_title = ending.has_short_title ? TypeSize::display : TypeSize::heading,
                        .pale_part = open_sky,
                        .panel_part = sky_and_sun,
                        .leading = farewell(canvas, ending),
                        .trailing = take_home(canvas)});
}

} // namespace senet
