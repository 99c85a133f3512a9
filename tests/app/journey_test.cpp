// The visit of someone who reads nothing, or sees nothing: the tour, a game and its ending.
#include "tests/visitor/visitor.hpp"

#include <set>
#include <sstream>

using namespace senet;
using namespace senet::test;

namespace {

/// Touches what the hand points at or, where it points at nothing, any shining piece.
void follow_the_hand(Visitor& visitor, Random& random) {
    std::string target = visitor.view().suggested;
    if (target.empty()) {
        const auto shining = listed(visitor.match().movable());
        REQUIRE(shining.size() > 1);
        target = "square:" + std::to_string(shining[random.below(static_cast<int>(shining.size()))]);
    }
    visitor.run("wait 2; tap " + target + "; settle");
}

void follow_to(Visitor& visitor, const std::string& place, Random& random) {
    for (int touches = 0; visitor.place() != place; ++touches) {
        REQUIRE(touches < 400);
        follow_the_hand(visitor, random);
    }
}

int spoken_words(const Visitor& visitor) {
    int words = 0;
    for (const std::string& effect : visitor.heard)
        if (effect.starts_with("speak:")) {
            std::istringstream sentence(effect);
            for (std::string word; sentence >> word;)
                ++words;
        }
    return words;
}

} // namespace

TEST_CASE("the hand leads from the menu through the tour and a game to its ending") {
    for (const unsigned seed : {1U, 2U, 3U}) {
        Visitor visitor({.seed = seed});
        Random random(seed);
        visitor.wake();
        follow_to(visitor, "lesson", random);
        CHECK(visitor.lesson().id == "tour");
        follow_to(visitor, "match", random);
        follow_to(visitor, "result", random);
        CHECK(visitor.view().suggested != "");
    }
}

TEST_CASE("the speaker reads the instruction once and leaves speech off") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("learn");
    visitor.heard.clear();
    visitor.tap("say");
    CHECK(visitor.has_heard("through the gate"));
    visitor.heard.clear();
    visitor.tap("throw");
    CHECK(spoken_words(visitor) == 0);
}

TEST_CASE("a spoken match opens with the visitor's side and the board's shape") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access access:speech back play");
    visitor.heard.clear();
    visitor.tap("start");
    CHECK(visitor.has_heard("cones"));
    CHECK(visitor.has_heard("three rows"));
}

TEST_CASE("brief speech averages at most 15 words a throw over a sprint") {
    for (const unsigned seed : {1U, 2U, 3U, 4U}) {
        Visitor visitor({.seed = seed});
        visitor.wake();
        visitor.tap("access access:speech access:brief back play");
        visitor.heard.clear();
        visitor.tap("start");
        std::size_t throws = 0;
        for (int presses = 0; visitor.place() == "match"; ++presses) {
            REQUIRE(presses < 600);
            throws = visitor.match().record().size() + 1;
            visitor.run("key Enter; settle");
        }
        const double average = spoken_words(visitor) / static_cast<double>(throws);
        MESSAGE(average, " words a throw, over ", throws);
        CHECK(average <= 15);
    }
}

TEST_CASE("a rival never comes back to a line within a game") {
    for (const char* level : {"level:apprentice", "level:scribe", "level:pharaoh"}) {
        Visitor visitor({.seed = 5});
        visitor.start(std::string("format:quick ") + level);
        std::set<std::string> said;
        std::string last;
        while (visitor.place() == "match") {
            const View view = visitor.view();
            const Item* bubble = view.find("remark");
            const std::string line = bubble != nullptr ? bubble->contents.text.key : "";
            if (!line.empty() && line != last)
                CHECK_MESSAGE(said.insert(line).second, line);
            last = line;
            visitor.follow();
        }
        CHECK(said.size() >= 2);
    }
}

TEST_CASE("a house's meaning is told once in a visit, and stays while play goes on") {
    Visitor visitor;
    visitor.start("opponent:friend");
    const std::string before_the_water = "S........./C........./...C...... C -";
    visitor.throw_in(before_the_water, 3);
    visitor.tap("square:24 square:27");
    const std::string meaning = visitor.key("meaning");
    CHECK(mentions(meaning, "27"));
    visitor.follow();
    CHECK(visitor.view().find("meaning") != nullptr);

    visitor.throw_in(before_the_water, 3);
    visitor.tap("square:24 square:27");
    const View again = visitor.view();
    CHECK((again.find("meaning") == nullptr || again.find("meaning")->contents.text.key != meaning));
}

TEST_CASE("a win, a loss, two friends and a win over the Pharaoh each have their own words and gold action") {
    const auto ending = [](const std::string& choices, const std::string& position) {
        Visitor visitor;
        visitor.start(choices);
        visitor.run("position " + position + "; throws 1; settle");
        visitor.finish_match();
        const Item gold = visitor.item(visitor.view().suggested);
        return std::pair{visitor.key("title"), gold.spoken().front().key};
    };
    const std::string won = "S........./........../.........C C -";
    std::set<std::string> titles;
    std::set<std::string> actions;
    for (const auto& [title, action] :
         {ending("", won), ending("level:pharaoh", won), ending("opponent:friend", won),
          ending("", "C........./........../.........S S -")}) {
        CHECK(titles.insert(title).second);
        CHECK(actions.insert(action).second);
    }
}
