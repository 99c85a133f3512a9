// How large things are on one screen. Layout is in units, which are pixels at 1080p; the screen's
// physical size then raises whatever would be too small to touch or to read.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/exhibit/ui/geometry.hpp"
#include "kiosk/exhibit/ui/pixels.hpp"

namespace senet {

/// A length that must be reached both in units and on the glass.
struct Least {
    float units = 0;
    float millimetres = 0;
};

/// The least that visitors need.
struct Limits {
    /// The side of a square of the board, and of any other target.
    Least square;
    Least target;
    /// The size of type, and the height of its capitals.
    Least type;
    float capital_mm = 0;
    /// For the capitals of the sentence that says what to do, on a screen of 21.5 inches or more.
    float instruction_mm = 0;
    /// Targets are centred below this part of the screen's height, for a visitor who sits.
    float out_of_reach = 0;
};

inline constexpr Limits kiosk_limits{.square = {96, 20},
                                     .target = {96, 20},
                                     .type = {30, 0},
                                     .capital_mm = 4.8F,
                                     .instruction_mm = 7.5F,
                                     .out_of_reach = 1.F / 3};

/// A browser counts 96 CSS pixels to the inch, so a phone's diagonal is given in such inches.
inline constexpr float css_pixel_mm = 25.4F / 96;
inline constexpr Limits hand_held_limits{
    .square = {0, 40 * css_pixel_mm}, .target = {0, 44 * css_pixel_mm}, .type = {0, 16 * css_pixel_mm}};

inline constexpr float large_text_scale = 1.3F;

/// Spacing, in units.
namespace space {
inline constexpr float tight = 8;
inline constexpr float gap = 16;
inline constexpr float wide = 28;
inline constexpr float margin = 28;
} // namespace space

/// The sizes that several screens share, in units.
namespace extent {
inline constexpr float icon = 60;
inline constexpr float thumbnail = 140;
/// The heights of a large button and of a tile in a grid.
inline constexpr float button = 124;
inline constexpr float tile = 190;
/// The widest that a paragraph grows, and one that is read from across the room.
inline constexpr float paragraph = 1400;
inline constexpr float poster = 1640;
} // namespace extent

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
    Sizes(PixelSize size, const Display& display, bool large_text, const Limits& least);

    /// The size of that type in a font whose capitals are `capital` ems high.
    float type(TypeSize size, float capital) const;
    /// The least that it may be made for a text that would not fit otherwise.
    float smallest_type(TypeSize size, float capital) const;

    /// A limit on this screen, in units.
    float units(Least least) const { return std::max(least.units, least.millimetres / millimetres); }

    Limits limits;
    /// Pixels, and millimetres, to a unit.
    float scale;
    float millimetres;
    /// The whole screen, and the part that content is kept within on a very wide one.
    Rect screen;
    Rect stage;
    /// For the layout layer alone. Screens give it their alternatives, and never ask.
    bool portrait;
    /// The least side of a square of the board, and of any other target.
    float square;
    float target;
    /// The highest that a target's centre may be.
    float reach;

private:
    float text_scale_;
};

/// A value that may differ between a screen that lies across and one that stands upright.
template <typename T>
struct ByShape {
    ByShape(const T& both) : wide(both), narrow(both) {}
    ByShape(T across, T upright) : wide(std::move(across)), narrow(std::move(upright)) {}
    const T& on(const Sizes& sizes) const { return sizes.portrait ? narrow : wide; }

    T wide;
    T narrow;
};

} // namespace senet
