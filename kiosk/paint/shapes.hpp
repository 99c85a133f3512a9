// Draws each Shape in the theme's colours.
#pragma once

#include "kiosk/paint/cairo.hpp"
#include "kiosk/ui/view.hpp"

namespace senet {

/// How far, in layout units, a shape may reach outside its item.
float overhang(Shape shape);

/// Draws `look`'s shape for an item of that size whose corner is at 0, 0.
void draw_shape(cairo_t* cairo, const Look& look, float width, float height, const Palette& palette);

} // namespace senet
