// What a visitor can ask for. A target carries one of these, and a tap or the select key hands it over.
// Each group has one owner, which visits it exhaustively: App for the first, and a screen for the rest.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/exhibit/ui/framing.hpp"
#include "kiosk/exhibit/ui/geometry.hpp"
#include "kiosk/exhibit/ui/staff_action.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace senet {

/// Every screen and overlay.
enum class ScreenId : std::uint8_t {
    attract,
    home,
    setup,
    match,
    result,
    lessons,
    lesson,
    explore,
    puzzles,
    puzzle,
    staff,
    idle,
    leave,
    rules,
    house,
    language,
    access,
    story,
    card,
    pin,
    problems,
    ways,
    /// Only a phone has it.
    menu,
};

enum class Opponent : std::uint8_t { computer, friendly, pairs };
enum class Aid : std::uint8_t { high_contrast, large_text, reduced_motion, speech, brief };

struct Bar;

namespace action {

/// Only wakes the exhibit, or keeps it awake.
struct Stay {};
struct GoHome {};
struct GoBack {};
struct TurnToPage {
    int page;
};
/// Shows the buttons that a phone's bar has no room for.
struct OpenMenu {
    std::shared_ptr<const Bar> rest;
};
struct OpenAccess {};
struct OpenLanguages {};
struct OpenRules {};
struct OpenSetup {};
struct OpenLessons {};
struct OpenExplore {};
struct OpenLesson {
    std::string id;
};
struct OpenWays {};
/// Starts the shortest game under that rule set. Empty means the museum's own.
struct PlayWay {
    std::string rule_set;
};
struct OpenPuzzles {};
struct OpenPuzzle {
    std::string id;
};
/// Lays those cards over the screen.
struct OpenCards {
    std::vector<std::string> ids;
};
struct SetLanguage {
    std::string tag;
};
/// Says these once, whether or not speech is on.
struct ReadAloud {
    std::vector<Phrase> phrases;
};
using Anywhere = std::variant<Stay, GoHome, GoBack, TurnToPage, OpenMenu, OpenAccess, OpenLanguages,
                              OpenRules, OpenSetup, OpenLessons, OpenExplore, OpenLesson, OpenWays, PlayWay,
                              OpenPuzzles, OpenPuzzle, OpenCards, SetLanguage, ReadAloud>;

struct ThrowNow {};
/// Real sticks or a real die showed this.
struct EnterThrow {
    int face;
};
/// A square, or off_board.
struct TouchSquare {
    Square square;
};
struct DragPiece {
    Square from;
    Point at;
};
/// `onto` is 0 for anywhere off the board.
struct DropPiece {
    Square from = 0;
    Square onto = 0;
};
/// During an animation, any of these only finishes the animation.
using OnBoard = std::variant<ThrowNow, EnterThrow, TouchSquare, DragPiece, DropPiece>;

struct AskForHint {};
struct Undo {};
struct ToggleScales {};
struct DescribeBoard {};
using InMatch = std::variant<AskForHint, Undo, ToggleScales, DescribeBoard>;

struct NextStep {};
struct ShowStep {};
struct DescribeStep {};
struct StartSprint {};
using InLesson = std::variant<NextStep, ShowStep, DescribeStep, StartSprint>;

struct ShowAnswer {};
struct LeavePuzzle {};
struct DescribePuzzle {};
using InPuzzle = std::variant<ShowAnswer, LeavePuzzle, DescribePuzzle>;

struct ChooseFormat {
    std::string id;
};
struct ChooseOpponent {
    Opponent opponent;
};
struct ChooseLevel {
    ai::Level level;
};
struct ChooseThrower {
    Thrower thrower;
};
struct ToggleRealThrows {};
struct StartMatch {};
using InSetup =
    std::variant<ChooseFormat, ChooseOpponent, ChooseLevel, ChooseThrower, ToggleRealThrows, StartMatch>;

struct PlayAgain {};
struct TakeChallenge {};
struct OpenOfferedCard {};
struct OpenStory {};
using InResult = std::variant<PlayAgain, TakeChallenge, OpenOfferedCard, OpenStory>;

struct RetryChoice {};
struct ReplayMoment {};
using InStory = std::variant<RetryChoice, ReplayMoment>;

struct ShowCard {
    std::string id;
};
using OnShelf = std::variant<ShowCard>;

struct StepCard {
    int by;
};
struct ShowSources {};
struct Reframe {
    Framing framing;
};
/// From 0. The one that is open closes.
struct ToggleHotspot {
    std::size_t index;
};
using OnCard = std::variant<StepCard, ShowSources, Reframe, ToggleHotspot>;

struct ToggleAid {
    Aid aid;
};
struct StepVolume {
    int by;
};
struct StepSpeechRate {
    int by;
};
using InAccess = std::variant<ToggleAid, StepVolume, StepSpeechRate>;

struct Leave {};
using InQuestion = std::variant<Leave>;

struct TypeDigit {
    char digit;
};
struct EraseDigit {};
struct SubmitPin {};
using InPin = std::variant<TypeDigit, EraseDigit, SubmitPin>;

} // namespace action

using Action =
    std::variant<action::Anywhere, action::OnBoard, action::InMatch, action::InLesson, action::InPuzzle,
                 action::InSetup, action::InResult, action::InStory, action::OnShelf, action::OnCard,
                 action::InAccess, action::InQuestion, action::InPin, action::OpenStaffPage,
                 action::OnStatusPage, action::OnVisitorsPage, action::OnRulesPage, action::OnScreenPage,
                 action::OnStatisticsPage, action::OnContentPage, action::OnStudioPage>;

/// The action as one particular kind within its group, or null. `action` may be null.
template <typename Group, typename Kind>
const Kind* action_as(const Action* action) {
    return std::get_if<Kind>(std::get_if<Group>(action));
}

inline bool is_on_board(const Action* action) {
    return std::get_if<action::OnBoard>(action) != nullptr;
}

inline bool is_on_sticks(const Action* action) {
    return action_as<action::OnBoard, action::ThrowNow>(action) != nullptr ||
           action_as<action::OnBoard, action::EnterThrow>(action) != nullptr;
}

} // namespace senet
