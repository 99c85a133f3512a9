#include "kiosk/exhibit/screens/ways/vignette.hpp"

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

/// The room between the two squares, as a part of a square's side.
constexpr float vignette_gap = 0.5F;

Box vignette_number(const Canvas& canvas, int number, TypeSize size) {
    return text(canvas.words.literal(std::to_string(number)),
                {.size = size, .ink = Ink::ebony, .bold = true});
}

/// As the square stands once the move is over.
void draw_vignette_square(Canvas& canvas, Rect rect, Square square, const Move& move) {
    const House* house = house_on(square);
    canvas.add(rect).showing(house != nullptr ? "pieces/square-house" : "pieces/square-light", Fit::stretch);
    const Rect figure = rect.part(rect.w * 0.26F, rect.h * 0.22F, rect.w * 0.74F, rect.h * 0.74F);
    if (const auto side = move.after.at(square))
        canvas.add(figure).showing(body_art(*side));
    else if (house != nullptr)
        canvas.add(figure.inset(rect.w * 0.08F, rect.h * 0.08F)).showing(house->sign);
    else if (square == move.from)
        canvas.add(figure).showing(ghost_art(move.side)).tinted(Ink::ebony);
    vignette_number(canvas, square, TypeSize::numeral)
        .shrunk(Align::start, Align::start)
        .place(canvas, rect.inset(rect.w * 0.06F, 0));
}

/// It fills the width of `rect`, along its middle.
void draw_vignette_arrow(Canvas& canvas, Rect rect, bool onwards, Ink ink) {
    constexpr std::array<Point, 7> outline{
        {{-0.42F, -0.11F}, {0, -0.11F}, {0, -0.33F}, {0.44F, 0}, {0, 0.33F}, {0, 0.11F}, {-0.42F, 0.11F}}};
    std::vector<Point> points;
    points.reserve(outline.size());
    for (const Point& point : outline)
        points.push_back(
            {rect.centre().x + (onwards ? point.x : -point.x) * rect.w, rect.centre().y + point.y * rect.w});
    canvas.add_path(Shape::polygon, ink, std::move(points));
}

void draw_vignette_move(Canvas& canvas, const std::array<Rect, 3>& places, const Ruling& ruling) {
    const auto& [first, between, second] = places;
    const Move& move = *ruling.move;
    const Event* capture = find(move.events, Event::Kind::captured);
    const bool guarded = ruling.obstacle && ruling.obstacle->reason == Refusal::Reason::safe_house;
    Square from = move.rest != move.landing ? move.landing : move.from;
    Square to = move.rest;
    if (capture != nullptr)
        from = capture->to;
    if (guarded)
        from = highest(move.after.of(rival_of(move.side)));
    if (move.is_lost_turn()) {
        from = highest(move.before.of(move.side));
        to = from.number + move.value.number;
    }
    draw_vignette_square(canvas, first, std::min(from, to), move);
    draw_vignette_square(canvas, second, std::max(from, to), move);

    if (guarded || move.is_lost_turn()) {
        canvas.add(around(between.centre(), between.w * 1.1F, between.w * 1.1F))
            .showing(guarded ? "states/shield" : "states/refused");
        return;
    }
    if (capture == nullptr) {
        draw_vignette_arrow(canvas, between, to > from, Ink::bright_lapis);
    } else if (capture->to == move.from) {
        draw_vignette_arrow(canvas, between.cell(0, 1, 2, 0), true, Ink::bright_lapis);
        draw_vignette_arrow(canvas, between.cell(1, 1, 2, 0), false, Ink::carnelian);
    } else {
        draw_vignette_arrow(canvas, between, false, Ink::carnelian);
    }
    if (ruling.obstacle)
        canvas.add(second.part(second.w * 0.94F, 0, second.w * 0.1F, second.h))
            .shaped(Shape::fill, Ink::carnelian);
}

void draw_vignette_throw(Canvas& canvas, const std::array<Rect, 3>& places, int value) {
    const Rect sticks = places[0].part(0, 0, places[0].w + places[1].w / 2, places[0].h);
    for (int stick = 0; stick < stick_count; ++stick)
        canvas.add(sticks.cell(stick, stick_count, 1, 0)).showing("pieces/stick-black");
    canvas.add(places[2]).shaped(Shape::disc, Ink::ivory);
    vignette_number(canvas, value, TypeSize::instruction).place(canvas, places[2]);
}

} // namespace

Box vignette(const Canvas& canvas, const Ruling& ruling) {
    const float side = std::max(0.7F * extent::thumbnail, 2.7F * type_size(canvas, TypeSize::small));
    const Size size{side * (2 + vignette_gap), side};
    return drawing(size,
                   [=](Canvas& on, Rect room) {
                       const Rect rect = around(room.centre(), size.w, size.h);
                       const std::array places{rect.part(0, 0, side, side),
                                               rect.part(side, 0, side * vignette_gap, side),
                                               rect.part(size.w - side, 0, side, side)};
                       if (ruling.move)
                           draw_vignette_move(on, places, ruling);
                       else
                           draw_vignette_throw(on, places, ruling.line.count);
                   })
        .unmirrored();
}

} // namespace senet
