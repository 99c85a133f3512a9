// Checks that every language has every text that is asked for, with the right placeholders and length.
#pragma once

#include "kiosk/museum/load/documents.hpp"

namespace senet::reading {

/// `catalogue` holds the exhibit's own texts, and `uses` are the lessons', cards' and formats'.
/// `fallback` is the default language, one of `languages`; it is null if it could not be read.
void check_texts(const std::vector<Language>& languages, const Language* fallback, const Language& catalogue,
                 const std::vector<TextUse>& uses, Problems& problems);

} // namespace senet::reading
