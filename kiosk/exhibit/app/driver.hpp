// Carries out an App's effects, for whatever drives it.
#pragma once

#include "kiosk/exhibit/app/app.hpp"

namespace senet {

/// Hands each effect to `perform` until none is left, since an answer given at once can cause further ones.
template <typename Perform>
void carry_out_effects(App& app, const Perform& perform) {
    for (Effects effects = app.take_effects(); !effects.empty(); effects = app.take_effects())
        for (Effect& effect : effects)
            perform(effect);
}

/// For an app with no session: searches are answered at once, and nothing is heard or stored. Returns the
/// texts that would have been read aloud.
inline std::vector<std::string> carry_out_alone(App& app, const ai::Advisor& advisor) {
    std::vector<std::string> spoken;
    carry_out_effects(app, [&](const Effect& effect) {
        if (const auto* question = std::get_if<Think>(&effect))
            app.hear(think(advisor, *question));
        else if (const auto* speech = std::get_if<Speak>(&effect))
            spoken.push_back(speech->phrase.shown);
    });
    return spoken;
}

} // namespace senet
