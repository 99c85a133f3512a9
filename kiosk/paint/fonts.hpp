// The installed fonts together with a museum's own files.
#pragma once

#include "kiosk/paint/cairo.hpp"

#include <pango/pango.h>

#include <string>

namespace senet {

/// For use on the calling thread. `files` is as in Font, and only for files that the check has tested.
Object<PangoFontMap> font_map_with(const std::string& files);

/// Fontconfig knows Chinese only by region, as zh-CN or zh-TW. For zh-Hans it would fall back on the
/// Japanese face, and keep that in memory beside the Chinese one.
PangoLanguage* pango_language_of(const std::string& tag);

/// Whether any font bears this family name. Pango lists only a font's first, though it draws by any: the
/// light weight of Cantarell is also the family "Cantarell Light".
bool has_font_named(const std::string& family, const std::string& files);

} // namespace senet
