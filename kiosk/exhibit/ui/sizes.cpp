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
constexpr std::array type_units{31.F, 31.F, 33.F, 38.F, 44.F, 50.F, 58.F, 76.F, 124.F};
constexpr std::array phone_type_units{37.F, 44.F, 46.F, 48.F, 52.F, 56.F, 62.F, 76.F, 124.F};

/// In CSS pixels, lying across: the least screen that is laid out for, and the least that is not a phone.
constexpr Size least_phone{600, 360};
constexpr Size least_tablet{800, 470};

/// How many times a screen holds one of that size, whichever way round it is.
float times_over(Size screen, Size across) {
    return std::min(std::max(screen.w, screen.h) / across.w, std::min(screen.w, screen.h) / across.h);
}

} // namespace

Sizes::Sizes(const Viewport& viewport, const Display& display, bool large_text)
    : text_scale_(large_text ? large_text_scale : 1) {
    const auto& [size, pixel_ratio, insets] = viewport;
    const Size safe{std::max(1.F, size.width - insets.left - insets.right),
                    std::max(1.F, size.height - insets.top - insets.bottom)};
    const bool hand_held = pixel_ratio > 0 || display.diagonal_inches < least_kiosk_inches;
    float pixel_mm =
        pixel_ratio > 0
            ? css_pixel_mm / pixel_ratio
            : static_cast<float>(display.diagonal_inches * 25.4 / std::hypot(size.width, size.height));
    // A screen that is smaller than the least phone shows that phone's layout, reduced.
    pixel_mm = std::max(pixel_mm, css_pixel_mm / times_over(safe, least_phone));
    phone = hand_held && times_over(safe, least_tablet) * pixel_mm < css_pixel_mm;
    limits = phone ? phone_limits : hand_held ? tablet_limits : kiosk_limits;
    if (display.diagonal_inches < large_instruction_inches)
        limits.instruction_mm = limits.capital_mm;

    scale = times_over(safe, {long_side, short_side});
    millimetres = pixel_mm * scale;
    glass = {-insets.left / scale, -insets.top / scale, size.width / scale, size.height / scale};
    screen = {0, 0, safe.w / scale, safe.h / scale};
    stage = around(screen.centre(), phone ? screen.w : std::min(screen.w, widest_stage), screen.h);
    portrait = safe.h > safe.w;
    own_device = pixel_ratio > 0;
    if (own_device && portrait)
        limits.out_of_reach = std::min(limits.out_of_reach, own_tablet_header);
    // Two units to spare, because edges are rounded to whole pixels.
    square = std::ceil(units(limits.square)) + 2;
    target = std::ceil(units(limits.target)) + 2;
    reach = screen.h * limits.out_of_reach + 2;
}

float Sizes::smallest_type(TypeSize size, float capital) const {
    const float least_mm = size == TypeSize::instruction ? limits.instruction_mm : limits.capital_mm;
    const float least = units(size == TypeSize::numeral ? limits.numeral : limits.type);
    return std::ceil(std::max(least, least_mm / millimetres / capital + 0.2F)) * text_scale_;
}

float Sizes::type(TypeSize size, float capital) const {
    return std::max((phone ? phone_type_units : type_units).at(static_cast<std::size_t>(size)) * text_scale_,
                    smallest_type(size, capital));
}

} // namespace senet
