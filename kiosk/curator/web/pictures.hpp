// The pictures of a browser edition. The museum's own come from the check, which has made pixels of its
// drawings and taken the metadata out of its photos.
#pragma once

#include "kiosk/curator/web/files.hpp"
#include "kiosk/exhibit/content/exhibit.hpp"

#include <nlohmann/json.hpp>

namespace senet::web {

/// Returns the members `art`, `laterArt` and `photos` of host/edition.ts.
nlohmann::json add_pictures(Files& files, const Exhibit& exhibit, const std::filesystem::path& assets);

/// A square PNG for a home screen. Returns its path.
std::string add_icon(Files& files, const Exhibit& exhibit, int side);

} // namespace senet::web
