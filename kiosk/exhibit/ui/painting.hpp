// What every painter asks of a view: its colours, and which of its items look alike.
#pragma once

#include "kiosk/exhibit/ui/view.hpp"

namespace senet {

/// The colours that a view is painted in.
inline const Palette& palette_of(const Exhibit& exhibit, const View& view) {
    return view.theme == Theme::staff           ? exhibit.staff_colours
           : view.theme == Theme::high_contrast ? exhibit.high_contrast_colours
                                                : exhibit.colours;
}

/// As 0xRRGGBB. A role that the theme leaves out has its default. Throws std::out_of_range for any other name
/// that it lacks.
std::uint32_t rgb_of(const Palette& palette, std::string_view name);

/// Equal for items that rasterise alike, wherever they stand.
std::uint64_t sprite_key(const Item& item, const View& view);

} // namespace senet
