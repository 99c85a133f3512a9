// Finds the faults in a view's layout: by geometry, by setting its texts, and from its pixels.
#pragma once

#include "kiosk/paint/painter.hpp"

namespace senet {

/// In layout units: 30 mm on a 32-inch screen.
inline constexpr float smallest_target = 80;
inline constexpr double least_contrast = 7;

/// Each fault is a sentence that names the item.
using Faults = std::vector<std::string>;

/// Targets that overlap, leave the screen, lie above a seated visitor's reach, are smaller than
/// smallest_target or have nothing to say; and ids used twice.
Faults geometry_faults(const View& view, PixelSize size);

/// Texts that do not fit their boxes.
Faults fit_faults(const View& view, const Rasteriser& rasteriser);

/// The lowest contrast between any solid pixel of a text and what would be there without it.
struct Contrast {
    double ratio = 21;
    std::string where;
    /// How many texts had solid pixels to measure.
    int texts = 0;
};

Contrast lowest_contrast(const View& view, Painter& painter);

/// Whether the item has words that a visitor can read now.
bool shows_text(const Item& item);

} // namespace senet
