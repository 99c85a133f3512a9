// Proves the content's puzzles against the solved game.
#pragma once

#include "kiosk/museum/load/load.hpp"

namespace senet {

/// A warning for each puzzle whose answer is not the best move by the least margin.
std::vector<Problem> puzzle_problems(const std::vector<Puzzle>& puzzles);

} // namespace senet
