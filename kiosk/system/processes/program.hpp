// Runs a speech synthesiser or a decoder as a separate program.
#pragma once

#include "kiosk/system/sound_file/sound_file.hpp"

#include <optional>
#include <stop_token>
#include <string>

namespace senet::sound {

/// What the program writes, or nothing if it exits with a failure. It has ended when this returns. Throws
/// SoundError if it cannot be run, or is stopped or passes the limit.
std::optional<std::string> output_of(const std::vector<const char*>& command, const std::string& input,
                                     std::chrono::milliseconds limit, const std::stop_token& stop);

} // namespace senet::sound
