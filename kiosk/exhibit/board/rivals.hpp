// The three characters that the computer plays as: their faces, and the keys of what they say.
#pragma once

#include "engine/ai/advisor.hpp"

#include <array>

namespace senet {

enum class Mood : std::uint8_t { calm, thinking, pleased, dismayed };

/// What a rival may speak of. Those that start with `sees` are the visitor's doing.
enum class Occasion : std::uint8_t {
    greeting,
    captures,
    captures_again,
    captured,
    captured_again,
    sinks,
    sees_sink,
    leaps,
    sees_leap,
    builds,
    sees_wall,
    passes,
    sees_pass,
    stuck,
    sees_stuck,
    wins,
    loses,
    draws,
};

struct Rival {
    /// Text keys: the name on a button and in a sentence, how hard they are to beat, and how they look.
    const char* label;
    const char* name;
    const char* strength;
    const char* description;
    /// Pictures, in the order of Mood.
    std::array<const char*, 4> faces;
    /// Text keys, in the order of Occasion.
    std::array<const char*, static_cast<std::size_t>(Occasion::draws) + 1> lines;

    const char* face(Mood mood) const { return faces.at(static_cast<std::size_t>(mood)); }
    const char* line(Occasion occasion) const { return lines.at(static_cast<std::size_t>(occasion)); }
};

const Rival& rival_at(ai::Level level);

} // namespace senet
