// The exhibit's synthesiser: Pico where it is installed and has the language, and otherwise espeak-ng.
#pragma once

#include "kiosk/system/sound/espeak.hpp"

namespace senet {

struct PicoOrEspeak {
    std::string program = "pico2wave";
    Espeak espeak;

    Clip operator()(const SynthesisRequest& request, const std::stop_token& stop) const;
};

} // namespace senet
