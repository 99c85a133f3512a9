// The texts that nobody meets unless other ways to play are on offer.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace senet {

constexpr bool is_only_for_other_ways(std::string_view key) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"way.", "ways.", "result.ways", "result.our-game", "report.rules", "print.credit.way",
         "print.other-", "school.ask.other-",
         // Sentences about what the museum's rules never let happen.
         "cue.choose-backwards", "cue.enter.sticks-counting", "cue.preview.backwards",
         "cue.preview.capture-restarts", "first.any-throw", "first.backwards", "first.capture-restarts",
         "first.turn-ends", "first.water-restarts", "lost.backwards", "lost.piece.must-stop",
         "refuse.before-start", "refuse.must-stop", "refuse.not-empty", "refuse.safe-square",
         "say.brief.backwards", "say.brief.spare", "say.can.backwards", "say.moved.backwards.",
         "tell.backwards", "tell.capture-restarts.", "tell.spare", "tell.water-restarts"});
    return std::ranges::any_of(starts, [&](std::string_view start) { return key.starts_with(start); });
}

} // namespace senet
