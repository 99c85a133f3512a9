// The PDFs. Each function gives the file's bytes, or throws std::runtime_error if a picture cannot be drawn.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/exhibit/content/usage.hpp"

#include <functional>

namespace senet {

/// In tenths of a millimetre, upright.
struct PaperSize {
    float width;
    float height;
};

inline constexpr PaperSize a4_paper{2100, 2970};
inline constexpr PaperSize letter_paper{2159, 2794};

/// A board, pieces, sticks and rules. An empty `rule_set` is the museum's own.
std::string take_home_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                          std::string_view rule_set = {});

/// A class of 45 minutes.
std::string school_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                       std::string_view rule_set = {});

/// Two pages on the days of `usage` that lie in the period.
std::string usage_report(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                         const Usage& usage, const Period& period);

/// Every scene with its texts. `progress` is told how many scenes are done, of how many.
std::string proof(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                  const std::function<void(int, int)>& progress = {});

} // namespace senet
