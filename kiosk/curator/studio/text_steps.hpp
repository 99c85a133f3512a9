// The steps of an edit that change a text. They throw Refused.
#pragma once

#include "kiosk/curator/studio/documents.hpp"

namespace senet::studio {

/// As the loader will read it back: composed, on one line and without control characters.
std::string tidy(const Json& typed);

/// The texts, by language and key, that were missing or stale when the curator began on them in this studio.
/// In the default language those are being translated. Any other that is reworded there becomes the original.
using Translating = std::set<std::pair<std::string, std::string>>;

/// Sets its wording and, if the step has one, its spoken form.
void set_text(const Json& step, Catalogue& planned, Translating& translating);

/// Records that a translation, spoken form, recording or description is right for its source as that now is.
void confirm(Derived kind, const std::string& tag, const std::string& key, Catalogue& planned);

} // namespace senet::studio
