// Turns a throw or a move into the beats that show it, each with its sound and its sentence.
#pragma once

#include "kiosk/exhibit/board/narrator.hpp"
#include "kiosk/exhibit/board/timeline.hpp"

#include <vector>

namespace senet {

struct ShownThrow {
    Position position;
    Toss toss;
    Thrower thrower;
    Throws throws;
    Voice voice;
    /// What is said once it has landed.
    Line line;
    /// A throw made with real sticks is not tumbled.
    bool tumbled = true;
};

std::vector<Beat> beats_of(const ShownThrow& thrown);

/// The hops of a move, then whatever its events do to the pieces, with their sounds but no sentences.
std::vector<Beat> motions_of(const Move& move);

/// A move or a lost turn. If the computer `follows` by itself, the last sentence gets time to be read.
std::vector<Beat> beats_of(const Move& move, const RuleSet& rules, bool follows, const Narrator& narrator,
                           const Context& context);

} // namespace senet
