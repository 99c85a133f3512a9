// The functions that make each screen and overlay, whose code lies in the folders beside this file.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"

#include <functional>

namespace senet {

ScreenPtr attract_screen();
ScreenPtr home_screen();
ScreenPtr setup_screen();
ScreenPtr match_screen(const MatchPlan& plan, const Exhibit& exhibit);
ScreenPtr resumed_match_screen(const MatchUnderWay& match, const Exhibit& exhibit);
ScreenPtr result_screen(Match match, const MatchPlan& plan, const Exhibit& exhibit);
ScreenPtr lessons_screen();
ScreenPtr lesson_screen(const Lesson& lesson, const Exhibit& exhibit);
ScreenPtr explore_screen(int page = 0);
/// Opens on the card with that id. `after` makes the screen that Back leads to.
ScreenPtr card_screen(std::string id, std::function<ScreenPtr()> after);
ScreenPtr ways_screen();
ScreenPtr puzzles_screen();
/// The puzzle is one of the exhibit's.
ScreenPtr puzzle_screen(const Puzzle& puzzle, const Exhibit& exhibit);
/// Sets a move up again, until one of the `better` pieces is moved. `after` makes the screen that follows.
ScreenPtr retry_screen(const Move& played, std::vector<Square> better, const RuleSet& rules, bool far_side,
                       std::function<ScreenPtr()> after);
ScreenPtr staff_screen();

ScreenPtr access_overlay();
/// The sheet with the buttons that a phone's bar has no room for.
ScreenPtr menu_overlay(std::shared_ptr<const Bar> rest);
ScreenPtr languages_overlay();
ScreenPtr rules_overlay(const RuleSet& rules);
ScreenPtr house_overlay(Square house, const RuleSet& rules);
/// How a finished game went. `ending` makes the screen to come back to after trying a choice again.
ScreenPtr story_overlay(const Match& match, const ai::Story& story, const MatchPlan& plan,
                        std::function<ScreenPtr()> ending);
/// The cards with those ids, of which there is at least one.
ScreenPtr cards_overlay(std::vector<std::string> ids);
ScreenPtr leave_overlay();
ScreenPtr pin_overlay();
/// Shows a curator what is wrong with the files just saved.
ScreenPtr problems_overlay(std::vector<StaffLine> problems);

/// The warning that the visit is about to be forgotten, which has already run for `seconds`.
ScreenPtr idle_overlay(double seconds);

/// The first lesson, or puzzle, not yet done, looking on from `after` if it is given, or null.
const Lesson* suggested_lesson(const Exhibit& exhibit, const Visit& visit, std::string_view after = {});
const Puzzle* next_puzzle(const Exhibit& exhibit, const Visit& visit, std::string_view after = {});

/// The starts of the keys of every sentence that a puzzle can show.
const std::vector<std::string_view>& puzzle_sentence_families();

} // namespace senet
