// The tour, as a child who follows the hand meets it.
#include "engine/play/attempt.hpp"
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/screens/lesson/instruction.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

/// What a child takes to find each thing to touch.
constexpr double childs_pause = 3;

/// Follows the hand to the end of the tour, and gives the first letters of what was touched.
std::multiset<std::string> follow_the_tour(Visitor& visitor) {
    std::multiset<std::string> touched;
    while (!visitor.lesson().done) {
        REQUIRE(touched.size() < 20);
        visitor.run("wait " + std::to_string(childs_pause));
        const std::string target = visitor.view().suggested;
        touched.insert(target.substr(0, target.find(':')));
        visitor.tap(target);
    }
    return touched;
}

TEST_CASE("the tour is won within 90 seconds in every language, in the six throws of its name") {
    Visitor visitor;
    visitor.wake();
    for (const Language& language : visitor.app().exhibit().languages) {
        CAPTURE(language.tag);
        visitor.app().perform(action::SetLanguage{language.tag});
        visitor.app().perform(action::OpenLesson{"tour"});
        const double started = visitor.seconds();
        visitor.run("settle");
        const auto touched = follow_the_tour(visitor);
        MESSAGE(language.tag, ": ", visitor.seconds() - started, " s");
        CHECK(visitor.seconds() - started <= 90);
        CHECK(touched.count("throw") == 6);
        CHECK(touched.count("square") + touched.count("off") == 6);
        CHECK(touched.size() == 12);
        CHECK(visitor.match().result().value().winner == Side::cones);
        CHECK(visitor.view().suggested == "start");
    }
    visitor.tap("start");
    CHECK(visitor.match().position() == visitor.app().exhibit().formats.front().start);
}

TEST_CASE("the tour is one game that shows what decides a sprint, under every switch") {
    Visitor visitor;
    for (const RuleSet& rules : all_switches) {
        const auto steps = steps_under(visitor.app().exhibit().lessons.front(), rules);
        std::set<Event::Kind> shown;
        Position reached = steps.front().position;
        for (const LessonStep& step : steps) {
            CHECK(to_text(step.position) == to_text(reached));
            CHECK(step.thrower == rules.thrower);
            CHECK((step.text != "lesson.tour.last-row" || rules.bear_off == BearOff::last_row));
            Attempt attempt(step, rules);
            for (const LessonAction& lesson_action : attempt.solution().value_or(std::vector<LessonAction>{}))
                for (const Event& event : attempt.perform(lesson_action))
                    shown.insert(event.kind);
            reached = attempt.match().position();
        }
        using enum Event::Kind;
        for (const Event::Kind kind : {throws_again, captured, made_pair, sank, advanced, borne_off, won})
            CHECK(shown.contains(kind));
    }
}

TEST_CASE("with a die, the tour neither shows sticks nor speaks of them") {
    const OwnContent content;
    content.edit("exhibit.xml", "thrower=\"sticks\"", "thrower=\"die\"");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    visitor.tap("learn");
    while (!visitor.lesson().done) {
        CHECK(visitor.pictures("pieces/stick-pale") + visitor.pictures("pieces/stick-black") == 0);
        for (const char* word : {"stick", "pale", "dark"})
            CHECK_FALSE(mentions(visitor.text("narration"), word));
        visitor.follow();
    }
}

TEST_CASE("no tapping hurries the tour past a sentence, and it asks for a throw only when one is due") {
    for (const char* language : {"en", "zh-Hans"}) {
        Visitor visitor({.language = language});
        visitor.wake();
        visitor.tap("learn");
        constexpr double tick = 0.25;
        std::map<std::string, double> spare;
        for (int ticks = 0; !visitor.lesson().done; ++ticks) {
            REQUIRE(ticks < 400);
            const View view = visitor.view();
            const Phrase sentence = view.find("narration")->contents.text;
            spare.try_emplace(sentence.key, -seconds_to_read(sentence)).first->second += tick;
            if (mentions(sentence.shown, "Throw"))
                CHECK((view.suggested == "throw" || visitor.app().busy()));
            if (visitor.match().pending())
                CHECK_FALSE(mentions(sentence.shown, "Throw"));
            visitor.run((view.suggested.empty() ? "touch 700 200" : "tap " + view.suggested) + "; wait 0.25");
        }
        for (const std::string key :
             {"capture.success", "spools", "spools.success", "pair.success", "leap.success", "meaning"})
            CHECK_MESSAGE(spare.at("lesson.tour." + key) >= -tick, key);
    }
}

TEST_CASE("the tour waits for speech, and for an overlay to close") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn throw");
    visitor.run("tap square:22; wait 2");
    SUBCASE("speech") {
        visitor.app().environment().speaking = true;
        visitor.run("wait 20");
        CHECK(visitor.key("narration") == "lesson.tour.capture.success");
        visitor.app().environment().speaking = false;
    }
    SUBCASE("an overlay") {
        visitor.run("tap language; wait 20; tap language:de; wait 2");
        CHECK(visitor.key("narration") == "lesson.tour.capture.success");
    }
    visitor.run("settle");
    CHECK(visitor.view().suggested == "throw");
}

TEST_CASE(
    "before the win, the tour shows the boat beside the gate, and says with a hedge what the gate meant") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn throw square:22 throw square:23 throw square:26 throw");
    visitor.run("tap off; wait 6");
    CHECK(mentions(visitor.text("narration"), "Some scholars think"));
    CHECK(visitor.pictures("scenes/sun-boat") == 1);
    CHECK(visitor.pictures("scenes/gate") == 1);
    CHECK_FALSE(visitor.lesson().done);
}

TEST_CASE("the tour says what to touch as soon as a throw lands, and only once that the rules are modern") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn throw square:22 throw square:23 throw square:26 throw off");
    visitor.run("tap throw; wait 0.6");
    CHECK(visitor.view().find("large-throw") != nullptr);
    CHECK(visitor.text("narration") == "Touch square 29 to move there.");
    visitor.run("settle");
    visitor.tap("square:29 throw off");
    REQUIRE(visitor.lesson().done);
    CHECK(std::ranges::count_if(visitor.view().items, [](const Item& item) {
              return mentions(item.look.text.shown, "modern");
          }) == 1);
}

TEST_CASE("the sticks stay in view while the tour counts their sides") {
    for (const PixelSize size : {PixelSize{1920, 1080}, PixelSize{1080, 1920}}) {
        Visitor visitor({}, size);
        visitor.wake();
        visitor.tap("learn throw");
        CHECK(visitor.key("narration") == "lesson.tour.count");
        CHECK(visitor.pictures("pieces/stick-pale") == 3);
        CHECK(visitor.pictures("pieces/stick-black") == 1);
    }
}

} // namespace
} // namespace senet::test
