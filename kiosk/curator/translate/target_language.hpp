// Finds the language that a translator's file belongs to.
#pragma once

#include "kiosk/curator/translate/xliff.hpp"
#include "kiosk/exhibit/content/exhibit.hpp"

namespace senet {

/// `given` is the user's own choice, and may be empty. Empty, with an error, if there is none that can be
/// used.
std::string target_language(const Exhibit& exhibit, const Xliff& file, const std::string& given,
                            const reading::Report& report);

} // namespace senet
