// Encodes samples as a WAV file.
#pragma once

#include "tools/sounds/instruments.hpp"

#include <string>

namespace senet::sounds {

/// The bytes of a 16-bit mono PCM file. The samples must lie between -1 and 1.
std::string to_wav(const Samples& samples);

} // namespace senet::sounds
