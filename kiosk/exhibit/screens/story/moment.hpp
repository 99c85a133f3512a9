// The one move that a game's story tells, and what may truly be said of it.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/board/line.hpp"

namespace senet {

struct BigMoment {
    /// An index into the match's record.
    std::size_t ply = 0;
    /// If the move was clearly better than every other: the next best. Otherwise no_move.
    Square beaten = no_move;
    /// If it was clearly worse than the best: that move, and any as good.
    std::vector<Square> better;
};

/// The visitors' choice that mattered most or, if none clearly did, the throw that turned the game. The
/// match has at least one throw.
BigMoment moment_of(const Match& match, const ai::Story& story, bool against_computer);

/// What the move did, with no judgement.
Line deed_line(const Move& move, bool against_computer);

/// The praise, or that there was a better move. Empty if neither is so.
Line judgement_line(const BigMoment& moment);

} // namespace senet
