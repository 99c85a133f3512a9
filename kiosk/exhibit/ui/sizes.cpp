#include "kiosk/exhibit/ui/sizes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace senet {
namespace {

constexpr float long_side = 1920;
constexpr float short_side = 1080;
constexpr float widest_stage = 2160;
constexpr double large_instruction_inches = 21.5;
/// In the order of TypeSize.
constexpr std::array type_units{31.F, 33.F, 38.F, 44.F, 50.F, 58.F, 76.F, 124.F};

} // namespace

float scale_of(PixelSize size) {
    return std::min(static_cast<float>(std::max(size.width, size.height)) / long_side,
                    static_cast<float>(std::min(size.width, size.height)) / short_side);
}

Sizes::Sizes(PixelSize size, const Display& display, bool large_text, const Limits& least)
    : limits(least), scale(scale_of(size)),
      millimetres(static_cast<float>(display.diagonal_inches * 25.4 / std::hypot(size.width, size.height)) *
                  scale),
      screen{0, 0, size.width / scale, size.height / scale},
      stage(around(screen.centre(), std::min(screen.w, widest_stage), screen.h)),
      portrait(size.height > size.width),
      // Two units to spare, because edges are rounded to whole pixels.
      square(std::ceil(units(limits.square)) + 2), target(std::ceil(units(limits.target)) + 2),
      reach(screen.h * limits.out_of_reach + 2), text_scale_(large_text ? large_text_scale : 1) {
    if (display.diagonal_inches < large_instruction_inches)
        limits.instruction_mm = limits.capital_mm;
}

float Sizes::smallest_type(TypeSize size, float capital) const {
    const float least_mm = size == TypeSize::instruction ? limits.instruction_mm : limits.capital_mm;
    return std::ceil(std::max(units(limits.type), least_mm / millimetres / capital + 0.2F)) * text_scale_;
}

float Sizes::type(TypeSize size, float capital) const {
    return std::max(type_units.at(static_cast<std::size_t>(size)) * text_scale_,
                    smallest_type(size, capital));
}

} // namespace senet
