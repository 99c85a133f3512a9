// The visits that are recorded. Speech is on in most, so that what is said is recorded too.
#include "tests/playthroughs/transcript.hpp"

namespace senet::test {
namespace {

void wake_with_speech(Transcript& visit) {
    visit.visitor.wake();
    visit.visitor.tap("access access:speech back");
}

void play_to_the_end(Transcript& visit) {
    for (int taps = 0; visit.visitor.place() != "result"; ++taps) {
        REQUIRE(taps < 2000);
        visit.follow();
    }
}

TEST_CASE("the attract loop, the menu, the cards and the rules") {
    Transcript visit;
    for (int scene = 0; scene < 10; ++scene)
        visit.step("wait 10");
    visit.tap("invitation:en access access:speech back explore card:age next previous back rules next back "
              "language language:es home");
    visit.step("wait 46");
    visit.step("wait 21");
    visit.compare_with("menus");
}

TEST_CASE("the tour, by keys") {
    Transcript visit;
    for (const char* key : {"Enter", "Right", "Left", "Enter", "Enter"})
        visit.step(std::string("key ") + key);
    for (int presses = 0; presses < 40 && !visit.visitor.lesson().done; ++presses)
        visit.step("key Enter");
    visit.compare_with("tour-by-keys");
}

TEST_CASE("every lesson, by Show me") {
    const Storage storage({});
    for (const Lesson& lesson : storage.content()->lessons) {
        Transcript visit;
        wake_with_speech(visit);
        visit.visitor.tap("learn lessons");
        visit.tap("lesson:" + lesson.id);
        for (int taps = 0; !visit.visitor.lesson().done; ++taps) {
            REQUIRE(taps < 100);
            visit.tap("hint");
        }
        visit.compare_with("lesson-" + lesson.id);
    }
}

TEST_CASE("a sprint against the apprentice") {
    Transcript visit({.seed = 3});
    wake_with_speech(visit);
    visit.tap("play start");
    play_to_the_end(visit);
    visit.compare_with("match-sprint");
}

TEST_CASE("a quick game in pairs with a die, in Spanish") {
    Transcript visit({.language = "es", .seed = 5});
    visit.visitor.wake();
    visit.tap("play format:quick opponent:pairs thrower:die start");
    play_to_the_end(visit);
    visit.compare_with("match-pairs");
}

TEST_CASE("refusals, a hint, an undo and the houses, between friends with real sticks") {
    Transcript visit;
    wake_with_speech(visit);
    visit.tap("play opponent:friend real-throws start");
    visit.step("position ........../.........C/CSSSC..... C -");
    visit.tap(
        "hint value:4 square:21 square:22 hint square:29 undo describe square:27 back square:25 value:1 "
        "square:21 square:29 value:3 value:3 square:24 square:27 balance home stay");
    visit.compare_with("match-friends");
}

TEST_CASE("the staff screen") {
    const ScratchFolder folder;
    const StateFolder state{folder.path() / "state"};
    REQUIRE(set_pin(state, "2580") == "");
    Transcript visit({.state = state});
    for (const char* id : {"staff.fact.disk", "staff.fact.version"})
        visit.blank_out(id);
    visit.step("down 1 20 20; wait 3.5; up 1");
    visit.tap("pin:1 pin:enter pin:2 pin:5 pin:8 pin:0 pin:enter reset staff:visitors idle:more volume:less "
              "staff:rules thrower:die limit:less format:sprint staff:screen touch-test back learn-keys");
    for (const char* key : {"F1", "F2", "F3"})
        visit.step(std::string("key ") + key);
    visit.tap("staff:statistics chart:language home play");
    visit.compare_with("staff");
}

} // namespace
} // namespace senet::test
