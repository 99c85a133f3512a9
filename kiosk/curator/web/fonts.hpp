// The fonts of a browser edition: the very faces that Pango would choose for each character of the content.
#pragma once

#include "kiosk/curator/web/files.hpp"
#include "kiosk/exhibit/content/exhibit.hpp"

#include <nlohmann/json.hpp>

namespace senet::web {

struct EditionFonts {
    /// The members `fonts` and `languages` of host/edition.ts, the latter with `firstFonts` and `stacks`.
    nlohmann::json members;
    /// Each face's name, copyright and licence.
    std::string notices;
};

/// Throws std::runtime_error if a face cannot be made into one for the web.
EditionFonts add_fonts(Files& files, const Exhibit& exhibit);

} // namespace senet::web
