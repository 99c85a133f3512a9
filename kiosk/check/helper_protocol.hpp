// What the check and its two helper programs agree on.
#pragma once

namespace senet::helper {

/// The exit statuses of `senet-picture`, which also writes the cause as one line.
inline constexpr int picture_invalid = 3; ///< an SVG that cannot be parsed
inline constexpr int picture_undrawable = 4;
inline constexpr int cannot_write = 5;

/// A drawing is first rendered with this many pixels on its longer side. The helper then writes the line
/// `trial_passed`, and goes on to a larger size.
inline constexpr int trial_side = 960;
inline constexpr const char* trial_passed = "trial passed";

/// In a prepared picture's folder, beside the sizes `WIDTHxHEIGHT.jpg` or `.png`.
inline constexpr const char* manifest_name = "picture.json";

} // namespace senet::helper
