#include "kiosk/exhibit/board/way.hpp"

#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <utility>

namespace senet {
namespace {

/// A curve that bows upwards, or to the right if it runs down, and stops `short_of` its two ends.
void draw_bow(Canvas& canvas, Shape shape, Ink ink, Point from, Point to, float height,
              std::pair<float, float> short_of) {
    const Point middle = between(from, to, 0.5F);
    const Point control = std::abs(from.x - to.x) < std::abs(from.y - to.y)
                              ? Point{middle.x + height, middle.y}
                              : Point{middle.x, middle.y - height};
    const auto blossom = [&](float a, float b) {
        return between(between(from, control, a), between(control, to, a), b);
    };
    const float speed = std::max(2 * distance(from, control), 1.F);
    const float start = std::min(short_of.first / speed, 0.35F);
    const float end = 1 - std::min(short_of.second / speed, 0.35F);
    canvas.add_path(shape, ink, {blossom(start, start), blossom(start, end), blossom(end, end)});
}

} // namespace

void draw_way(Canvas& canvas, const BoardGeometry& place, const Move& move, const Position& shown,
              std::size_t legs) {
    constexpr float arrow_head = 14;
    const float scale = place.scale();
    const float side = type_size(canvas, TypeSize::numeral) * 1.4F;
    const auto stop = [&](Square square) {
        const bool splash = square == move.landing && move.has(Event::Kind::sank) && shown == move.after;
        return place.counter(square, splash ? move.side : shown.at(square), side);
    };
    const std::size_t hops = std::min(legs, move.path.size());
    for (std::size_t hop = 0; hop < hops; ++hop) {
        const bool last = hop + 1 == move.path.size();
        draw_bow(canvas, last ? Shape::arrow : Shape::arc, Ink::ivory,
                 hop == 0 ? place.foot(move.from) : stop(move.path[hop - 1]), stop(move.path[hop]),
                 70 * scale, {hop == 0 ? 34 * scale : 0, last ? side / 2 + arrow_head : 0});
    }

    legs -= hops;
    for (const Event& event : move.events) {
        const bool by_house = event.kind == Event::Kind::sank || event.kind == Event::Kind::advanced;
        if (legs == 0 || (!by_house && event.kind != Event::Kind::captured))
            continue;
        --legs;
        // The way of a captured piece clears the hops, and the leap if there was one.
        const float height = by_house ? 110 : move.rest != move.landing ? 230 : 170;
        const Point from = place.centre(event.from);
        const Point to = place.centre(event.to);
        // Straight into the next row, it passes between the number and the badge.
        const bool straight = row_of(event.from) != row_of(event.to) && distance(from, to) < 200 * scale;
        draw_bow(canvas, Shape::arrow, by_house ? Ink::water : Ink::carnelian, from, to,
                 straight && by_house ? 0 : height * scale,
                 {(by_house ? 20 : 44) * scale, 40 * scale + arrow_head});
    }

    for (std::size_t hop = 0; hop < hops; ++hop) {
        const Rect disc = around(stop(move.path[hop]), side, side);
        const std::size_t start = canvas.mark();
        canvas.add(disc.inset(-3, -3)).shaped(Shape::disc, Ink::ivory);
        text(canvas.words.literal(std::to_string(hop + 1)), {.size = TypeSize::numeral, .bold = true})
            .on(Shape::disc, Ink::lapis)
            .place(canvas, disc);
        place.face(canvas, start, move.side, disc);
    }
}

void draw_preview(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ghost) {
    const bool sent_on = move.rest != move.landing;
    if (sent_on && !move.before.at(move.rest)) {
        const std::size_t start = canvas.mark();
        canvas.add(place.piece(move.rest)).showing(ghost_art(move.side)).tinted(ghost);
        place.face(canvas, start, move.side, place.tile(move.rest));
    }
    // A swap would only go back over the same squares.
    const Event* capture = find(move.events, Event::Kind::captured);
    const bool banishes = capture != nullptr && capture->to != move.from;
    draw_way(canvas, place, move, move.before, move.path.size() + (sent_on ? 1 : 0) + (banishes ? 1 : 0));
}

void draw_trail(Canvas& canvas, const BoardGeometry& place, const Move& move, Ink ink) {
    const auto lowered = [&](Square square) {
        const Point foot = place.foot(square);
        return place.room.upright || place.room.shared ? foot : Point{foot.x, foot.y + 22 * place.scale()};
    };
    std::vector<Point> points{lowered(move.from)};
    for (const Square square : move.path)
        if (square != off_board)
            points.push_back(lowered(square));
    if (points.size() > 1)
        canvas.add_path(Shape::dots, ink, std::move(points));
    if (move.rest != move.landing)
        canvas.add_path(Shape::dots, Ink::bright_lapis, {lowered(move.landing), lowered(move.rest)});
    if (const Event* capture = find(move.events, Event::Kind::captured);
        capture != nullptr && capture->to != move.from)
        canvas.add_path(Shape::dots, Ink::carnelian, {lowered(capture->from), lowered(capture->to)});
    if (move.after.at(move.from) || place.room.shared || holds(marked_squares, move.from))
        return;
    canvas.add(place.piece(move.from)).showing(outline_art(move.side)).tinted(ink).posed({.opacity = 0.4F});
}

} // namespace senet
