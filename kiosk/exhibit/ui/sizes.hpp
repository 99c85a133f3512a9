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
    /// The size of type, that of the numbers on the board, and the height of capitals.
    Least type;
    Least numeral;
    float capital_mm = 0;
    /// For the capitals of the sentence that says what to do, on a screen of 21.5 inches or more.
    float instruction_mm = 0;
    /// Targets are centred below this part of the screen's height, for a visitor who sits.
    float out_of_reach = 0;
};

inline constexpr Limits kiosk_limits{.square = {96, 20},
                                     .target = {96, 20},
                                     .type = {30, 0},
                                     .numeral = {30, 0},
                                     .capital_mm = 4.8F,
                                     .instruction_mm = 7.5F,
                                     .out_of_reach = 1.F / 3};

/// A smaller display than this is held in the hand, or stands at arm's length.
inline constexpr double least_kiosk_inches = 15.6;

/// A browser counts 96 CSS pixels to the inch, so a hand-held screen is measured in such inches.
inline constexpr float css_pixel_mm = 25.4F / 96;
/// For a tablet or a browser's window, which have room for the kiosk's own layout.
inline constexpr Limits tablet_limits{.square = {96, 40 * css_pixel_mm},
                                      .target = {96, 44 * css_pixel_mm},
                                      .type = {30, 16 * css_pixel_mm},
                                      .numeral = {30, 13 * css_pixel_mm},
                                      .out_of_reach = kiosk_limits.out_of_reach};
/// A visitor's own tablet is all within reach, so upright it keeps only a header's room at the top.
inline constexpr float own_tablet_header = 0.25F;
inline constexpr Limits phone_limits{.square = {0, 40 * css_pixel_mm},
                                     .target = {0, 44 * css_pixel_mm},
                                     .type = {0, 16 * css_pixel_mm},
                                     .numeral = {0, 13 * css_pixel_mm}};

/// The edges of a screen that a notch or the system's own bars may hide, in pixels.
struct Insets {
    float top = 0;
    float right = 0;
    float bottom = 0;
    float left = 0;
};

/// The screen that the exhibit is shown on.
struct Viewport {
    Viewport(PixelSize pixels, float ratio = 0, Insets hidden = {})
        : size(pixels), pixel_ratio(ratio), insets(hidden) {}

    PixelSize size;
    /// Pixels to a CSS pixel, on a visitor's own device. At 0 the content's `<display>` says how large it is.
    float pixel_ratio;
    Insets insets;
};

inline constexpr float large_text_scale = 1.3F;
/// A phone's units are small beside its type and its targets, so icons and tiles take more of them.
inline constexpr float phone_enlargement = 1.35F;
/// The height of a capital in most fonts, in ems.
inline constexpr float usual_capital = 0.68F;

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
    numeral,     ///< the numbers on the board
    small,       ///< the bar and captions
    label,       ///< options and tiles
    body,        ///< paragraphs
    instruction, ///< the sentence that says what to do
    action,      ///< the gold button
    title,
    heading,
    display, ///< the exhibit's name
};

class Sizes {
public:
    Sizes(const Viewport& viewport, const Display& display, bool large_text);

    /// The size of that type in a font whose capitals are `capital` ems high.
    float type(TypeSize size, float capital) const;
    /// The least that it may be made for a text that would not fit otherwise.
    float smallest_type(TypeSize size, float capital) const;

    /// A limit on this screen, in units.
    float units(Least least) const { return std::max(least.units, least.millimetres / millimetres); }

    Limits limits;
    /// Pixels, and millimetres, to a unit. A screen is at least 1920 units by 1080, one way round or the
    /// other.
    float scale;
    float millimetres;
    /// All the glass, which reaches past `screen` by the insets.
    Rect glass;
    /// The screen within its insets, and the part that content is kept within on a very wide one.
    Rect screen;
    Rect stage;
    /// For the layout layer alone. Screens give it their alternatives, and never ask.
    bool portrait;
    bool phone;
    /// It is a visitor's own, and no gallery's.
    bool own_device;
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
