// What Speech needs of a speech synthesiser.
#pragma once

#include "kiosk/system/sound_file/sound_file.hpp"

#include <functional>
#include <stop_token>
#include <string>

namespace senet {

struct SynthesisRequest {
    /// Never blank.
    std::string text;
    /// A voice's name or a language tag.
    std::string voice;
    /// As a percentage of the voice's usual speed.
    int rate = 100;
};

/// Turns a text into a clip, on Speech's thread. On failure it throws SoundError, with a cause that names the
/// synthesiser. Once a stop is requested it ends promptly, and its result is ignored.
using Synthesiser = std::function<Clip(const SynthesisRequest&, const std::stop_token&)>;

} // namespace senet
