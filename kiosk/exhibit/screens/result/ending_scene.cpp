#include "kiosk/exhibit/screens/result/ending_scene.hpp"

#include "engine/play/random.hpp"
#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/portrait.hpp"
#include "kiosk/exhibit/ui/layout/figures.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

/// A painting of the scene, and places in its own coordinates.
struct Painting {
    const char* art;
    Size size;
    /// Where the winner's pieces stand, and the loser's.
    Point deck;
    Point quay;
    float waiting_height;
};

constexpr Painting wide_painting{"scenes/ending", {1920, 804}, {1326, 672}, {290, 690}, 96};
constexpr Painting tall_painting{"scenes/ending-upright", {1100, 1000}, {506, 868}, {290, 456}, 170};

// Places in the wide one.
constexpr Rect open_sky{858, 84, 820, 250};
constexpr Rect sky_and_sun{850, 80, 1040, 390};
constexpr Rect night_side{36, 86, 440, 524};
constexpr Rect palm_side{1590, 476, 322, 326};

void draw_pieces(Canvas& canvas, const Placement& at, const Painting& painting, const Match& match,
                 const Ending& ending, float celebrated) {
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
    stand(sailing, painting.deck, 470, 210, celebrated < 1 ? 20 : 0);
    stand(waiting, painting.quay, 360, painting.waiting_height, 0);
}

// Few, and in the sky only: each costs a patch of every frame.
void draw_petals(Canvas& canvas, const Placement& at, Point deck, float celebrated) {
    constexpr std::array petals{"states/petal-1", "states/petal-2", "states/petal-3"};
    Random random(7);
    const auto any = [&random] { return static_cast<float>(random.fraction()); };
    for (std::size_t petal = 0; petal < 14; ++petal) {
        const float x = deck.x - 425 + 850 * any();
        const float part = (celebrated - 0.35F * any()) / 0.65F;
        const float twist = 4 + 5 * any();
        if (part > 0 && part < 1)
            canvas.add(at(around({x + 36 * std::sin(part * twist), deck.y - 340 + 300 * part}, 44, 44)))
                .showing(petals.at(petal % petals.size()))
                .posed({.opacity = std::min(1.F, 3 * arch(part)), .angle = part * twist});
    }
    canvas.keep_moving();
}

Inset to_friends(const Canvas& canvas, const Ending& ending) {
    const Side reader = ending.result.winner.value_or(Side::cones);
    Boxes remarks;
    Boxes under_pieces;
    for (const Side side : {rival_of(reader), reader}) {
        const Box words = text(ending.to_friends.at(index_of(side)).in(canvas.words),
                               {.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
                              .known_as({.id = "remark:" + name_of(side), .announced = !canvas.aids.brief});
        const Box piece = picture(body_art(side), {extent::icon, extent::icon});
        const auto on_paper = [&](const Box& both) {
            const Box paper = both.padded(space::gap, space::tight).on(Shape::paper);
            return (ending.across_table && side != reader ? paper.turned() : paper).growing();
        };
        remarks.push_back(on_paper(row({piece.optional(), words.growing()}, space::tight)));
        under_pieces.push_back(on_paper(column({piece.growing(), words}, 0)));
    }
    return {.place = night_side,
            .on_painting = first_that_fits({column(under_pieces), column(remarks)}),
            .apart = wide_or_narrow(column(remarks), row(remarks))};
}

Inset farewell(const Canvas& canvas, const Ending& ending) {
    if (ending.rival == nullptr)
        return to_friends(canvas, ending);
    const Box face = portrait(canvas.words, *ending.rival, Mood::pleased, 120);
    const auto remark = [&](const TextStyle& style) {
        return text(ending.farewell.in(canvas.words), style)
            .known_as({.id = "remark", .announced = !canvas.aids.brief});
    };
    const Box bubble = remark({.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
                           .padded(space::gap, space::gap)
                           .on(Shape::paper);
    return {.place = night_side,
            .on_painting = first_that_fits({column({bubble, face.growing()}, space::tight), face}),
            .apart = speaking(face, remark({.italic = true, .align = Align::start}))};
}

Inset take_home(const Canvas& canvas) {
    if (canvas.exhibit.take_home_link.empty())
        return {};
    const Box code = qr_code(canvas.exhibit.take_home_link, extent::tile);
    const Box words = text(canvas.words("result.take-home"), {.size = TypeSize::small, .ink = Ink::ebony})
                          .known_as({.id = "take-home", .announced = !canvas.aids.brief});
    const auto on_paper = [](const Box& both) {
        return both.padded(space::tight, space::tight).on(Shape::paper);
    };
    const Box beside = on_paper(row({words, code})).shrunk();
    const Box below = on_paper(column({code, words}, 4));
    return {.place = palm_side,
            .on_painting =
                first_that_fits({below.shrunk(Align::end, Align::end), code.shrunk(Align::end, Align::end)}),
            .apart = wide_or_narrow(first_that_fits({beside, below.shrunk(), code.shrunk()}), beside)};
}

} // namespace

Box ending_scene(const Canvas& canvas, const Match& match, const Ending& ending, float celebrated) {
    const float shown = ending.happy && !canvas.aids.reduced_motion ? celebrated : 1;
    const auto paint = [&match, &ending, shown](Canvas& on, Rect whole, const Painting& painting) {
        const Identity described{
            .id = "scene",
            .label = {on.words(ending.result.winner ? "result.scene" : "result.scene-of-draw")},
            .announced = !on.aids.brief};
        picture(painting.art, {}, Fit::stretch).known_as(described).place(on, whole);
        draw_pieces(on, {whole, painting.size}, painting, match, ending, shown);
        if (shown < 1)
            draw_petals(on, {whole, painting.size}, painting.deck, shown);
    };
    const auto verdict = [&ending, &words = canvas.words](TypeSize size, Ink title_ink, Ink ink) {
        const Phrase rules = ending.rules_name.empty() ? Phrase{} : words(ending.rules_name);
        return column(
            {text(rules, {.size = TypeSize::label, .ink = ink, .italic = true}).announced("rules-name"),
             text(ending.title.in(words), {.size = size, .ink = title_ink, .bold = true}).announced("title"),
             text(ending.reason(words), {.size = TypeSize::instruction, .ink = ink}).announced("narration")},
            0);
    };
    const Tableau tableau{.size = wide_painting.size,
                          .paint = [paint](Canvas& on, Rect whole) { paint(on, whole, wide_painting); },
                          .caption = verdict,
                          .largest_title = ending.has_short_title ? TypeSize::display : TypeSize::heading,
                          .pale_part = open_sky,
                          .panel_part = sky_and_sun,
                          .leading = farewell(canvas, ending),
                          .trailing = take_home(canvas)};
    // Whichever painting covers more of the room that the words leave.
    const Box filling = drawing({0, extent::tile}, [paint](Canvas& on, Rect room) {
        const Rect wide = largest_within(room, wide_painting.size.w / wide_painting.size.h);
        const Rect tall = largest_within(room, tall_painting.size.w / tall_painting.size.h);
        if (tall.w * tall.h > wide.w * wide.h)
            paint(on, tall, tall_painting);
        else
            paint(on, wide, wide_painting);
    });
    const Box told = column(
        {verdict(TypeSize::heading, Ink::text, Ink::text), tableau.leading.apart.optional()}, space::tight);
    const Box beside = first_that_fits({grid({filling, told}, 2), told});
    return wide_or_narrow(full_or_brief(tableau_box(canvas, tableau), beside),
                          column({filling.growing(), verdict(TypeSize::heading, Ink::text, Ink::text),
                                  tableau.leading.apart.optional(), tableau.trailing.apart.optional()},
                                 space::tight));
}

} // namespace senet
