// The sounds and recordings of a browser edition, as MP3, which every browser plays.
#pragma once

#include "kiosk/curator/web/files.hpp"

namespace senet::web {

/// Returns its path in the edition. Throws SoundError.
std::string add_sound(Files& files, const std::filesystem::path& file);

} // namespace senet::web
