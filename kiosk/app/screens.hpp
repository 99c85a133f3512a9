// Every screen and overlay. Each is one file in screens/, overlays/ or staff/.
#pragma once

#include "kiosk/app/screen.hpp"

namespace senet {

ScreenPtr attract_screen();
ScreenPtr home_screen();
ScreenPtr setup_screen();
ScreenPtr match_screen(const MatchPlan& plan, const Exhibit& exhibit);
ScreenPtr result_screen(Match match, const MatchPlan& plan, const Exhibit& exhibit);
ScreenPtr lessons_screen();
ScreenPtr lesson_screen(const Lesson& lesson, const Exhibit& exhibit);
/// On the shelf, or on the card with that index.
ScreenPtr explore_screen(std::optional<std::size_t> card = std::nullopt);
ScreenPtr staff_screen();

ScreenPtr access_overlay();
ScreenPtr languages_overlay();
ScreenPtr rules_overlay();
ScreenPtr house_overlay(Square house);
ScreenPtr leave_overlay();
ScreenPtr pin_overlay();
/// Shows a curator what is wrong with the files just saved.
ScreenPtr problems_overlay(std::vector<std::string> problems);

/// The warning that the visit is about to be forgotten, which has already run for `seconds`.
ScreenPtr idle_overlay(double seconds);

/// The first lesson not yet done, looking on from `after` if it is given, or null.
const Lesson* suggested_lesson(const Exhibit& exhibit, const Visit& visit, std::string_view after = {});

} // namespace senet
