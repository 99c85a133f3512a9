// The synthesiser that runs espeak-ng as a separate program.
#pragma once

#include "kiosk/system/sound/synthesiser.hpp"

#include <chrono>
#include <string>

namespace senet {

/// An unknown voice `es-MX` falls back to `es`.
struct Espeak {
    std::string program = "espeak-ng";
    /// A run that takes longer is killed.
    std::chrono::milliseconds time_limit{5000};

    Clip operator()(const SynthesisRequest& request, const std::stop_token& stop) const;
};

} // namespace senet
