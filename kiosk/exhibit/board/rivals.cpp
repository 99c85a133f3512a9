#include "kiosk/exhibit/board/rivals.hpp"

namespace senet {

const Rival& rival_at(ai::Level level) {
    static constexpr std::array<Rival, 3> rivals{{
        {"setup.apprentice",
         "rival.apprentice.name",
         "setup.apprentice.line",
         "rival.apprentice.face",
         {"people/apprentice-calm", "people/apprentice-thinking", "people/apprentice-pleased",
          "people/apprentice-dismayed"},
         {"rival.apprentice.greeting", "rival.apprentice.captures", "rival.apprentice.captures-again",
          "rival.apprentice.captured", "rival.apprentice.captured-again", "rival.apprentice.sinks",
          "rival.apprentice.sees-sink", "rival.apprentice.leaps", "rival.apprentice.sees-leap",
          "rival.apprentice.builds", "rival.apprentice.sees-wall", "rival.apprentice.passes",
          "rival.apprentice.sees-pass", "rival.apprentice.stuck", "rival.apprentice.sees-stuck",
          "rival.apprentice.wins", "rival.apprentice.loses", "rival.apprentice.draws"}},
        {"setup.scribe",
         "rival.scribe.name",
         "setup.scribe.line",
         "rival.scribe.face",
         {"people/scribe-calm", "people/scribe-thinking", "people/scribe-pleased", "people/scribe-dismayed"},
         {"rival.scribe.greeting", "rival.scribe.captures", "rival.scribe.captures-again",
          "rival.scribe.captured", "rival.scribe.captured-again", "rival.scribe.sinks",
          "rival.scribe.sees-sink", "rival.scribe.leaps", "rival.scribe.sees-leap", "rival.scribe.builds",
          "rival.scribe.sees-wall", "rival.scribe.passes", "rival.scribe.sees-pass", "rival.scribe.stuck",
          "rival.scribe.sees-stuck", "rival.scribe.wins", "rival.scribe.loses", "rival.scribe.draws"}},
        {"setup.pharaoh",
         "rival.pharaoh.name",
         "setup.pharaoh.line",
         "rival.pharaoh.face",
         {"people/pharaoh-calm", "people/pharaoh-thinking", "people/pharaoh-pleased",
          "people/pharaoh-dismayed"},
         {"rival.pharaoh.greeting", "rival.pharaoh.captures", "rival.pharaoh.captures-again",
          "rival.pharaoh.captured", "rival.pharaoh.captured-again", "rival.pharaoh.sinks",
          "rival.pharaoh.sees-sink", "rival.pharaoh.leaps", "rival.pharaoh.sees-leap", "rival.pharaoh.builds",
          "rival.pharaoh.sees-wall", "rival.pharaoh.passes", "rival.pharaoh.sees-pass", "rival.pharaoh.stuck",
          "rival.pharaoh.sees-stuck", "rival.pharaoh.wins", "rival.pharaoh.loses", "rival.pharaoh.draws"}},
    }};
    return rivals.at(static_cast<std::size_t>(level));
}

} // namespace senet
