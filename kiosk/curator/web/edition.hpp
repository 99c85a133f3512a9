// Makes the browser edition of checked content. docs/browser-files.md describes its files.
#pragma once

#include "kiosk/curator/web/files.hpp"
#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/museum/check/progress.hpp"

namespace senet::web {

/// The exhibit's prepared pictures must last until the files are written. Throws std::runtime_error.
Files edition_of(const Exhibit& exhibit, Progress& progress);

} // namespace senet::web
