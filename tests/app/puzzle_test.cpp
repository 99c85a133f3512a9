// The shipped puzzles, their screen, and the proof of a museum's own.
#include "engine/rules/notation.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

using namespace senet;
using namespace senet::test;

namespace {

const Puzzle& open_first_puzzle(Visitor& visitor) {
    visitor.tap("learn lessons puzzles");
    visitor.follow();
    REQUIRE(visitor.place() == "puzzle");
    return visitor.app().exhibit().puzzles.front();
}

void move_from(Visitor& visitor, const Puzzle& puzzle, Square from) {
    visitor.tap("square:" + std::to_string(from) +
                " square:" + std::to_string(landing_of(puzzle.position, from, puzzle.value, puzzle_rules)));
}

} // namespace

TEST_CASE("thirty different puzzles in six themes are each won by five points, for a reason on the board") {
    Visitor visitor;
    const ai::Advisor advisor(SENET_BINARY_DIR "/generated/three-pieces.table");
    std::set<std::string> situations;
    std::set<PuzzleTheme> themes;
    for (const Puzzle& puzzle : visitor.app().exhibit().puzzles) {
        INFO(puzzle.id);
        const PuzzleProof proof = prove(puzzle.position, puzzle.value, advisor).value_or(PuzzleProof{});
        CHECK(proof.best == puzzle.answer);
        CHECK(proof.margin >= 0.05);
        CHECK(reason_for_answer(puzzle.position, puzzle.value, puzzle.answer, puzzle_rules) !=
              ai::Reason::best_chance);
        situations.insert(to_text(puzzle.position));
        themes.insert(puzzle.theme);
    }
    CHECK(situations.size() == 30);
    CHECK(themes.size() == 6);
}

TEST_CASE("a wrong move is played out, explained and offered again") {
    Visitor visitor;
    visitor.wake();
    const Puzzle& puzzle = open_first_puzzle(visitor);
    const Squares cones = puzzle.position.of(Side::cones);
    visitor.heard.clear();
    move_from(visitor, puzzle, lowest(cones & ~only(puzzle.answer)));
    CHECK(visitor.has_heard("sound:water"));
    CHECK(visitor.key("narration") == "puzzle.wrong.water");
    CHECK(visitor.position() == to_text(puzzle.position));
    move_from(visitor, puzzle, puzzle.answer);
    CHECK(visitor.key("narration") == "hint.avoids-water");
    CHECK(visitor.view().suggested == "continue");
}

TEST_CASE("a puzzle is solved by keys and speech alone") {
    Visitor visitor;
    const auto choose = [&](const std::string& words) {
        for (int presses = 0; !visitor.has_heard(words); ++presses) {
            REQUIRE_MESSAGE(presses < 80, "never heard: ", words);
            visitor.heard.clear();
            visitor.run("key Right; settle");
        }
        visitor.heard.clear();
        visitor.run("key Enter; settle");
    };
    visitor.run("key Enter; settle");
    choose("English");
    choose("Learn");
    choose("Lessons");
    choose("Puzzles");
    choose("Puzzle 1");
    const Puzzle& puzzle = visitor.app().exhibit().puzzles.front();
    for (const Side side : both_sides) {
        std::string sentence = side == Side::cones ? "Cones stand on " : "Spools stand on ";
        for (const Square square : listed(puzzle.position.of(side)))
            sentence += std::to_string(square) + (square == highest(puzzle.position.of(side)) ? "." : ", ");
        CHECK_MESSAGE(visitor.has_heard(sentence), sentence);
    }
    visitor.heard.clear();
    choose("Square " + std::to_string(puzzle.answer));
    visitor.run("key Enter; settle");
    CHECK(visitor.has_heard("out of the water"));
}

TEST_CASE("a solved puzzle promises no further throw") {
    Visitor visitor;
    visitor.run("key Enter; settle");
    visitor.tap("language:en");
    open_first_puzzle(visitor);
    for (const Puzzle& puzzle : visitor.app().exhibit().puzzles) {
        INFO(puzzle.id);
        visitor.heard.clear();
        visitor.tap("hint");
        CHECK(visitor.has_heard(visitor.text("narration")));
        CHECK_FALSE(visitor.has_heard("another throw"));
        CHECK_FALSE(visitor.has_heard("throws again"));
        visitor.tap("continue");
    }
}

TEST_CASE("a puzzle says so when the exhibit's rules are not its own") {
    OwnContent content;
    content.edit("exhibit.xml", R"(bear-off="last-row")", R"(bear-off="any-time")");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    open_first_puzzle(visitor);
    CHECK(visitor.key("rules-note") == "puzzle.own-rules");
}
