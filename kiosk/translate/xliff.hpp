// Reads an XLIFF 1.2 file, as any tool writes it, into plain units.
#pragma once

#include "kiosk/load/report.hpp"

#include <optional>

namespace senet {

struct XliffUnit {
    /// Whatever may hold the id that it was exported with: tools keep that in different places.
    std::vector<std::string> names;
    /// With paragraphs and italics as markup.hpp says.
    std::string source;
    std::string target;
    /// The target is only a copy of the source, or awaits another look.
    bool is_untouched = false;
    bool needs_review = false;
    int line = 0;
};

struct Xliff {
    /// May be empty.
    std::string target_language;
    std::vector<XliffUnit> units;
};

/// Nothing, and an error, if it cannot be read.
std::optional<Xliff> read_xliff(std::string_view bytes, const reading::Report& report);

} // namespace senet
