#include "kiosk/app/screens/ending_scene.hpp"

#include "engine/play/random.hpp"
#include "kiosk/app/board/geometry.hpp"
#include "kiosk/app/screens/match_header.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"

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

/// From the painting's coordinates to the screen's.
struct Placement {
    Rect whole;

    float scale() const { return whole.w / painting.w; }
    Rect operator()(Rect part) const {
        return whole.part(part.x * scale(), part.y * scale(), part.w * scale(), part.h * scale());
    }
};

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

Box verdict(const Words& words, const Ending& ending, TypeSize size, Ink title_ink, Ink ink) {
    return column(
        {text(ending.title.in(words), {.size = size, .ink = title_ink, .bold = true}).announced("title"),
         text(ending.reason(words), {.size = TypeSize::instruction, .ink = ink}).announced("narration")},
        0);
}

Box farewell(const Canvas& canvas, const Ending& ending, bool beside) {
    if (ending.rival == nullptr)
        return {};
    const Words& words = canvas.words;
    const Box face = portrait(words, *ending.rival, Mood::pleased, 120);
    const Identity remark{.id = "remark", .announced = !canvas.aids.brief};
    if (beside)
        return speaking(
            face, text(ending.farewell.in(words), {.italic = true, .align = Align::start}).known_as(remark));
    const Box bubble =
        text(ending.farewell.in(words), {.size = TypeSize::label, .ink = Ink::ebony, .italic = true})
            .known_as(remark)
            .padded(space::gap, space::gap)
            .on(Shape::paper);
    return first_that_fits({column({face.growing(), bubble}, space::tight), face});
}

Box take_home(const Canvas& canvas, bool beside) {
    const std::string& link = canvas.exhibit.take_home_link;
    if (link.empty())
        return {};
    const Box code = drawing({190, 190}, [link](Canvas& on, Rect rect) {
                         on.add(largest_within(rect, 1)).shaped(Shape::code).look.data = link;
                     }).named("qr");
    const Box words = text(canvas.words("result.take-home"), {.size = TypeSize::small, .ink = Ink::ebony});
    const Box both = beside ? row({words, code}) : column({code, words}, 4);
    return first_that_fits({both.padded(space::tight, space::tight).on(Shape::paper), code})
        .shrunk(beside ? Align::centre : Align::end);
}

} // namespace

Box ending_scene(const Canvas& canvas, const Match& match, const Ending& ending, float celebrated) {
    const Words& words = canvas.words;
    const float shown = ending.happy && !canvas.aids.reduced_motion ? celebrated : 1;
    const auto paint = [&match, &ending, shown](Canvas& on, Rect rect) {
        const Placement at{largest_within(rect, painting.w / painting.h)};
        const Identity described{
            .id = "scene", .label = {on.words("result.scene")}, .announced = !on.aids.brief};
        picture("scenes/ending", {}, Fit::stretch).known_as(described).place(on, at.whole);
        draw_pieces(on, at, match, ending, shown);
        if (shown < 1)
            draw_petals(on, at, shown);
        return at;
    };

    const TypeSize title_size =
        ending.has_short_title && !canvas.sizes.portrait ? TypeSize::display : TypeSize::heading;
    if (canvas.aids.large_text && !canvas.sizes.portrait) {
        const Box scene = drawing({0, 160}, [paint](Canvas& on, Rect rect) { paint(on, rect); });
        return column(
            {verdict(words, ending, title_size, Ink::text, Ink::text),
             row({farewell(canvas, ending, true).at_most(700), scene.growing(), take_home(canvas, true)})
                 .growing()
                 .optional()},
            space::tight);
    }
    if (canvas.sizes.portrait) {
        const float width = canvas.sizes.stage.w - 2 * space::margin;
        return column({verdict(words, ending, TypeSize::heading, Ink::text, Ink::text).padded(0, space::gap),
                       drawing({0, width * painting.h / painting.w},
                               [paint](Canvas& on, Rect rect) { paint(on, rect); }),
                       take_home(canvas, true).optional(), farewell(canvas, ending, true).optional()},
                      space::wide);
    }
    return drawing({900, 500}, [&ending, paint, title_size](Canvas& on, Rect rect) {
        const Placement at = paint(on, rect);
        const auto words_at = [&](TypeSize size) {
            return verdict(on.words, ending, size, Ink::heading, Ink::ebony);
        };
        // Words stand on the painted sky where they fit, and on a panel where they do not or must be plainer.
        const Box large = words_at(title_size);
        const Box usual = words_at(TypeSize::heading);
        if (!on.aids.high_contrast && on.exhibit.colours == on.exhibit.staff_colours &&
            usual.fits(on, at(open_sky).size()))
            first_that_fits({large, usual}).place(on, at(open_sky));
        else
            first_that_fits({usual, words_at(TypeSize::title)})
                .padded(space::gap, space::tight)
                .on(Shape::paper)
                .shrunk(Align::centre, Align::start)
                .place(on, {at(sky_and_sun).x, rect.y, rect.right() - at(sky_and_sun).x,
                            at(sky_and_sun).bottom() - rect.y});
        const Rect left = at(night_side);
        const float edge = std::min(left.x, rect.x + space::gap);
        farewell(on, ending, false).place(on, {edge, left.y, left.right() - edge, left.h});
        take_home(on, false).unmirrored().place(on, at(palm_side));
    });
}

} // namespace senet
