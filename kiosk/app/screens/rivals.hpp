// The three characters that the computer plays as.
#pragma once

#include "engine/ai/advisor.hpp"

#include <array>

namespace senet {

enum class Mood : std::uint8_t { calm, thinking, pleased, dismayed };

struct Rival {
    /// Text keys: the name, and how hard they are to beat.
    const char* name;
    const char* strength;
    /// Pictures, in the order of Mood.
    std::array<const char*, 4> faces;

    const char* face(Mood mood) const { return faces.at(static_cast<std::size_t>(mood)); }
};

inline const Rival& rival_at(ai::Level level) {
    static constexpr std::array<Rival, 3> rivals{{
        {"setup.apprentice",
         "setup.apprentice.line",
         {"people/apprentice-calm", "people/apprentice-thinking", "people/apprentice-pleased",
          "people/apprentice-dismayed"}},
        {"setup.scribe",
         "setup.scribe.line",
         {"people/scribe-calm", "people/scribe-thinking", "people/scribe-pleased", "people/scribe-dismayed"}},
        {"setup.pharaoh",
         "setup.pharaoh.line",
         {"people/pharaoh-calm", "people/pharaoh-thinking", "people/pharaoh-pleased",
          "people/pharaoh-dismayed"}},
    }};
    return rivals.at(static_cast<std::size_t>(level));
}

} // namespace senet
