// Finds the text that each of a translator's units belongs to.
#pragma once

#include "kiosk/curator/translate/originals.hpp"
#include "kiosk/curator/translate/xliff.hpp"

namespace senet {

/// A text's units by their plural forms, with `spoken_form` for that. Each is settled, and its first name is
/// its id.
using TextUnits = std::map<std::string, XliffUnit, std::less<>>;

/// By key. Warns of each translated unit that belongs to no text.
std::map<std::string, TextUnits> units_by_text(std::vector<XliffUnit> units,
                                               const std::vector<Original>& originals, const Language& target,
                                               const reading::Report& report);

} // namespace senet
