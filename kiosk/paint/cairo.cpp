#include "kiosk/paint/cairo.hpp"
#include "kiosk/exhibit/ui/painting.hpp"

#include <glib-object.h>

#include <array>

namespace senet {
void ObjectRelease::operator()(void* object) const {
    g_object_unref(object);
}

std::string message_of(GError* error) {
    std::string message = error != nullptr ? error->message : "it cannot be read";
    g_clear_error(&error);
    return message;
}

cairo_status_t append_to_string(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

Colour colour_of(const Palette& palette, std::string_view name) {
    const std::uint32_t value = rgb_of(palette, name);
    return {(value >> 16 & 0xFF) / 255.0, (value >> 8 & 0xFF) / 255.0, (value & 0xFF) / 255.0};
}

std::string css_colour_of(const Palette& palette, std::string_view name) {
    g_autofree const char* colour = g_strdup_printf("#%06x", rgb_of(palette, name));
    return colour;
}

void set_colour(cairo_t* cairo, Colour colour, double opacity) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, opacity);
}

void trace(cairo_t* cairo, const Outline& outline) {
    const std::vector<Point>& points = outline.points;
    cairo_new_path(cairo);
    if (outline.kind == Outline::Kind::box) {
        const Rect inner = outline.rect.inset(outline.radius, outline.radius);
        double angle = 0;
        for (const Point corner : {Point{inner.right(), inner.bottom()}, Point{inner.x, inner.bottom()},
                                   Point{inner.x, inner.y}, Point{inner.right(), inner.y}}) {
            cairo_arc(cairo, corner.x, corner.y, outline.radius, angle, angle + half_turn / 2);
            angle += half_turn / 2;
        }
    } else if (outline.kind == Outline::Kind::curve) {
        const Point first = between(points.at(0), points.at(1), 2.F / 3);
        const Point second = between(points.at(2), points.at(1), 2.F / 3);
        cairo_move_to(cairo, points[0].x, points[0].y);
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, points[2].x, points[2].y);
    } else {
        for (const Point point : points)
            cairo_line_to(cairo, point.x, point.y);
    }
    if (outline.kind == Outline::Kind::box || outline.kind == Outline::Kind::polygon)
        cairo_close_path(cairo);
}

void stroke_path(cairo_t* cairo, double width, double dots) {
    const std::array dashes{0.0, dots};
    cairo_save(cairo);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cairo, dashes.data(), dots > 0 ? 2 : 0, 0);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

} // namespace senet
