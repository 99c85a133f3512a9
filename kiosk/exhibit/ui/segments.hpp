// Makes a text's metrics from what a painter's shaper reports, so that every painter breaks and spaces lines
// alike. All lengths are in ems.
#pragma once

#include "kiosk/exhibit/ui/text.hpp"

#include <functional>

namespace senet {

/// A text on one line. Places are byte offsets.
struct ShapedText {
    /// After each line break opportunity, the end of the text included.
    std::vector<std::size_t> line_ends;
    /// After each letter, with its marks, of the word between two places.
    std::function<std::vector<std::size_t>(std::size_t, std::size_t)> letter_ends;
    std::function<float(std::size_t, std::size_t)> width_of;
    /// The height of a capital I, and the height of line that the fonts ask for.
    float capital = 0;
    float line_height = 0;
    /// How far the ink reaches from the baseline.
    float above = 0;
    float below = 0;
};

/// The text is valid UTF-8.
TextMetrics metrics_of(std::string text, bool right_to_left, const ShapedText& shaped);

/// Equal for texts that measure alike.
std::string measuring_key(const std::string& text, const Font& font);

} // namespace senet
