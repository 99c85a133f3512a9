// Ownership of Cairo's and GLib's objects, and colours and paths in Cairo's terms.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/exhibit/ui/paths.hpp"

#include <cairo.h>

#include <memory>
#include <string_view>

using GError = struct _GError;

namespace senet {

struct CairoRelease {
    void operator()(cairo_t* context) const { cairo_destroy(context); }
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(cairo_pattern_t* pattern) const { cairo_pattern_destroy(pattern); }
};

struct ObjectRelease {
    void operator()(void* object) const;
};

using Cairo = std::unique_ptr<cairo_t, CairoRelease>;
using Surface = std::unique_ptr<cairo_surface_t, CairoRelease>;
using Pattern = std::unique_ptr<cairo_pattern_t, CairoRelease>;
/// A GObject.
template <typename T>
using Object = std::unique_ptr<T, ObjectRelease>;

/// Frees the error, which may be null.
std::string message_of(GError* error);

/// For Cairo's functions that write to a stream. `bytes` is a std::string.
cairo_status_t append_to_string(void* bytes, const unsigned char* data, unsigned length);

struct Colour {
    double red = 0;
    double green = 0;
    double blue = 0;
};

/// Throws std::out_of_range if the theme has no such colour.
Colour colour_of(const Palette& palette, std::string_view name);
/// As `#rrggbb`.
std::string css_colour_of(const Palette& palette, std::string_view name);
void set_colour(cairo_t* cairo, Colour colour, double opacity = 1);

/// Makes the outline the current path.
void trace(cairo_t* cairo, const Outline& outline);
/// Strokes the current path in the current colour, and ends it. `dots` is as in Brush.
void stroke_path(cairo_t* cairo, double width, double dots);

} // namespace senet
