// Finds the museum's font files. They are not opened here: that is for the check, in a process of its own.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/museum/load/folder.hpp"

namespace senet::reading {

std::map<std::string, FontFile> fonts_among(const std::vector<File>& files, Problems& problems);

} // namespace senet::reading
