// The policy on fonts: which families, weight, size, spacing and slant a text is set in.
#pragma once

#include "kiosk/exhibit/ui/text.hpp"

#include <utility>

namespace senet {

/// The family that the exhibit is set in.
inline constexpr const char* house_family = "Vollkorn";

/// A text as a painter shapes it, on one line and with lining numerals.
struct TextRun {
    /// Without marks or line ends. What stands in for one takes as many bytes, so places stay the same.
    std::string letters;
    /// Separated by commas, the most wanted first.
    std::string families;
    /// As in CSS.
    int weight = 0;
    /// Multiplies the size of the type.
    float scale = 1;
    /// Added between letters, in ems.
    float spacing = 0;
    bool italic = false;
    /// The ranges of bytes that stand out: in italics, or upright if the rest is in italics.
    std::vector<std::pair<std::size_t, std::size_t>> emphasised;
};

/// The text is valid UTF-8.
TextRun run_of(const std::string& text, const Font& font);

} // namespace senet
