// Reduces each Shape to plain paths, so that a painter holds none of the exhibit's radii, widths or inks.
#pragma once

#include "kiosk/exhibit/ui/view.hpp"

namespace senet {

struct Outline {
    enum class Kind : std::uint8_t {
        box,     ///< `rect`, with corners of `radius`
        line,    ///< through `points`
        polygon, ///< the same, closed
        curve,   ///< `points` holds its start, control point and end
    };

    Kind kind = Kind::box;
    std::vector<Point> points;
    Rect rect;
    float radius = 0;
};

struct Brush {
    Ink ink = Ink::none;
    double opacity = 1;
    /// For a border, whose ends and joins are round. With `dots`, it is a row of dots that far apart.
    float width = 0;
    float dots = 0;
};

/// Filled first, and then stroked. Either is left out if it has no ink.
struct Path {
    Outline outline;
    Brush fill;
    Brush border;
};

/// What lies beneath the look's picture and text, back to front, for an item whose corner is at 0, 0.
std::vector<Path> paths_of(const Look& look, Size size);

/// How far the look may reach outside its item.
float overhang(const Look& look);

} // namespace senet
