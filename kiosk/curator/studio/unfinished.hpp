// What the preview can show of content that has errors.
#pragma once

#include "kiosk/museum/check/check.hpp"

namespace senet::studio {

/// All that could be read, with dots for texts that have no words. A lesson or a puzzle that cannot be played
/// is as it was in `earlier`, which may be null, or else is left out. Adds its pictures' problems to
/// `checked`.
std::optional<Exhibit> unfinished_exhibit(const LoadRequest& request, const CheckOptions& options,
                                          const Exhibit* earlier, Checked& checked);

} // namespace senet::studio
