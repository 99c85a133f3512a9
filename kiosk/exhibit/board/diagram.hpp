// One move on a numbered board, replayed hop by hop or at rest: where the piece stood, each counted hop,
// what a house then did, and the way of a piece that it captured. A lost turn shows its position alone.
#pragma once

#include "engine/rules/move.hpp"
#include "kiosk/exhibit/ui/board_page.hpp"

#include <limits>

namespace senet {

/// A time by which every replay has ended.
inline constexpr double diagram_at_rest = std::numeric_limits<double>::infinity();

/// How long the move takes to replay.
double replay_seconds(const Move& move);

/// The move as it looks `seconds` after its replay began, on a board with its gate.
void draw_diagram(Canvas& canvas, const BoardRoom& room, const Move& move, const RuleSet& rules,
                  double seconds = diagram_at_rest);

/// The same as a box, with a gate only if the piece passes it. It stands upright if that suits its room.
Box move_diagram(const Move& move, const RuleSet& rules, double seconds = diagram_at_rest);

} // namespace senet
