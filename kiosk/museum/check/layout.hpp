// Finds the faults in a view's layout: from its geometry, in millimetres, and from its pixels.
#pragma once

#include "kiosk/exhibit/ui/sizes.hpp"
#include "kiosk/paint/painter.hpp"

namespace senet {

inline constexpr double least_contrast = 7;

/// Each fault is a sentence that names the item.
using Faults = std::vector<std::string>;

/// Targets that overlap, leave the screen, lie out of reach, are too small or have nothing to say;
/// texts that overlap, leave the screen or are too small; and ids used twice.
Faults geometry_faults(const View& view, const Viewport& viewport, const Display& display);

/// The lowest contrast between any solid pixel of a text and what would be there without it.
struct Contrast {
    double ratio = 21;
    std::string where;
    /// How many texts had solid pixels to measure.
    int texts = 0;
};

Contrast lowest_contrast(View view, Painter& painter);

/// Whether the item draws words that a visitor can read now.
bool shows_text(const Item& item);

/// With one decimal place.
std::string to_tenths(double value);

} // namespace senet
