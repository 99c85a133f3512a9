// What stands above the board in a match: the two sides' banners, the clock, the balance and the words.
#pragma once

#include "kiosk/app/board/game.hpp"

namespace senet {

struct MatchHeader {
    const Game& game;
    const MatchPlan& plan;
    /// Absent while the clock is not shown.
    std::optional<double> seconds_left;
    /// The cones' chance of winning. Absent while the balance is hidden.
    std::optional<double> balance;
    /// The focus speaks for someone who uses the keys, so the cue need not.
    bool keys;
};

void draw_match_header(Canvas& canvas, const MatchHeader& header);

/// What to do now, or what is being done.
Line cue_for(const Game& game);

} // namespace senet
