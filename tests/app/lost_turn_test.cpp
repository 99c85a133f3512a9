// What a lost turn shows, in what order, and when it goes.
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

using Sentences = std::vector<std::string>;

/// Throws, and gives the sentences of any lost turns until the exhibit waits again. Each must have been
/// there long enough to be read.
Sentences lost_turn_sentences(Visitor& visitor, std::vector<Squares>* marks = nullptr) {
    Sentences sentences;
    std::map<std::string, int> glances;
    for (visitor.run("tap throw"); visitor.app().busy(); visitor.run("wait 0.5")) {
        const Phrase shown = visitor.item("narration").contents.text;
        if (!shown.key.starts_with("lost.") || glances[shown.shown]++ > 0)
            continue;
        sentences.push_back(shown.shown);
        if (marks != nullptr)
            marks->push_back(visitor.squares_with("states/refused"));
    }
    for (const auto& seen : glances)
        CHECK_MESSAGE(seen.second >= 2, seen.first);
    return sentences;
}

TEST_CASE("a lost turn gives each piece's reason where they differ, and is gone by the next throw") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.run("position S........./........../...C.....C C -; throws 2");
    std::vector<Squares> marks;
    CHECK(lost_turn_sentences(visitor, &marks) ==
          Sentences{"The cones lose a turn: none of them can move 2.",
                    "The piece on 24 would fly from 26 to 30, but its own side is there.",
                    "The piece on 30 needs exactly 1 to pass the gate."});
    CHECK(marks == std::vector<Squares>{0, only(24) | only(30), only(30)});
    CHECK(visitor.key("narration") == "cue.throw.spools.sticks");
    CHECK(visitor.squares_with("states/refused") == 0);
}

TEST_CASE("a 6 from 25 reaches the gate exactly, so the reason is the square and not the throw") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.run("position S........./........../....C..... C -; throws 6");
    CHECK(lost_turn_sentences(visitor) == Sentences{"The cones lose a turn: none of them can move 6.",
                                                    "The piece on 25 must first reach 28, 29 or 30."});
}

TEST_CASE("lost turns follow each other for as long as it takes, each with its reason") {
    Visitor visitor;
    visitor.start();
    visitor.run("position ........../........../........SC C -");
    for (int round = 1; round <= 10; ++round) {
        visitor.run("throws 3 4");
        CHECK(lost_turn_sentences(visitor) ==
              Sentences{"You lose a turn: from 30, the gate takes exactly 1.",
                        "The Apprentice loses a turn: from 29, the gate takes exactly 2."});
        CHECK(visitor.key("narration") == "cue.throw.you.sticks");
    }
    CHECK(visitor.match().record().size() == 20);
    visitor.run("throws 1");
    visitor.finish_match();
    CHECK(visitor.text("title") == "You win!");
}

TEST_CASE("a throw that cannot be played says whose it is, and promises no move") {
    Visitor visitor;
    visitor.start();
    visitor.run("position S........./........../.......C.. C -; throws 6; tap throw; wait 0.6");
    CHECK(visitor.text("narration") == "You threw 6.");
    visitor.run("settle; position S........./........../.......C.. C -; throws 3; tap throw; wait 0.6");
    CHECK(visitor.text("narration") == "Three pale sides: you move 3 squares.");
}

} // namespace
} // namespace senet::test
