// The words and picture of each theme of puzzle. They tell the answer, so none is shown before a try.
#pragma once

#include "engine/ai/puzzle.hpp"

#include <array>

namespace senet {

/// Stands for every puzzle that is not yet solved.
inline constexpr const char* unsolved_art = "pieces/cone";

struct ThemeTexts {
    const char* name;
    /// What the answer achieved: with praise, and after Show me.
    const char* solved;
    const char* shown;
    /// What a wrong move failed to do.
    const char* missed;
    const char* art;
};

inline const ThemeTexts& texts_of(PuzzleTheme theme) {
    static constexpr std::array<ThemeTexts, 6> texts{{
        {"puzzle.theme.water", "puzzle.solved.water", "puzzle.shown.water", "puzzle.missed.water",
         "pieces/house-27"},
        {"puzzle.theme.happiness", "puzzle.solved.leap", "puzzle.shown.leap", "puzzle.missed.leap",
         "pieces/house-26"},
        {"puzzle.theme.capture", "puzzle.solved.capture", "puzzle.shown.capture", "puzzle.missed.capture",
         "lessons/capture"},
        {"puzzle.theme.pair", "puzzle.solved.pair", "puzzle.shown.pair", "puzzle.missed.pair",
         "lessons/protection"},
        {"puzzle.theme.barrier", "puzzle.solved.barrier", "puzzle.shown.barrier", "puzzle.missed.barrier",
         "lessons/barrier"},
        {"puzzle.theme.gate", "puzzle.solved.gate", "puzzle.shown.gate", "puzzle.missed.gate",
         "lessons/bearing-off"},
    }};
    return texts.at(static_cast<std::size_t>(theme));
}

} // namespace senet
