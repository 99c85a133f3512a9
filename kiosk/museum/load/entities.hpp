// Reads `&nbsp;`, `&#233;` and their like, and leaves any other `&` as it is.
#pragma once

#include "kiosk/museum/load/report.hpp"

#include <string>
#include <string_view>

namespace senet::reading {

/// The text, which starts on `line`, with its character references and HTML's named entities replaced.
std::string without_entities(std::string_view text, int line, const Report& report);

} // namespace senet::reading
