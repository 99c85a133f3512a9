// Runs espeak-ng, as a separate program, to turn a text into a clip.
#pragma once

#include "kiosk/platform/sound/speaker.hpp"
#include "kiosk/platform/speech.hpp"

namespace senet::sound {

/// Lets another thread call off a run: it makes `called_off` true, then wakes `nudge`.
struct Interruption {
    const Wakeup& nudge;
    std::function<bool()> called_off;
};

/// Gives nothing if the text is blank, the run was called off, or there was a trouble, which is reported.
/// The program has ended and been waited for by the time this returns.
std::optional<Clip> synthesise(const Synthesiser& synthesiser, const SpokenText& spoken,
                               const Interruption& interruption, const Report& report);

} // namespace senet::sound
