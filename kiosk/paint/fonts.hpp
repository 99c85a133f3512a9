// The installed fonts together with a museum's own files.
#pragma once

#include "kiosk/paint/cairo.hpp"

#include <pango/pango.h>

#include <string>

namespace senet {

/// For use on the calling thread. `files` is as in Font, and only for files that the check has tested.
Object<PangoFontMap> font_map_with(const std::string& files);

} // namespace senet
