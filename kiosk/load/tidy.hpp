// Rewrites XML as people type it into XML that tinyxml2 reads faithfully.
//
// tinyxml2 garbles a text that holds a bare `&`, cuts one short at a comment, and blames a mismatched
// tag on the wrong line. So this pass settles everything that is loose, and words every complaint.
#pragma once

#include "kiosk/load/report.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace senet::reading {

inline constexpr std::size_t most_levels = 32;

/// One root element with names in small letters, straight quotes, and no comment, CDATA, declaration
/// or entity beyond XML's own. Every tag and attribute stays on its line.
std::optional<std::string> tidy_xml(std::string_view text, const Report& report);

} // namespace senet::reading
