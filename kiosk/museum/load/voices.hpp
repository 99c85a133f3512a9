// Whether espeak-ng can read a language aloud.
#pragma once

#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/museum/load/report.hpp"

#include <string>

namespace senet::reading {

/// The voice to use for a voice's name or a language tag. It is that name, except for Mandarin.
std::string voice_for(const std::string& name);

/// Warns of a voice that espeak-ng lacks or that is another language's, and of kanji, which it cannot read.
/// Call it once recordings are attached.
void check_voice(const Language& language, Problems& problems);

} // namespace senet::reading
