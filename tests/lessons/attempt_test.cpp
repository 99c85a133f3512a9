// How an attempt judges each kind of goal.
#include "engine/play/attempt.hpp"
#include "engine/rules/notation.hpp"

#include <doctest/doctest.h>

using namespace senet;

namespace {

using Kind = Goal::Kind;
using Verdict = Attempt::Verdict;
using Deeds = std::vector<LessonAction>;

constexpr LessonAction toss{LessonAction::Kind::throw_next};
constexpr LessonAction play(Square from) {
    return {LessonAction::Kind::move, from};
}
constexpr LessonAction try_piece(Square from) {
    return {LessonAction::Kind::try_refused, from};
}
constexpr LessonAction touch(Square square) {
    return {LessonAction::Kind::touch, square};
}

Goal goal_of(Kind kind, Squares from = 0, Squares squares = 0) {
    return {kind, from, squares, std::nullopt};
}

LessonStep step_of(std::string_view position, std::vector<int> throws, const Goal& goal) {
    LessonStep step;
    step.position = parse_position(position);
    step.throws = std::move(throws);
    step.goal = goal;
    return step;
}

Verdict verdict_after(const LessonStep& step, const Deeds& lesson_actions, const RuleSet& rules = {}) {
    Attempt attempt(step, rules);
    for (const LessonAction& lesson_action : lesson_actions)
        attempt.perform(lesson_action);
    return attempt.verdict();
}

} // namespace

TEST_CASE("each goal of a move is met by the right piece and missed by the wrong one") {
    struct Case {
        Goal goal;
        const char* position;
        Throw value;
        Square right;
        Square wrong;
    };
    const std::vector<Case> cases{
        {goal_of(Kind::move, only(8)), "SC.....C../........../.......... C -", 2, 8, 2},
        {goal_of(Kind::move, 0, only(15)), "SC......../........../....C..... C -", 2, 25, 2},
        {goal_of(Kind::jump), ".C.S...CS./........../.......... C -", 2, 8, 2},
        {goal_of(Kind::capture), ".C.S...CS./........../.......... C -", 2, 2, 8},
        {goal_of(Kind::pair), "S...C..C../........../.......... C -", 2, 5, 8},
        {goal_of(Kind::pair), "S..C..CC../........../.......... C -", 2, 4, 8},
        {goal_of(Kind::barrier), "S..C..CC../........../.......... C -", 2, 4, 7},
        {goal_of(Kind::happiness), "S........./........../..C.C..... C -", 3, 23, 25},
        {goal_of(Kind::water), "S........./........../..C.C..... C -", 4, 23, 25},
        {goal_of(Kind::stay_dry), "S........./........../..C.C..... C -", 4, 25, 23},
        {goal_of(Kind::bear_off), "S........./........../.C.....C.. C -", 3, 28, 22},
    };
    for (const Case& each : cases) {
        CAPTURE(static_cast<int>(each.goal.kind));
        const LessonStep step = step_of(each.position, {each.value}, each.goal);
        CHECK(verdict_after(step, {toss}) == Verdict::open);
        CHECK(verdict_after(step, {toss, play(each.right)}) == Verdict::met);
        CHECK(verdict_after(step, {toss, play(each.wrong)}) == Verdict::missed);
        CHECK(Attempt(step, {}).solution() == Deeds{toss, play(each.right)});
    }
}

TEST_CASE("a step is missed as soon as the throws left cannot meet its goal") {
    const LessonStep step = step_of("S........./........../.......C.C C -", {1, 3}, goal_of(Kind::win));
    CHECK(verdict_after(step, {toss, play(28)}) == Verdict::missed);
    CHECK(verdict_after(step, {toss, play(30)}) == Verdict::open);
    CHECK(verdict_after(step, {toss, play(30), toss, play(28)}) == Verdict::met);
}

TEST_CASE("a dry move does not make up for a fall in the water") {
    const LessonStep step = step_of("S........./........../..C.C..... C -", {4, 2}, goal_of(Kind::stay_dry));
    CHECK(verdict_after(step, {toss, play(23)}) == Verdict::missed);
}

TEST_CASE("a step to read is met at once, and may show a throw") {
    LessonStep step = step_of("SC......../........../.......... C -", {3}, goal_of(Kind::read));
    step.thrown = true;
    const Attempt attempt(step, {});
    CHECK(attempt.verdict() == Verdict::met);
    CHECK(attempt.match().pending() == 3);
    CHECK(attempt.solution() == Deeds{});
    CHECK_FALSE(attempt.next_throw());
}

TEST_CASE("a touch is right on any of the goal's squares, whoever is to throw") {
    const LessonStep step =
        step_of("SC......../........../.......... S -", {}, goal_of(Kind::touch, 0, only(4) | only(30)));
    CHECK_FALSE(Attempt(step, {}).rivals_turn());
    CHECK(verdict_after(step, {touch(30)}) == Verdict::met);
    CHECK(verdict_after(step, {touch(5)}) == Verdict::missed);
    CHECK(Attempt(step, {}).solution() == Deeds{touch(4)});
}

TEST_CASE("throwing for its own sake leaves the match as it is") {
    Attempt attempt(step_of("SC......../........../.......... C -", {2, 6}, goal_of(Kind::throw_all)), {});
    attempt.perform(toss);
    CHECK(attempt.verdict() == Verdict::open);
    CHECK(attempt.next_throw() == 6);
    attempt.perform(toss);
    CHECK(attempt.verdict() == Verdict::met);
    CHECK_FALSE(attempt.match().pending());
}

TEST_CASE("the die's 5 is shown and rolled again") {
    Attempt attempt(step_of("SC......../........../.......... C -", {5, 2}, goal_of(Kind::move)), {});
    CHECK(attempt.next_throw() == 5);
    CHECK(attempt.solution() == Deeds{toss, toss, play(2)});
    CHECK(attempt.perform(toss).empty());
    CHECK_FALSE(attempt.match().pending());
}

TEST_CASE("a refusal meets its goal only for the piece and the reason asked for") {
    // With a 4, the cone on 1 meets its own side, that on 5 a pair, and that on 14 can move.
    LessonStep step = step_of("C...C...SS/...C....../.......... C -", {4, 4}, goal_of(Kind::refused));
    CHECK(verdict_after(step, {toss, try_piece(1)}) == Verdict::met);
    CHECK(verdict_after(step, {toss, try_piece(9)}) == Verdict::open);
    CHECK(verdict_after(step, {toss, play(14)}) == Verdict::missed);

    SUBCASE("by reason") {
        step.goal.reason = Refusal::Reason::protected_pair;
    }
    SUBCASE("by piece") {
        step.goal.from = only(5);
    }
    CHECK(verdict_after(step, {toss, try_piece(1)}) == Verdict::open);
    CHECK(verdict_after(step, {toss, try_piece(1), try_piece(5)}) == Verdict::met);
}

TEST_CASE("only the visitor's own lost turn meets the goal") {
    const Goal goal = goal_of(Kind::lose_turn);
    CHECK(verdict_after(step_of("S........./........../.........C C -", {4}, goal), {toss}) == Verdict::met);
    const LessonStep step = step_of("........../........../........CS S -", {4, 3}, goal);
    CHECK(verdict_after(step, {toss}) == Verdict::open);
    CHECK(verdict_after(step, {toss, toss}) == Verdict::met);
}

TEST_CASE("the spools follow their script where it is legal, and otherwise move their rearmost piece") {
    LessonStep step = step_of("S...S...../.C......../.......... S -", {2, 3}, goal_of(Kind::move));
    CHECK(Attempt(step, {}).rivals_turn());
    CHECK(Attempt(step, {}).solution() == Deeds{toss, play(1), toss, play(12)});
    CHECK(verdict_after(step, {toss, play(1)}) == Verdict::open);
    step.rival_moves = {5};
    CHECK(Attempt(step, {}).solution() == Deeds{toss, play(5), toss, play(12)});
    step.rival_moves = {9};
    CHECK(Attempt(step, {}).solution() == Deeds{toss, play(1), toss, play(12)});
}

TEST_CASE("a goal out of reach under the switches is missed from the start") {
    const LessonStep step = step_of("SC......../........../.......C.. C -", {3}, goal_of(Kind::bear_off));
    CHECK(verdict_after(step, {}) == Verdict::missed);
    CHECK_FALSE(Attempt(step, {}).solution());
    CHECK(verdict_after(step, {toss, play(28)}, {.bear_off = BearOff::any_time}) == Verdict::met);
}

TEST_CASE("a action that is not possible is refused and changes nothing") {
    Attempt attempt(step_of("SC.C....../........../.......... C -", {2, 2}, goal_of(Kind::move)), {});
    CHECK_THROWS_AS(attempt.perform(play(4)), std::logic_error);
    attempt.perform(toss);
    for (const LessonAction& lesson_action : {toss, play(2), play(99), try_piece(4), touch(4)})
        CHECK_THROWS_AS(attempt.perform(lesson_action), std::logic_error);
    attempt.perform(play(4));
    CHECK(attempt.verdict() == Verdict::met);
    CHECK_THROWS_AS(attempt.perform(toss), std::logic_error);
}

TEST_CASE("the search gives up on a vast tree, but follows a long narrow one") {
    const std::vector<int> ones(500, 1);
    CHECK_FALSE(Attempt(step_of(to_text(full_start), ones, goal_of(Kind::win)), {}).solution());
    const Attempt lone(step_of("SC......../........../.......... C -", ones, goal_of(Kind::win)), {});
    // From 2 to 26 and then off from 30: 25 throws, each with its move.
    CHECK(lone.solution().value_or(Deeds{}).size() == 50);
}

TEST_CASE("a lesson keeps the steps that are true under the switches") {
    Lesson lesson;
    for (const Condition when : {Condition::always, Condition::last_row, Condition::any_time,
                                 Condition::time_limit, Condition::no_time_limit})
        lesson.steps.emplace_back().when = when;
    const auto kept = [&](const RuleSet& rules) {
        std::vector<Condition> conditions;
        for (const LessonStep& step : steps_under(lesson, rules))
            conditions.push_back(step.when);
        return conditions;
    };
    CHECK(kept({}) == std::vector{Condition::always, Condition::last_row, Condition::time_limit});
    CHECK(kept({.bear_off = BearOff::any_time, .limit_minutes = 0}) ==
          std::vector{Condition::always, Condition::any_time, Condition::no_time_limit});
}
