// The shipped lessons, on the screen.
#include "engine/play/attempt.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

void finish_by_show_me(Visitor& visitor) {
    for (int taps = 0; !visitor.lesson().done; ++taps) {
        REQUIRE(taps < 2 * visitor.lesson().steps);
        visitor.tap("hint");
    }
}

/// Finds actions by which the visitor misses the goal, if there are any.
bool find_miss(const Attempt& attempt, std::vector<LessonAction>& lesson_actions) {
    if (attempt.verdict() != Attempt::Verdict::open)
        return attempt.verdict() == Attempt::Verdict::missed;
    for (const LessonAction& lesson_action : attempt.choices()) {
        Attempt next = attempt;
        next.perform(lesson_action);
        if (!attempt.rivals_turn())
            lesson_actions.push_back(lesson_action);
        if (find_miss(next, lesson_actions))
            return true;
        if (!attempt.rivals_turn())
            lesson_actions.pop_back();
    }
    return false;
}

void act_out(Visitor& visitor, const LessonAction& lesson_action) {
    const std::string square = "square:" + std::to_string(lesson_action.square);
    if (lesson_action.kind == LessonAction::Kind::move &&
        visitor.squares_with("states/movable") != only(lesson_action.square))
        visitor.tap(square);
    visitor.tap(lesson_action.kind == LessonAction::Kind::throw_next ? "throw" : square);
}

/// The words of every target on the screen.
std::multiset<std::string> target_keys(Visitor& visitor) {
    std::multiset<std::string> keys;
    for (const Item& item : visitor.view().items)
        if (item.action)
            keys.insert(item.contents.text.key);
    return keys;
}

TEST_CASE("Show me finishes every lesson in every language, and they name every rule") {
    const OwnContent loose;
    loose.edit("exhibit.xml", "bear-off=\"last-row\" time-limit-minutes=\"30\"",
               "bear-off=\"any-time\" time-limit-minutes=\"none\"");
    for (const Flags& flags : {Flags{.language = "en"}, Flags{.language = "es"}, Flags{.language = "fr"},
                               Flags{.language = "ar"}, Flags{.content = loose.path(), .language = "es"}}) {
        Visitor visitor(flags);
        visitor.wake();
        visitor.tap("learn lessons");
        std::set<int> rules;

        for (const Lesson& lesson : visitor.app().exhibit().lessons) {
            CAPTURE(lesson.id);
            CHECK(visitor.follow() == "lesson:" + lesson.id);
            CHECK(visitor.item("narration").contents.text.language == flags.language);
            finish_by_show_me(visitor);
            const std::vector<int> taught = visitor.lesson().rules;
            rules.insert(taught.begin(), taught.end());
            visitor.tap("lessons");
        }
        CHECK(rules.size() == visitor.app().exhibit().rule_book().rules.size());
    }
}

TEST_CASE("a wrong move is played out, answered and offered again, in every step that allows one") {
    for (const char* language : {"en", "es", "fr", "ar"}) {
        Visitor visitor({.language = language});
        visitor.wake();
        visitor.tap("learn");
        const Exhibit& exhibit = visitor.app().exhibit();
        for (const Lesson& lesson : exhibit.lessons) {
            CAPTURE(lesson.id);
            if (lesson.runs_on)
                continue;
            visitor.tap("lessons lesson:" + lesson.id);
            int misses = 0;
            for (const LessonStep& step : steps_under(lesson, exhibit.rules)) {
                CAPTURE(step.text);
                const int number = visitor.lesson().step;
                const std::string offered = visitor.position();
                if (std::vector<LessonAction> lesson_actions;
                    find_miss(Attempt(step, exhibit.rules), lesson_actions)) {
                    ++misses;
                    for (const LessonAction& lesson_action : lesson_actions)
                        act_out(visitor, lesson_action);
                    CHECK(visitor.key("narration") == (step.retry.empty() ? "lessons.retry" : step.retry));
                    CHECK(visitor.position() == offered);
                    CHECK_FALSE(visitor.lesson().done);
                }
                while (visitor.lesson().step == number && !visitor.lesson().done)
                    visitor.tap("hint");
            }
            CHECK(misses > 0);
            CHECK(visitor.lesson().done);
        }
    }
}

TEST_CASE("when the task is to try a blocked piece, the hand points at it and no other piece shines") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn lessons lesson:barrier");
    CHECK(visitor.pictures("states/movable") == 0);
    CHECK(visitor.follow() == "square:5");
    CHECK(visitor.squares_with("states/refused") == span_of(6, 8));
}

TEST_CASE("Back and Next move through a lesson, and skipping earns no star") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn lessons lesson:barrier next next back");
    CHECK(visitor.lesson().step == 2);
    visitor.tap("next next next");
    CHECK(visitor.place() == "lessons");
    CHECK(visitor.text("subtitle") == "Stars: 0 of 60");
    visitor.tap("lesson:water back");
    CHECK(visitor.place() == "lessons");
}

TEST_CASE("stars are for steps done unaided, and last for the visit") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn");
    finish_by_show_me(visitor);
    visitor.tap("lessons");
    CHECK(visitor.text("subtitle") == "Stars: 0 of 60");
    visitor.tap("lesson:tour");
    while (!visitor.lesson().done)
        visitor.follow();
    visitor.tap("home learn");
    CHECK(visitor.text("subtitle") == "Stars: 3 of 60");
    visitor.run("wait 200");
    visitor.wake();
    visitor.tap("learn lessons");
    CHECK(visitor.text("subtitle") == "Stars: 0 of 60");
}

TEST_CASE("every lesson has one way on, never asks for a throw that is made, and ends with its stars") {
    Visitor visitor;
    visitor.wake();
    for (const Lesson& lesson : visitor.app().exhibit().every_lesson()) {
        CAPTURE(lesson.id);
        visitor.app().perform(action::OpenLesson{lesson.id});
        visitor.run("settle");
        for (int touches = 0; !visitor.lesson().done; ++touches) {
            REQUIRE(touches < 80);
            const std::string before = visitor.key("narration");
            const bool waits = visitor.view().suggested == "continue";
            const auto keys = target_keys(visitor);
            CHECK(keys.count("bar.next") == (waits ? 1 : 0));
            CHECK(keys.count("bar.skip") == (waits ? 0 : 1));
            CHECK(visitor.view().find("stars") == nullptr);
            const LessonStep step =
                steps_under(lesson, visitor.match().rules()).at(visitor.lesson().step - 1);
            if (visitor.follow() == "throw" && !step.challenge && visitor.match().pending())
                CHECK(visitor.key("narration") != before);
        }
        CHECK(visitor.text("stars") == "Stars: 3 of 3");
        CHECK(visitor.pictures("icons/star") == 3);
    }
}

TEST_CASE("a lesson finished by Show me shows empty stars") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn lessons lesson:path");
    finish_by_show_me(visitor);
    CHECK(visitor.text("stars") == "Stars: 0 of 3");
    CHECK(visitor.pictures("icons/star-outline") == 3);
}

TEST_CASE("a script's `next` still goes on from a step that is done") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn lessons lesson:path hint next");
    CHECK(visitor.lesson().step == 2);
}

TEST_CASE("the task comes back once the answer to a wrong try has been read") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn lessons lesson:barrier square:13 square:13");
    CHECK(visitor.key("narration") == "lesson.try-blocked");
    visitor.run("wait 15");
    CHECK(visitor.key("narration") == "lesson.barrier.1");
}

TEST_CASE("a lesson under another rule set names it, plays by it and ends in its sprint") {
    const OwnContent with_die;
    with_die.edit("exhibit.xml", "thrower=\"sticks\" bear-off=\"last-row\"",
                  "thrower=\"die\" bear-off=\"any-time\"");
    for (const Flags& flags : {Flags{}, Flags{.content = with_die.path()}})
        for (const std::string set : {"kendall", "jequier"}) {
            CAPTURE(set);
            Visitor visitor(flags);
            visitor.wake();
            visitor.tap("explore ways way:" + set + " back");
            CHECK(visitor.place() == "ways");
            visitor.tap("way:" + set);
            for (int touches = 0; visitor.place() == "lesson"; ++touches) {
                REQUIRE(touches < 40);
                CHECK(visitor.lesson().id == set);
                CHECK(visitor.match().rules().name == set);
                CHECK(mentions(visitor.key("rule-set"), set));
                const bool done = visitor.lesson().done;
                CHECK((visitor.follow() == "start") == done);
            }
            CHECK(visitor.place() == "match");
            CHECK(visitor.match().rules().name == set);
            CHECK(visitor.match().pieces() == 2);
            CHECK(with_id(visitor.app().exhibit().lessons, set) == nullptr);
        }
}

TEST_CASE("the journey has five chapters, and a museum's lesson with none still appears") {
    const OwnContent content;
    content.write("lessons/own.xml", R"(<lesson id="own" title="lesson.water.title">
        <step text="lesson.water.title" position="C.S......./........../.......... C -"/></lesson>)");
    Visitor visitor({.content = content.path()});
    std::set<std::string> chapters;
    for (const Lesson& lesson : visitor.app().exhibit().lessons)
        chapters.insert(lesson.chapter);
    chapters.erase("");
    CHECK(chapters.size() == 5);
    visitor.wake();
    visitor.tap("learn lessons next lesson:own");
    CHECK(visitor.lesson().id == "own");
}

TEST_CASE("Arabic mirrors the panels, never the board") {
    Visitor english;
    Visitor arabic({.language = "ar"});
    for (Visitor* visitor : {&english, &arabic}) {
        visitor->wake();
        visitor->tap("learn");
    }
    for (const char* id : {"square:1", "square:30", "off"})
        CHECK(arabic.item(id).rect.centre().x ==
              doctest::Approx(english.item(id).rect.centre().x).epsilon(0.02));
    for (const char* id : {"next", "home", "say"})
        CHECK((arabic.item(id).rect.x < 960) != (english.item(id).rect.x < 960));
}

} // namespace
} // namespace senet::test
