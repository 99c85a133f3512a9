// The take-home kit: a board, pieces, sticks and rules, as a vector PDF.
#pragma once

#include "kiosk/exhibit/exhibit.hpp"

namespace senet {

/// In tenths of a millimetre, upright.
struct PaperSize {
    float width;
    float height;
};

inline constexpr PaperSize a4_paper{2100, 2970};
inline constexpr PaperSize letter_paper{2159, 2794};

/// The PDF's bytes. Throws std::runtime_error if a picture cannot be drawn.
std::string take_home_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper);

} // namespace senet
