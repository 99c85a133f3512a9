// The shipped puzzles, their screen, and the proof of a museum's own.
#include "engine/rules/notation.hpp"
#include "kiosk/museum/check/proofs.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

using namespace senet;
using namespace senet::test;

namespace {

const Puzzle& open_first_puzzle(Visitor& visitor) {
    visitor.tap("puzzles");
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
        const Move answer = move_of(puzzle.position, puzzle.answer, puzzle.value, puzzle_rules);
        for (const Move& other : legal_moves(puzzle.position, puzzle.value, puzzle_rules))
            if (other.from != answer.from) {
                CHECK(theme_against(answer, other) == puzzle.theme);
                CHECK(other.has(Event::Kind::sank) == (puzzle.theme == PuzzleTheme::water));
                CHECK((other.has(Event::Kind::sank) || puzzle.theme == PuzzleTheme::gate ||
                       threat_after(other, answer, puzzle_rules)));
            }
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
    CHECK(visitor.key("narration") == "puzzle.missed.water");
    CHECK(visitor.position() == to_text(puzzle.position));
    move_from(visitor, puzzle, puzzle.answer);
    CHECK(visitor.key("narration") == "puzzle.solved.water");
    CHECK(visitor.view().suggested == "continue");
}

TEST_CASE("the rival throws and captures after a move that leaves a cone alone") {
    Visitor visitor;
    visitor.wake();
    const Puzzle& puzzle = *with_id(visitor.app().exhibit().puzzles, "pair-1");
    visitor.tap("puzzles puzzle:pair-1");
    const std::string wrong =
        std::to_string(lowest(movable(puzzle.position, puzzle.value, puzzle_rules) & ~only(puzzle.answer)));
    visitor.run("tap square:" + wrong + "; tap square:" + wrong);
    for (int step = 0; visitor.match().record().size() < 2; ++step) {
        REQUIRE(step < 40);
        visitor.run("wait 0.25");
    }
    const Move reply = visitor.match().record().back();
    CHECK(reply.side == Side::spools);
    CHECK(reply.has(Event::Kind::captured));
    visitor.run("settle");
    CHECK(visitor.has_heard("sound:capture"));
    CHECK(mentions(visitor.text("narration"), "capture on " + std::to_string(reply.rest)));
    CHECK(visitor.position() == to_text(puzzle.position));
    move_from(visitor, puzzle, puzzle.answer);
    CHECK(visitor.key("narration") == "puzzle.solved.pair");
}

TEST_CASE("neither the list, the title, a preview nor speech tells a puzzle's answer") {
    Visitor visitor;
    visitor.wake();
    const auto tells_nothing = [&] {
        for (const Item& item : visitor.view().items) {
            CHECK_FALSE(item.look.art.starts_with("lessons/"));
            CHECK(item.look.art != "states/splash");
            std::vector<Phrase> phrases = item.label;
            phrases.push_back(item.contents.text);
            for (const Phrase& phrase : phrases)
                for (const char* start : {"puzzle.title", "puzzle.theme.", "say.can.", "cue.preview."})
                    if (phrase.key.starts_with(start))
                        CHECK_MESSAGE((mentions(phrase.key, ".move") || mentions(phrase.key, ".home")),
                                      phrase.key);
        }
    };
    visitor.tap("puzzles");
    tells_nothing();
    for (const Puzzle& puzzle : std::span(visitor.app().exhibit().puzzles).first(6)) {
        INFO(puzzle.id);
        visitor.tap("puzzle:" + puzzle.id);
        CHECK(visitor.view().suggested.empty());
        for (const Move& move : legal_moves(puzzle.position, puzzle.value, puzzle_rules)) {
            visitor.tap("square:" + std::to_string(move.from));
            tells_nothing();
            CHECK(visitor.squares_with("states/target") == (only(move.landing) & whole_board));
        }
        visitor.tap("back");
    }
}

TEST_CASE("a museum's puzzle whose theme is not its reason is warned of, and is played without the theme") {
    const Puzzle dry{.theme = PuzzleTheme::water,
                     .position = parse_position("........../..S.....S./C.CC...S.. C -"),
                     .value = 6,
                     .answer = 23};
    const std::vector<Problem> problems = puzzle_problems({dry});
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().severity == Problem::Severity::warning);
    CHECK(mentions(to_text(problems.front()), "the move from square 24"));

    const OwnContent content;
    content.write("puzzles/ours.xml",
                  R"(<puzzle id="ours" order="1" theme="water" throw="6" answer="23" position=")" +
                      to_text(dry.position) + "\"/>");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    move_from(visitor, open_first_puzzle(visitor), 24);
    CHECK_FALSE(mentions(visitor.key("narration"), "water"));
    move_from(visitor, dry, 23);
    CHECK(visitor.view().suggested == "continue");
    CHECK(visitor.key("title") == "puzzle.number");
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
    choose("Puzzles");
    choose("Puzzle 1");
    const Puzzle& puzzle = visitor.app().exhibit().puzzles.front();
    for (const Side side : both_sides) {
        std::string sentence = side == Side::cones ? "Your cones stand on " : "Spools stand on ";
        for (const Square square : listed(puzzle.position.of(side)))
            sentence += std::to_string(square) + (square == highest(puzzle.position.of(side)) ? "." : ", ");
        CHECK_MESSAGE(visitor.has_heard(sentence), sentence);
    }
    visitor.heard.clear();
    choose("Square " + std::to_string(lowest(puzzle.position.of(Side::cones) & ~only(puzzle.answer))));
    CHECK_FALSE(visitor.has_heard("back where they were"));
    visitor.run("key Enter; settle");
    CHECK(visitor.has_heard("back where they were"));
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
