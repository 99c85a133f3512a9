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

    Brush& fill(Ink colour, double opacity = 1) {
        set_colour(cairo_, colour_of(palette_, name_of(colour)), opacity);
        cairo_fill_preserve(cairo_);
        return *this;
    }

    Brush& stroke(Ink colour, double width, double opacity = 1) {
        set_colour(cairo_, colour_of(palette_, name_of(colour)), opacity);
        cairo_set_line_width(cairo_, width);
        cairo_stroke_preserve(cairo_);
        return *this;
    }

private:
    cairo_t* cairo_;
    const Palette& palette_;
};

void draw_arc(Brush& brush, const Look& look) {
    const Point control = look.points.at(1);
    const Point end = look.points.at(2);
    brush.curve(look.points[0], control, end).stroke(Ink::ebony, 13).stroke(look.colour, 7);
    if (look.shape != Shape::arrow)
        return;
    const float length = std::max(distance(control, end), 1.F);
    const Point along{(end.x - control.x) / length, (end.y - control.y) / length};
    const auto at = [&](float forwards, float sideways) {
        return Point{end.x + along.x * forwards - along.y * sideways,
                     end.y + along.y * forwards + along.x * sideways};
    };
    brush.through({at(15, 0), at(-12, 15), at(-12, -15)}, true).stroke(Ink::ebony, 6).fill(look.colour);
}

void draw_focus(Brush& brush, Rect box) {
    constexpr float arm = 34;
    box = box.inset(-5, -5);
    for (const auto& [colour, width] : {std::pair{Ink::ebony, 17.0}, std::pair{Ink::ivory, 9.0}})
        for (const auto& [x, across] : {std::pair{box.x, arm}, std::pair{box.right(), -arm}})
            for (const auto& [y, down] : {std::pair{box.y, arm}, std::pair{box.bottom(), -arm}})
                brush.through({{x + across, y}, {x, y}, {x, y + down}}).stroke(colour, width);
}

} // namespace

float overhang(Shape shape) {
    switch (shape) {
    case Shape::gold:
    case Shape::pointer:
    case Shape::polygon:
    case Shape::dots:
    case Shape::line:
        return 8;
    case Shape::focus:
    case Shape::arc:
    case Shape::arrow:
        return 24;
    default:
        return 0;
    }
}

void draw_shape(cairo_t* cairo, const Look& look, float width, float height, const Palette& palette) {
    Brush brush(cairo, palette);
    const Rect box{0, 0, width, height};
    const Rect edge = box.inset(1.5F, 1.5F);
    constexpr float corner = 20;
    switch (look.shape) {
    case Shape::none:
        break;
    case Shape::veil:
        brush.rounded(box.inset(-4, -4), 0).fill(Ink::night, 0.9);
        break;
    case Shape::fill:
        brush.rounded(box, 0).fill(look.colour);
        break;
    case Shape::tile:
        brush.rounded(box, 8).fill(look.colour);
        break;
    case Shape::button:
        brush.rounded(edge, corner).fill(Ink::lapis).stroke(Ink::muted, 2.5, 0.75);
        break;
    case Shape::gold:
        brush.rounded(edge.moved(0, 7), corner).fill(Ink::gold_edge).stroke(Ink::ebony, 3);
        brush.rounded(edge, corner).fill(Ink::gold).stroke(Ink::ebony, 3);
        break;
    case Shape::paper:
    case Shape::pill:
        brush.rounded(edge, look.shape == Shape::pill && height < 170 ? height : corner)
            .fill(Ink::ivory)
            .stroke(Ink::ebony, 3);
        break;
    case Shape::bubble:
        brush.rounded(edge, corner).fill(Ink::lapis).stroke(Ink::muted, 3, 0.6);
        break;
    case Shape::plaque:
        brush.rounded(edge, corner).fill(Ink::night).stroke(Ink::muted, 2.5, 0.4);
        break;
    case Shape::disc:
        brush.rounded(edge, width).fill(look.colour).stroke(Ink::ebony, 3);
        break;
    case Shape::press:
        brush.rounded(box.inset(3, 3), 14).fill(Ink::text, 0.3).stroke(Ink::text, 6);
        break;
    case Shape::focus:
        draw_focus(brush, box);
        break;
    case Shape::polygon:
        brush.through(look.points, true).fill(look.colour);
        break;
    case Shape::pointer:
        brush.through(look.points, true).fill(look.colour).stroke(Ink::ebony, 2.5);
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
