// Keeps speech in step with a text that has been edited or translated.
#pragma once

#include "kiosk/exhibit/language.hpp"
#include "kiosk/load/report.hpp"

namespace senet::reading {

/// Removes, with a warning, each shipped spoken form whose text is no longer the one that it was shipped
/// with. Nothing records what a museum's own spoken form was written for, so one that strays far only gets a
/// warning.
void check_spoken_forms(Language& language, Problems& problems);

} // namespace senet::reading
