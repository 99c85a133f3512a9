// What a match shows: the board, one sentence, one gold action and a quiet bar, for one player or two.
#pragma once

#include "kiosk/exhibit/board/commentary.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

struct MatchScene {
    const Game& game;
    const MatchPlan& plan;
    const Commentary& commentary;
    /// Absent while the clock is not shown.
    std::optional<double> seconds_left;
    /// Absent while the scales are hidden.
    std::optional<double> cones_chance;
    /// The focus speaks for someone who uses the keys, so the cue need not.
    bool using_keys = false;
};

void draw_match(Canvas& canvas, const MatchScene& scene);

/// The starts of the keys of every sentence that a match can show.
const std::vector<std::string_view>& match_sentence_families();

} // namespace senet
