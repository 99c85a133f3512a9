// What a gallery does to the exhibit: hands, hurry, walking away, and time.
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

TEST_CASE("the attract loop is a silent, captioned game, then the houses, then a card") {
    Visitor visitor;
    std::set<std::string> captions;
    std::set<std::string> titles;
    std::size_t played = 0;
    for (int second = 0; second < 89; ++second) {
        visitor.run("wait 1");
        titles.insert(visitor.key("title"));
        if (const Match* match = visitor.app().screen().match()) {
            played = match->record().size();
            captions.insert(visitor.key("narration"));
        }
        for (const std::string tag : {"en", "es", "fr", "ar"})
            REQUIRE(mentions(visitor.item("invitation:" + tag).label.at(0).shown, "3"));
        REQUIRE(visitor.item("access").action);
    }
    CHECK(played >= 10);
    CHECK(captions.size() >= 4);
    CHECK(titles.contains("house.27.name"));
    CHECK(titles.contains("card.age.title"));
    CHECK(visitor.heard.empty());
}

TEST_CASE("the tap that wakes the screen does not press what appears under it") {
    Visitor visitor;
    visitor.wake();
    const std::string play = visitor.centre("play");
    visitor.run("wait 70; down 1 " + play + "; wait 0.5; up 1; settle");
    CHECK(visitor.place() == "home");
}

TEST_CASE("touching an invitation starts the visit in its language") {
    Visitor visitor;
    visitor.tap("invitation:es");
    CHECK(visitor.place() == "home");
    CHECK(visitor.app().visit().language == "es");
}

TEST_CASE("a language with no invitation yet is offered under its name") {
    const OwnContent content;
    content.write("languages/nl.xml", R"(<language tag="nl" name="Nederlands" order="2"/>)");
    CHECK(Visitor({.content = content.path()}).text("invitation:nl") == "Nederlands");
}

TEST_CASE("with no cards the menu has no Explore") {
    const OwnContent content;
    std::filesystem::remove_all(content.path() / "cards");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    CHECK(visitor.view().find("explore") == nullptr);
    CHECK(visitor.item("play").action);
}

TEST_CASE("the warning comes after the content's times, any input cancels it, and then all is forgotten") {
    const OwnContent content;
    content.edit("exhibit.xml", "idle-seconds=\"45\"", "idle-seconds=\"30\"");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    visitor.tap("language:fr access access:high-contrast access:large-text volume:up back");
    for (const char* input : {"touch 5 900", "key F7", "tap stay"}) {
        visitor.run("wait 29");
        CHECK(visitor.place() == "home");
        visitor.run("wait 20");
        CHECK(visitor.place() == "idle");
        visitor.run(input);
    }
    visitor.tap("play level:pharaoh start");
    visitor.run("wait 89");
    CHECK(visitor.place() == "match");
    visitor.run("wait 20");
    CHECK(visitor.place() == "idle");
    visitor.run("wait 2");
    CHECK(visitor.place() == "attract");

    visitor.start();
    CHECK(visitor.text("banner:spools") == "Apprentice");
    CHECK(visitor.key("narration") == "first.goal");
    CHECK(visitor.app().visit().aids == Aids{});
    CHECK(visitor.app().visit().volume == 40);
}

TEST_CASE("the idle reset waits for speech, and its warning is spoken") {
    Visitor visitor;
    visitor.run("key Enter");
    visitor.app().environment().speaking = true;
    visitor.run("wait 100");
    CHECK(visitor.place() == "home");
    visitor.app().environment().speaking = false;
    visitor.run("wait 19");
    CHECK(visitor.place() == "idle");
    CHECK(visitor.has_heard("speak:Are you still there?"));
}

TEST_CASE("a stuck contact neither acts nor blocks, nor holds off the idle reset") {
    Visitor visitor;
    visitor.wake();
    visitor.run("down 1 " + visitor.centre("explore") + "; wait 4");
    SUBCASE("it lifts") {
        visitor.run("up 1; settle");
        CHECK(visitor.place() == "home");
    }
    SUBCASE("another finger taps") {
        visitor.tap("play");
        CHECK(visitor.place() == "setup");
    }
    SUBCASE("it trembles") {
        for (int second = 0; second < 65; ++second)
            visitor.run("move 1 " + std::to_string(1535 + second % 5) + " 638; wait 1");
        CHECK(visitor.place() == "attract");
        visitor.wake();
        CHECK(visitor.place() == "home");
    }
}

TEST_CASE("a palm does nothing, even when it lifts at once") {
    Visitor visitor;
    visitor.wake();
    visitor.run("down 1 900 600; down 2 950 620; down 3 1000 590; wait 0.3; up 1; up 2; up 3; settle");
    CHECK(visitor.place() == "home");
}

TEST_CASE("a target glows as soon as it is touched, and a finger that slides a little still taps") {
    Visitor visitor;
    visitor.wake();
    const Rect play = visitor.item("play").rect;
    visitor.run("down 1 " + std::to_string(play.x + 4) + " 600");
    CHECK(visitor.view().items.back().look.shape == Shape::press);
    CHECK(visitor.view().items.back().rect == play);
    visitor.run("move 1 " + std::to_string(play.x - 30) + " 620; up 1");
    CHECK(visitor.place() == "setup");
}

TEST_CASE("dragging a piece to its landing plays it, and anywhere else puts it back") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.throw_in("C...C...../S........./.......... C -", 2);
    const std::string lift = "down 1 " + visitor.centre("square:5") + "; wait 0.2; move 1 ";
    visitor.run(lift + visitor.centre("square:9") + "; up 1; settle");
    CHECK(visitor.match().record().empty());
    visitor.run(lift + visitor.centre("square:7") + "; up 1; settle");
    CHECK(visitor.position() == "C.....C.../S........./.......... S -");
}

TEST_CASE("a finger from before a change of screen is dropped, and a new one reaches the new screen") {
    Visitor visitor;
    visitor.wake();
    visitor.run("down 1 " + visitor.centre("learn") + "; tap play; up 1");
    CHECK(visitor.place() == "setup");
    CHECK(visitor.view().arrival < 1);
    visitor.run("tap start");
    CHECK(visitor.place() == "match");
}

TEST_CASE("Home is one tap away, or two in a match, and Access and Language are always there") {
    for (const char* way : {"learn", "learn lessons", "learn access", "play", "explore", "explore card:age",
                            "explore rules", "explore language", "play start", "play start rules"}) {
        CAPTURE(std::string(way));
        Visitor visitor;
        visitor.wake();
        visitor.tap(way);
        CHECK(visitor.item("access").action);
        CHECK(visitor.item("language").action);
        visitor.tap(mentions(way, "start") ? "home leave" : "home");
        CHECK(visitor.place() == "home");
    }
}

TEST_CASE("timers work after any uptime, whatever the wall clock does") {
    Visitor visitor;
    visitor.run("wait 5000000");
    visitor.wake();
    visitor.script.simulation.started += 400'000'000;
    visitor.run("wait 44");
    CHECK(visitor.place() == "home");
    visitor.script.simulation.started = 0;
    visitor.run("wait 2");
    CHECK(visitor.place() == "idle");
}

TEST_CASE("outside the opening hours the screen is dark until it is touched") {
    const OwnContent content;
    content.edit("exhibit.xml", "<hours>\n", "<hours><open from=\"10:00\" to=\"18:00\"/>");
    Visitor visitor({.content = content.path()});
    std::tm evening{.tm_min = 59, .tm_hour = 17, .tm_mday = 15, .tm_year = 131, .tm_isdst = -1};
    visitor.script.simulation.started = std::mktime(&evening);
    visitor.run("wait 30");
    CHECK(visitor.view().find("title") != nullptr);
    visitor.run("wait 40");
    CHECK(visitor.view().items.size() == 2);
    CHECK(visitor.view().items.front().look.colour == Ink::black);
    visitor.wake();
    CHECK(visitor.place() == "home");
}

} // namespace
} // namespace senet::test
