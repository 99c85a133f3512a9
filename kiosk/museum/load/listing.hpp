// Everything that was loaded, as plain text, for `senet check --print`.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <string>

namespace senet {

/// One line an item. It holds no path, file name or line number, so content that means the same
/// lists the same, wherever it is and however it was saved.
std::string listing(const Exhibit& exhibit);

} // namespace senet
