// The shipped lessons, played through the engine under every switch, and the length of their texts.
#include "engine/play/attempt.hpp"
#include "kiosk/museum/load/load.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

using namespace senet;

namespace {

using Verdict = Attempt::Verdict;

const Exhibit& shipped() {
    static const Loaded loaded =
        load_exhibit({SENET_SOURCE_DIR "/content", SENET_SOURCE_DIR "/assets", std::nullopt});
    for (const Problem& problem : loaded.problems)
        REQUIRE_MESSAGE(problem.severity != Problem::Severity::error, to_text(problem));
    return loaded.exhibit.value();
}

std::vector<RuleSet> every_switch() {
    std::vector<RuleSet> all;
    for (const BearOff bear_off : {BearOff::last_row, BearOff::any_time})
        for (const Thrower thrower : {Thrower::sticks, Thrower::die})
            for (const int limit : {30, 0})
                all.push_back({bear_off, thrower, limit});
    return all;
}

/// Calls `visit` with a fresh attempt at every step that is shown under these switches.
template <typename Visit>
void for_each_step(const RuleSet& rules, Visit visit) {
    for (const Lesson& lesson : shipped().lessons)
        for (const LessonStep& step : steps_under(lesson, rules)) {
            INFO(lesson.file, ":", step.line);
            visit(Attempt(step, rules));
        }
}

/// Tries every choice to its end, and gives the verdicts reached. An open one is a dead end.
std::set<Verdict> endings(const Attempt& attempt) {
    const auto choices = attempt.choices();
    if (choices.empty())
        return {attempt.verdict()};
    std::set<Verdict> verdicts;
    for (const LessonAction& lesson_action : choices) {
        Attempt next = attempt;
        next.perform(lesson_action);
        verdicts.merge(endings(next));
    }
    return verdicts;
}

/// What a visitor meets by following the solutions.
struct Experience {
    std::set<Event::Kind> events;
    std::set<Square> landings;
    std::set<Square> exits;
    std::set<Refusal::Reason> refusals;

    void follow(Attempt attempt) {
        for (const LessonAction& lesson_action : attempt.solution().value_or(std::vector<LessonAction>{})) {
            if (lesson_action.kind == LessonAction::Kind::try_refused)
                refusals.insert(attempt.match().refusal(lesson_action.square).value().reason);
            for (const Event& event : attempt.perform(lesson_action))
                if (event.side == Side::cones)
                    note(event);
        }
        CHECK(attempt.verdict() == Verdict::met);
    }

    void note(const Event& event) {
        events.insert(event.kind);
        if (event.kind == Event::Kind::borne_off)
            exits.insert(event.from);
        if (event.kind == Event::Kind::moved || event.kind == Event::Kind::sank)
            landings.insert(event.to);
    }
};

/// Checks every language's wordings of a key, and of its variants for the switches.
void check_length(const std::string& key, long most_words, long most_letters) {
    for (const Language& language : shipped().languages) {
        INFO(language.tag, " ", key);
        CHECK(language.texts.contains(key));
        for (const char* variant : {"", ".any-time", ".no-time-limit"}) {
            const auto text = language.texts.find(key + variant);
            if (text == language.texts.end())
                continue;
            for (const auto& form : text->second.forms) {
                std::istringstream words(form.second);
                CHECK(std::distance(std::istream_iterator<std::string>(words), {}) <= most_words);
                const auto starts_a_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
                CHECK(std::count_if(form.second.begin(), form.second.end(), starts_a_letter) <= most_letters);
            }
        }
    }
}

} // namespace

TEST_CASE("every step can be finished, and no choice leads to a dead end") {
    for (const RuleSet& rules : every_switch())
        for_each_step(rules, [](const Attempt& attempt) {
            const auto verdicts = endings(attempt);
            CHECK(verdicts.contains(Verdict::met));
            CHECK_FALSE(verdicts.contains(Verdict::open));
        });
}

TEST_CASE("the move that the hand leads to does nothing that its step is not about") {
    using Kind = Event::Kind;
    const std::map<Goal::Kind, std::set<Kind>> expected{
        {Goal::Kind::capture, {Kind::captured}},     {Goal::Kind::pair, {Kind::made_pair}},
        {Goal::Kind::barrier, {Kind::made_barrier}}, {Goal::Kind::happiness, {Kind::advanced}},
        {Goal::Kind::water, {Kind::sank}},           {Goal::Kind::lose_turn, {Kind::turn_lost}},
        {Goal::Kind::bear_off, {Kind::borne_off}},   {Goal::Kind::win, {Kind::borne_off, Kind::won}}};
    // Their sentences speak of it.
    const std::map<std::string, Kind> told{{"lesson.tour.spools", Kind::sank},
                                           {"lesson.rebirth.4", Kind::sank},
                                           {"lesson.happiness.4", Kind::advanced},
                                           {"lesson.bearing-off.win", Kind::advanced},
                                           {"lesson.time-limit.catch-up", Kind::advanced},
                                           {"lesson.time-limit.last-two", Kind::advanced}};
    for (const Lesson& lesson : shipped().every_lesson())
        for (const LessonStep& step : lesson.steps) {
            std::set<Kind> allowed =
                expected.contains(step.goal.kind) ? expected.at(step.goal.kind) : std::set<Kind>{};
            allowed.insert({Kind::moved, Kind::throws_again,
                            told.contains(step.text) ? told.at(step.text) : Kind::moved});
            Attempt attempt(step, rules_showing(step.when, shipped().rules_of(lesson.rule_set)));
            for (const LessonAction& lesson_action : attempt.solution().value_or(std::vector<LessonAction>{}))
                for (const Event& event : attempt.perform(lesson_action))
                    CHECK_MESSAGE(allowed.contains(event.kind), step.text, ": event ",
                                  static_cast<int>(event.kind));
            CHECK(attempt.verdict() == Verdict::met);
        }
}

TEST_CASE("every lesson is short and ends in a challenge that can be got wrong") {
    for (const RuleSet& rules : every_switch())
        for (const Lesson& lesson : shipped().lessons) {
            // The tour is a little game, with nothing to get wrong.
            if (lesson.id == "tour")
                continue;
            INFO(lesson.file);
            const auto steps = steps_under(lesson, rules);
            REQUIRE(steps.size() >= 3);
            CHECK(steps.size() <= 5);
            CHECK(steps.back().challenge);
            CHECK_FALSE(steps.back().retry.empty());
            CHECK(endings(Attempt(steps.back(), rules)).contains(Verdict::missed));
        }
}

TEST_CASE("the lessons name every rule of the rule book") {
    std::set<int> taught;
    for (const Lesson& lesson : shipped().lessons)
        taught.insert(lesson.rules.begin(), lesson.rules.end());
    REQUIRE_FALSE(shipped().rule_book().rules.empty());
    for (const Rule& rule : shipped().rule_book().rules)
        CHECK_MESSAGE(taught.contains(rule.number), "rule ", rule.number);
}

TEST_CASE("the visitor really meets every house, event and refusal") {
    for (const RuleSet& rules : every_switch()) {
        Experience met;
        for_each_step(rules, [&](const Attempt& attempt) { met.follow(attempt); });

        for (const Square square : listed(marked_squares))
            CHECK_MESSAGE(met.landings.contains(square), "square ", square);
        CHECK(met.exits == std::set{house_of_three_truths, house_of_re_atoum, last_square});

        using Kind = Event::Kind;
        CHECK(met.events == std::set{Kind::moved, Kind::advanced, Kind::captured, Kind::sank, Kind::borne_off,
                                     Kind::made_pair, Kind::made_barrier, Kind::throws_again, Kind::turn_lost,
                                     Kind::won});

        using Reason = Refusal::Reason;
        std::set reasons{Reason::first_move, Reason::own_piece, Reason::protected_pair,
                         Reason::safe_house, Reason::barrier,   Reason::exact_throw};
        if (rules.bear_off == BearOff::last_row)
            reasons.insert(Reason::not_last_row);
        CHECK(met.refusals == reasons);
    }
}

TEST_CASE("no step shows a piece home while its side is short of the last row") {
    for_each_step({}, [](const Attempt& attempt) {
        const Match& match = attempt.match();
        for (const Side side : both_sides)
            CHECK((match.borne_off(side) == 0 || stragglers(match.position().of(side), match.rules()) == 0));
    });
}

TEST_CASE("every language has every lesson and card, in few enough words") {
    for (const Lesson& lesson : shipped().every_lesson()) {
        check_length(lesson.title, 8, 34);
        if (lesson.rule_set.empty())
            check_length(lesson.short_title, 3, 23);
        for (const LessonStep& step : lesson.steps)
            for (const std::string& key : {step.text, step.after_throw, step.success, step.retry})
                if (!key.empty())
                    check_length(key, 25, 125);
    }
    for (const Card& card : shipped().cards) {
        check_length(card.title, 8, 30);
        check_length(card.text, 60, 340);
        CHECK_FALSE(card.sources.empty());
    }
}
