// What the check and its two helper programs agree on.
#pragma once

namespace senet::helper {

/// The exit statuses of `senet-picture`, which also writes the cause as one line: see fault_line.hpp.
inline constexpr int picture_undrawable = 4;
inline constexpr int cannot_write = 5;

/// A drawing is first rendered with this many pixels on its longer side. The helper then writes the line
/// `trial_passed`, and goes on to a larger size. For a card's photo it writes that line before it starts the
/// tiles.
inline constexpr int trial_side = 960;
inline constexpr const char* trial_passed = "trial passed";

/// The most pixels on the longer side of a card's picture, which visitors zoom into. Asking for it asks for
/// tiles.
inline constexpr int zoom_side = 32768;
/// The same for any other picture, and for a drawing: the width of a 4K screen.
inline constexpr int large_side = 3840;

/// A tested font, in its prepared folder.
inline constexpr const char* font_name = "font";

/// In a prepared picture's folder, beside the sizes `WIDTHxHEIGHT.jpg` or `.png`, and the folders
/// `WIDTHxHEIGHT.jpg.tiles` or `.png.tiles`.
inline constexpr const char* manifest_name = "picture.json";

} // namespace senet::helper
