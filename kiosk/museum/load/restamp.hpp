// Carries what is known of each translation, spoken form, recording and description across a change of the
// content. The studio, an import, an XLIFF file and an upgrade all go through here.
#pragma once

#include "kiosk/museum/load/stamps.hpp"

namespace senet::reading {

/// Texts by their language's tag, then by key.
using TextsByLanguage = std::map<std::string, std::map<std::string, Text>>;

/// The texts of `after` that need a new stamp so that nothing outlives its source unmarked, and nothing is
/// marked only because the default language has changed. What changed together with its source counts as
/// current.
TextsByLanguage restamped(const Stamps& before, const Stamps& after);

} // namespace senet::reading
