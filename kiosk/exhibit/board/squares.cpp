#include "kiosk/exhibit/board/squares.hpp"

#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <cmath>

namespace senet {
namespace {

const char* art_of(Glaze glaze, Square square) {
    switch (glaze) {
    case Glaze::quiet:
        return "pieces/square-quiet";
    case Glaze::told:
        return "states/selected";
    case Glaze::gold:
        return "states/movable";
    case Glaze::landing:
        return "states/target";
    case Glaze::plain:
        break;
    }
    return holds(marked_squares, square) ? "pieces/square-house"
           : square % 2 == 1             ? "pieces/square-light"
                                         : "pieces/square-deep";
}

bool is_dark(Glaze glaze) {
    return glaze == Glaze::quiet || glaze == Glaze::told;
}

Box numeral(const Canvas& canvas, int number, Ink ink) {
    return text(canvas.words.literal(std::to_string(number)),
                {.size = TypeSize::numeral, .ink = ink, .bold = true, .align = Align::start})
        .unmirrored();
}

/// Whether an item is a curve or a trail that runs through `area`, or a disc that reaches into it.
bool runs_through(const Item& item, Rect area) {
    const Shape shape = item.look.shape;
    if (shape == Shape::disc) {
        const Point centre = item.rect.centre();
        return std::hypot(centre.x - std::clamp(centre.x, area.x, area.right()),
                          centre.y - std::clamp(centre.y, area.y, area.bottom())) < item.rect.w / 2;
    }
    if ((shape != Shape::arc && shape != Shape::arrow && shape != Shape::dots) || !item.rect.overlaps(area))
        return false;
    const std::vector<Point>& points = item.look.points;
    // A line has a width, and an arrow a head.
    const float reach = shape == Shape::dots ? 2 : 10;
    const Rect local = area.moved(-item.rect.x, -item.rect.y).inset(-reach, -reach);
    constexpr int steps = 48;
    for (std::size_t leg = 1; leg < (shape == Shape::dots ? points.size() : 2); ++leg)
        for (int step = 0; step <= steps; ++step) {
            const float part = static_cast<float>(step) / steps;
            const Point along = between(points[leg - 1], points[leg], part);
            if (local.contains(
                    shape == Shape::dots ? along : between(along, between(points[1], points[2], part), part)))
                return true;
        }
    return false;
}

/// The number as that side reads it.
Contents draw_number(Canvas& canvas, const BoardGeometry& place, Square square, const SquareLook& look,
                     Side reader, std::span<const Item> lines) {
    const bool dark = is_dark(look.glaze);
    const Ink ink = dark ? Ink::ivory : Ink::ebony;
    const Rect room = place.number(square);
    // The foot of the line is blank.
    const Rect seen = place.facing(room.part(0, 0, room.w, room.h * figure_depth), reader, square);
    const bool has_sign = holds(marked_squares, square);
    Box number = numeral(canvas, square, ink);
    if ((place.is_cramped() && (look.occupant || look.busy || has_sign)) ||
        (has_sign && look.glaze == Glaze::plain && place.sign(square).overlaps(room)) ||
        std::ranges::any_of(lines, [seen](const Item& item) { return runs_through(item, seen); }))
        number = number.padded(3, 0).on(Shape::tile, dark ? Ink::heading : Ink::ivory).padded(-3, 0);

    const std::size_t start = canvas.mark();
    number.shrunk(Align::start).unmirrored().place(canvas, room);
    const Look& figures = canvas.since(start).back().look;
    Contents contents{figures.text, figures.block};
    // Upside down, each of these looks like the other.
    if (place.room.shared && (square == 6 || square == 9))
        canvas.add(room.part(0, room.h * figure_depth, room.w / 2, 3)).shaped(Shape::fill, ink);
    place.face(canvas, start, reader, place.tile(square));
    return contents;
}

} // namespace

Size room_for_numbers(const Canvas& canvas) {
    const Box widest = numeral(canvas, 20, Ink::ebony);
    const float width = widest.widths(canvas).natural * 1.04F;
    return {width, widest.height(canvas, width)};
}

void draw_tiles(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks) {
    for (Square square = first_square; square <= last_square; ++square) {
        const Glaze glaze = looks.at(square).glaze;
        Item& tile = canvas.add(place.tile(square));
        if (canvas.aids.high_contrast && glaze <= Glaze::quiet)
            tile.shaped(Shape::tile, glaze == Glaze::quiet           ? Ink::ebony
                                     : holds(marked_squares, square) ? Ink::ivory
                                                                     : Ink::faience);
        else
            tile.showing(art_of(glaze, square), Fit::stretch);
    }
}

void draw_signs(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks, const RuleSet& rules) {
    for (const Square square : listed(marked_squares)) {
        const SquareLook& look = looks.at(square);
        const char* art = house_on(square)->sign;
        const bool aside = look.occupant || look.busy;
        const std::size_t start = canvas.mark();
        if (aside) {
            const Rect badge = place.badge(square);
            canvas.add(badge).shaped(Shape::disc, Ink::ivory);
            canvas.add(badge.inset(badge.w * 0.14F, badge.h * 0.14F)).showing(art);
        } else if (is_dark(look.glaze)) {
            canvas.add(place.sign(square)).showing(art).tinted(Ink::faience).posed({.opacity = 0.4F});
        } else {
            canvas.add(place.sign(square)).showing(art);
        }
        const int dots = throw_to_leave(square, rules);
        for (int index = 0; index < dots; ++index)
            canvas.add(place.dot(square, index, dots, aside))
                .shaped(Shape::disc, is_dark(look.glaze) ? Ink::water : Ink::heading);
        place.face(canvas, start, look.occupant.value_or(Side::cones), place.tile(square));
    }
}

std::vector<Contents> draw_numbers(Canvas& canvas, const BoardGeometry& place, const SquareLooks& looks,
                                   std::size_t lines) {
    std::vector<Item> drawn;
    std::ranges::copy_if(canvas.since(lines), std::back_inserter(drawn), [](const Item& item) {
        return !item.look.points.empty() || item.look.shape == Shape::disc;
    });
    std::vector<Contents> numbers(looks.size());
    for (Square square = first_square; square <= last_square; ++square) {
        // On a table an empty square is numbered for both players, and a piece's square for its owner.
        const SquareLook& look = looks.at(square);
        numbers.at(square) =
            draw_number(canvas, place, square, look, look.occupant.value_or(Side::cones), drawn);
        if (place.room.shared && !look.occupant)
            draw_number(canvas, place, square, look, Side::spools, drawn);
    }
    return numbers;
}

} // namespace senet
