// Gives texts the curator's recordings of them, from recordings/TAG/KEY.EXTENSION. They are not decoded here.
#pragma once

#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/museum/load/folder.hpp"

namespace senet::reading {

void attach_recordings(const std::vector<File>& files, std::vector<Language>& languages, Problems& problems);

} // namespace senet::reading
