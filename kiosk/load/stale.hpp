// Tells which translations were made from a text that has since changed.
#pragma once

#include "kiosk/exhibit/language.hpp"
#include "kiosk/load/report.hpp"

namespace senet::reading {

/// Eight hexadecimal digits that change with the text's wording.
std::string fingerprint_of(const Text& text);

/// For a translation's `source` attribute. It names both wordings, so that a translation that is then put
/// right by hand stops being stale.
std::string stamp_for(const Text& translation, const Text& source);

/// `tag` and `source_tag` are the two texts' languages.
bool is_stale(const std::string& key, const std::string& tag, const Text& text, const std::string& source_tag,
              const Text& source);

/// Sets `stale` on the language's texts, and warns of each that has a stamp. A shipped translation has none
/// and gets no warning, since rewording the shipped English has never failed a check.
void mark_stale(Language& language, const Language& source, Problems& problems);

} // namespace senet::reading
