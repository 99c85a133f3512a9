// Reads a finished game's chances for what a player would want to know: the moment that mattered, and
// whether choices or throws decided it.
#pragma once

#include "engine/ai/advisor.hpp"

namespace senet::ai {

/// A move that gives up less of the chance of winning than this is as good as the best.
inline constexpr double good_enough = 0.02;

/// These need the story's chances, luck and choices.
std::optional<std::size_t> big_moment(const Match& match, const Story& story);
Decider decider_of(const Match& match, const Story& story);

} // namespace senet::ai
