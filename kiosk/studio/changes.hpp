// What differs between the published content and the draft.
#pragma once

#include "kiosk/studio/catalogue.hpp"

namespace senet::studio {

/// An entry for each file that differs, with the texts or the values in it that do.
Json changes_between(const std::filesystem::path& published, const std::filesystem::path& draft);

} // namespace senet::studio
