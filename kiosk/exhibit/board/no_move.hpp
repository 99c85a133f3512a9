// Says why a piece cannot move, and why a turn is lost.
#pragma once

#include "engine/rules/move.hpp"
#include "engine/rules/refusals.hpp"
#include "kiosk/exhibit/board/line.hpp"

#include <vector>

namespace senet {

Line refusal_line(const Refusal& refusal, Square from, Throw value, const RuleSet& rules);

struct LostTurnPart {
    Line line;
    /// The squares responsible.
    Squares causes = 0;
    /// The piece that it is about, or 0 if it is about them all.
    Square piece = 0;
};

/// One sentence if every piece has the same reason. Otherwise a heading, and then a sentence for each piece.
std::vector<LostTurnPart> explain_lost_turn(const Move& move, const RuleSet& rules, Voice voice);

} // namespace senet
