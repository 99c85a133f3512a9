// The part of `senet check` that needs fonts and layout: whether content that loads can be shown well.
#pragma once

#include "kiosk/museum/load/load.hpp"

namespace senet {

/// Texts that do not fit, characters and fonts that are not installed,
/// colours too close to read, and targets and capitals too small on the museum's screen.
std::vector<Problem> presentation_problems(const Exhibit& exhibit);

} // namespace senet
