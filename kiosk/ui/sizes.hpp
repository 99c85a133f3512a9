// How large things are on one screen. Layout is in units, which are pixels at 1080p; the screen's
// physical size then raises whatever would be too small to touch or to read.
#pragma once

#include "kiosk/exhibit/exhibit.hpp"
#include "kiosk/ui/geometry.hpp"
#include "kiosk/ui/pixels.hpp"

namespace senet {

/// The least that visitors need.
namespace limits {
inline constexpr float target_mm = 20;
inline constexpr float capital_mm = 4.8F;
/// For the capitals of the sentence that says what to do, on a screen of this diagonal or more.
inline constexpr float instruction_mm = 7.5F;
inline constexpr double instruction_from_inches = 21.5;
inline constexpr float target_units = 96;
inline constexpr float type_units = 30;
/// Targets are centred below this part of the screen's height, for a visitor who sits.
inline constexpr float out_of_reach = 1.F / 3;
} // namespace limits

inline constexpr float large_text_scale = 1.3F;

/// Spacing, in units.
namespace space {
inline constexpr float tight = 8;
inline constexpr float gap = 16;
inline constexpr float wide = 28;
inline constexpr float margin = 28;
} // namespace space

enum class TypeSize : std::uint8_t {
    small,       ///< the bar, captions and the squares' numbers
    label,       ///< options and tiles
    body,        ///< paragraphs
    instruction, ///< the sentence that says what to do
    action,      ///< the gold button
    title,
    heading,
    display, ///< the exhibit's name
};

/// Pixels to a unit. A screen is at least 1920 units by 1080, one way round or the other.
float scale_of(PixelSize size);

class Sizes {
public:
    Sizes(PixelSize size, const Display& display, bool large_text);

    /// The size of that type in a font whose capitals are `capital` ems high.
    float type(TypeSize size, float capital) const;
    /// The least that it may be made for a text that would not fit otherwise.
    float smallest_type(TypeSize size, float capital) const;

    /// Pixels, and millimetres, to a unit.
    float scale;
    float millimetres;
    /// The whole screen, and the part that content is kept within on a very wide one.
    Rect screen;
    Rect stage;
    bool portrait;
    /// The least side of a target.
    float target;
    /// The highest that a target's centre may be.
    float reach;

private:
    bool large_instruction_;
    float text_scale_;
};

} // namespace senet
