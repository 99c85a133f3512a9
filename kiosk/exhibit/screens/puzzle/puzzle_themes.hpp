// The name, picture and tip of each theme of puzzle.
#pragma once

#include "engine/ai/puzzle.hpp"

#include <array>

namespace senet {

struct ThemeTexts {
    const char* name;
    /// What to look for, after a wrong move that has no plainer fault.
    const char* tip;
    const char* art;
};

inline const ThemeTexts& texts_of(PuzzleTheme theme) {
    static constexpr std::array<ThemeTexts, 6> texts{{
        {"puzzle.theme.water", "puzzle.tip.water", "pieces/house-27"},
        {"puzzle.theme.happiness", "puzzle.tip.happiness", "pieces/house-26"},
        {"puzzle.theme.capture", "puzzle.tip.capture", "lessons/capture"},
        {"puzzle.theme.pair", "puzzle.tip.pair", "lessons/protection"},
        {"puzzle.theme.barrier", "puzzle.tip.barrier", "lessons/barrier"},
        {"puzzle.theme.gate", "puzzle.tip.gate", "lessons/bearing-off"},
    }};
    return texts.at(static_cast<std::size_t>(theme));
}

} // namespace senet
