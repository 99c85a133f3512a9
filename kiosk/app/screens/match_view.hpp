// What a match shows: the board, one sentence, one gold action and a quiet bar, for one player or two.
#pragma once

#include "kiosk/app/board/game.hpp"
#include "kiosk/app/board/houses.hpp"
#include "kiosk/app/screens/rivals.hpp"
#include "kiosk/ui/layout/box.hpp"

namespace senet {

struct MatchScene {
    const Game& game;
    const MatchPlan& plan;
    /// Absent while the clock is not shown.
    std::optional<double> seconds_left;
    /// Absent while the scales are hidden.
    std::optional<double> cones_chance;
    /// The focus speaks for someone who uses the keys, so the cue need not.
    bool using_keys = false;

    /// The rival's face, and what they last said.
    Mood mood = Mood::calm;
    Line remark;
    /// The house whose meaning is shown, or null. Where only one of the two fits, the newer is.
    const House* meaning = nullptr;
    bool remark_is_newer = false;
};

void draw_match(Canvas& canvas, const MatchScene& scene);

/// The starts of the keys of every sentence that a match can show.
const std::vector<std::string_view>& match_sentence_families();

} // namespace senet
