#include "kiosk/paint/shapes.hpp"

#include "kiosk/paint/art.hpp"

namespace senet {
namespace {

class Brush {
public:
    Brush(cairo_t* cairo, const Palette& palette) : cairo_(cairo), palette_(palette) {
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    }

    Brush& rounded(Rect box, float radius) {
        radius = std::max(0.F, std::min({radius, box.w / 2, box.h / 2}));
        const Rect centres = box.inset(radius, radius);
        cairo_new_path(cairo_);
        cairo_arc(cairo_, centres.right(), centres.y, radius, -half_turn / 2, 0);
        cairo_arc(cairo_, centres.right(), centres.bottom(), radius, 0, half_turn / 2);
        cairo_arc(cairo_, centres.x, centres.bottom(), radius, half_turn / 2, half_turn);
        cairo_arc(cairo_, centres.x, centres.y, radius, half_turn, half_turn * 1.5);
        cairo_close_path(cairo_);
        return *this;
    }

    Brush& through(const std::vector<Point>& points, bool closed = false) {
        cairo_new_path(cairo_);
        for (const Point point : points)
            cairo_line_to(cairo_, point.x, point.y);
        if (closed)
            cairo_close_path(cairo_);
        return *this;
    }

    Brush& curve(Point start, Point control, Point end) {
        const Point first = between(start, control, 2.F / 3);
        const Point second = between(end, control, 2.F / 3);
        cairo_new_path(cairo_);
        cairo_move_to(cairo_, start.x, start.y);
        cairo_curve_to(cairo_, first.x, first.y, second.x, second.y, end.x, end.y);
        return *this;
    }

    Brush& fill(std::string_view colour, double opacity = 1) {
        set_colour(cairo_, colour_of(palette_, colour), opacity);
        cairo_fill_preserve(cairo_);
        return *this;
    }

    Brush& fill(const Pattern& gradient) {
        cairo_set_source(cairo_, gradient.get());
        cairo_fill_preserve(cairo_);
        return *this;
    }

    Brush& shade_down(Rect box, std::string_view top, std::string_view bottom) {
        return fill(gradient_down(box, colour_of(palette_, top), colour_of(palette_, bottom)));
    }

    Brush& stroke(std::string_view colour, double width, double opacity = 1) {
        set_colour(cairo_, colour_of(palette_, colour), opacity);
        cairo_set_line_width(cairo_, width);
        cairo_stroke_preserve(cairo_);
        return *this;
    }

private:
    cairo_t* cairo_;
    const Palette& palette_;
};

struct Finish {
    std::string_view top, bottom, edge;
};

constexpr Finish ebony{"ebony-light", "ebony", "gold-edge"};
constexpr Finish gilt{"gold-light", "gold", "ebony"};
constexpr Finish ivory{"ivory", "ivory-shade", "gold-edge"};

/// A raised slab with a shadow and a fine inlaid line.
void draw_slab(Brush& brush, Rect box, float radius, const Finish& finish) {
    brush.rounded(box.moved(0, 6), radius).fill("ebony", 0.55);
    brush.rounded(box.inset(1.5F, 1.5F), radius)
        .shade_down(box, finish.top, finish.bottom)
        .stroke(finish.edge, 3);
}

void draw_glow(Brush& brush, Rect box, float radius) {
    for (int reach = 3; reach <= 12; reach += 3)
        brush.rounded(box, radius).stroke("gold-edge", 2.0 * reach, 0.16);
}

void draw_arc(Brush& brush, const Look& look) {
    const Point control = look.points.at(1);
    const Point end = look.points.at(2);
    brush.curve(look.points[0], control, end).stroke("ebony", 13).stroke(look.colour, 7);
    if (look.shape != Shape::arrow)
        return;
    const float length = std::max(distance(control, end), 1.F);
    const Point along{(end.x - control.x) / length, (end.y - control.y) / length};
    const auto at = [&](float forwards, float sideways) {
        return Point{end.x + along.x * forwards - along.y * sideways,
                     end.y + along.y * forwards + along.x * sideways};
    };
    brush.through({at(15, 0), at(-12, 15), at(-12, -15)}, true).stroke("ebony", 6).fill(look.colour);
}

void draw_focus(Brush& brush, Rect box) {
    constexpr float arm = 34;
    box = box.inset(-5, -5);
    for (const auto& [colour, width] : {std::pair{"ebony", 17.0}, std::pair{"ivory", 9.0}})
        for (const auto& [x, across] : {std::pair{box.x, arm}, std::pair{box.right(), -arm}})
            for (const auto& [y, down] : {std::pair{box.y, arm}, std::pair{box.bottom(), -arm}})
                brush.through({{x + across, y}, {x, y}, {x, y + down}}).stroke(colour, width);
}

} // namespace

float overhang(Shape shape) {
    switch (shape) {
    case Shape::none:
    case Shape::sky:
    case Shape::veil:
    case Shape::fill:
    case Shape::tile:
    case Shape::plaque:
    case Shape::press:
    case Shape::code:
        return 0;
    default:
        return 24;
    }
}

void draw_shape(cairo_t* cairo, const Look& look, float width, float height, const Palette& palette) {
    Brush brush(cairo, palette);
    const Rect box{0, 0, width, height};
    constexpr float corner = 18;
    switch (look.shape) {
    case Shape::none:
        break;
    case Shape::sky:
        brush.rounded(box.inset(-4, -4), 0);
        // A gradient of this size takes longer than a frame, even between equal colours.
        if (palette.at("sky") == palette.at("night"))
            brush.fill("night");
        else
            brush.fill(gradient_out({width / 2, height * 0.4F}, std::hypot(width, height) / 2,
                                    colour_of(palette, "sky"), colour_of(palette, "night")));
        break;
    case Shape::veil:
        brush.rounded(box.inset(-4, -4), 0).fill("night", 0.9);
        break;
    case Shape::fill:
        brush.rounded(box, 0).fill(look.colour);
        break;
    case Shape::tile:
        brush.rounded(box, 8).fill(look.colour);
        break;
    case Shape::frame:
        brush.rounded(box, 8).stroke("ebony", 11).stroke(look.colour, 6);
        break;
    case Shape::button:
        draw_slab(brush, box, corner, ebony);
        break;
    case Shape::gold:
        draw_glow(brush, box, corner);
        draw_slab(brush, box, corner, gilt);
        brush.rounded(box.inset(7, 7), corner - 5).stroke("gold-edge", 1.5, 0.7);
        break;
    case Shape::chosen:
    case Shape::paper:
        draw_slab(brush, box, corner, ivory);
        break;
    case Shape::plaque:
        brush.rounded(box.inset(1, 1), corner).fill("night").stroke("muted", 2, 0.35);
        break;
    case Shape::disc:
        brush.rounded(box, width).stroke("ebony", 7).fill(look.colour).stroke("gold", 3);
        break;
    case Shape::coin:
        draw_slab(brush, box, width, gilt);
        brush.rounded(box.inset(9, 9), width).stroke("gold-edge", 1.5);
        break;
    case Shape::press:
        brush.rounded(box.inset(3, 3), 14).fill("ivory", 0.3).stroke("ivory", 6);
        break;
    case Shape::focus:
        draw_focus(brush, box);
        break;
    case Shape::polygon:
        brush.through(look.points, true).fill(look.colour);
        break;
    case Shape::arc:
    case Shape::arrow:
        draw_arc(brush, look);
        break;
    case Shape::dots: {
        constexpr std::array dashes{0.0, 16.0};
        cairo_set_dash(cairo, dashes.data(), dashes.size(), 0);
        brush.through(look.points).stroke(look.colour, 7);
        cairo_set_dash(cairo, nullptr, 0, 0);
        break;
    }
    case Shape::line:
        brush.through(look.points).stroke(look.colour, 4);
        break;
    case Shape::code:
        draw_qr_code(cairo, look.data, box);
        break;
    }
    cairo_new_path(cairo);
}

} // namespace senet
