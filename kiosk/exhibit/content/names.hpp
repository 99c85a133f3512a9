// The words that the content files use for the engine's and the exhibit's choices.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <array>
#include <string_view>
#include <tuple>

namespace senet {

/// The name of each value of an enumeration, in the enumeration's order.
template <typename Value, std::size_t Size>
struct Names {
    std::array<std::string_view, Size> all;

    constexpr std::string_view operator[](Value value) const { return all[static_cast<std::size_t>(value)]; }
};

inline constexpr auto rule_set_names =
    std::apply([](const auto&... sets) { return std::array{sets.name...}; }, rule_sets);
inline constexpr Names<Thrower, 2> thrower_names{{"sticks", "die"}};
inline constexpr Names<BearOff, 2> bear_off_names{{"last-row", "any-time"}};
inline constexpr Names<KeyRole, 4> key_role_names{{"previous", "next", "select", "back"}};
inline constexpr Names<LessonStep::Figure, 3> figure_names{{"none", "odds", "boat"}};
inline constexpr Names<PuzzleTheme, 6> puzzle_theme_names{
    {"water", "happiness", "capture", "pair", "barrier", "gate"}};
inline constexpr Names<Condition, 7> condition_names{
    {"always", "last-row", "any-time", "time-limit", "no-time-limit", "sticks", "die"}};
inline constexpr Names<Goal::Kind, 16> goal_names{{"read", "touch", "throw", "move", "refused", "lose-turn",
                                                   "jump", "capture", "pair", "barrier", "happiness", "water",
                                                   "stay-dry", "bear-off", "win", "watch"}};
inline constexpr Names<Refusal::Reason, 11> reason_names{
    {"not-own", "first-move", "own-piece", "protected-pair", "safe-house", "barrier", "not-last-row",
     "exact-throw", "must-stop", "before-start", "not-empty"}};
inline constexpr Names<std::size_t, 7> day_names{
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}};
inline constexpr std::array<std::string_view, 6> plural_categories{"zero", "one",  "two",
                                                                   "few",  "many", "other"};

static_assert(goal_names[Goal::Kind::watch] == "watch");
static_assert(reason_names[Refusal::Reason::not_empty] == "not-empty");
static_assert(condition_names[Condition::die] == "die");

} // namespace senet
