// Matches, played by script.
#include "engine/rules/notation.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

std::vector<Throw> throws_of(const Match& match, std::size_t most) {
    std::vector<Throw> values;
    for (const Move& ply : match.record())
        if (values.size() < most)
            values.push_back(ply.value);
    return values;
}

TEST_CASE("Play, Start begins a sprint against the apprentice, with sticks") {
    Visitor visitor;
    visitor.start();
    CHECK(visitor.position() == "........../..SCSC..../.......... C -");
    CHECK(visitor.text("banner:spools") == "Apprentice");
    CHECK(visitor.match().rules().thrower == Thrower::sticks);
}

TEST_CASE("scripts finish every format, against every opponent, with both throwers") {
    std::uint64_t seed = 0;
    for (const std::string format : {"format:sprint ", "format:quick ", "format:full "})
        for (const std::string opponent :
             {"level:apprentice ", "level:scribe ", "level:pharaoh ", "opponent:friend ", "opponent:pairs "})
            for (const char* thrower : {"thrower:sticks", "thrower:die"}) {
                const std::string choices = format + opponent + thrower;
                CAPTURE(choices);
                Visitor visitor({.seed = ++seed});
                visitor.start(choices);
                visitor.finish_match();

                // Every ply is legal, and no piece vanishes or doubles.
                const Match& match = visitor.match();
                Position position = match.start();
                int home = 0;
                for (const Move& ply : match.record()) {
                    REQUIRE(holds(options(position, ply.value, match.rules()), ply.from));
                    position = after(position, ply.from, ply.value, museum_rules);
                    home += ply.has(Event::Kind::borne_off) ? 1 : 0;
                    REQUIRE(count(position.occupied()) + home == count(match.start().occupied()));
                }
                CHECK(position == match.position());
                CHECK(visitor.key("narration")
                          .starts_with(position.winner() == Side::cones ? "result.why.all-home.cones"
                                                                        : "result.why.all-home.spools"));
                visitor.tap("again");
                CHECK(visitor.match().record().empty());
            }
}

TEST_CASE("the sticks on the screen show the value, with the odds of four fair sticks") {
    Visitor visitor;
    visitor.start("opponent:friend");
    constexpr int throws = 1600;
    std::map<Throw, int> seen;
    for (int made = 0; made < throws; ++made) {
        visitor.run("position C........./........../S......... C -; tap throw; touch 700 200");
        const Throw value = visitor.match().pending().value_or(0);
        REQUIRE(visitor.pictures("pieces/stick-pale") == value % 6);
        REQUIRE(visitor.pictures("pieces/stick-black") == 4 - value % 6);
        ++seen[value];
    }
    for (const auto& [value, sixteenths] : std::map<Throw, int>{{1, 4}, {2, 6}, {3, 4}, {4, 1}, {6, 1}})
        CHECK(std::abs(seen[value] - 100 * sixteenths) < 3.5 * std::sqrt(100 * sixteenths));
}

TEST_CASE("one seed gives the same throws at every level, with or without hints and undo") {
    constexpr std::size_t compared = 40;
    std::set<std::vector<Throw>> tapes;
    for (const char* level : {"apprentice", "scribe", "pharaoh"})
        for (const bool meddling : {false, true}) {
            Visitor visitor({.seed = 7});
            visitor.run(meddling ? "wait 33" : "view");
            visitor.start(std::string("format:quick level:") + level);
            while (visitor.match().record().size() < compared) {
                const std::size_t played = visitor.match().record().size();
                if (visitor.follow() != "throw" && meddling && visitor.match().record().size() > played) {
                    visitor.tap("undo hint");
                    visitor.follow();
                }
            }
            tapes.insert(throws_of(visitor.match(), compared));
        }
    CHECK(tapes.size() == 1);
}

TEST_CASE("movable pieces are lit, and a move is previewed before it is played") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.throw_in("..C...CC../..S......./CSSS...... C -", 3);
    CHECK(visitor.squares_with("states/movable") == (only(3) | only(7) | only(8)));
    CHECK(visitor.squares_with("scenes/wall-spool") == only(23));
    CHECK(visitor.pictures("states/protected") == 1);

    visitor.tap("square:3");
    CHECK(visitor.match().record().empty());
    CHECK(visitor.squares_with("states/target") == only(6));
    CHECK(visitor.text("cue") == "Touch square 6 to build a barrier.");
    SUBCASE("by tapping the piece again") {
        visitor.tap("square:3");
    }
    SUBCASE("by tapping its landing") {
        visitor.tap("square:6");
    }
    CHECK(visitor.position() == ".....CCC../..S......./CSSS...... S -");
    CHECK(std::count(visitor.heard.begin(), visitor.heard.end(), "sound:hop") == 3);
}

TEST_CASE("each event is heard and told: at length the first time, and then in brief") {
    struct Case {
        const char* position;
        Throw value;
        const char* landing;
        std::string topic;
        std::string sound;
    };
    for (const Case& shown :
         {Case{"C.S......./........../.......... C -", 2, "square:3", "capture", "capture"},
          Case{"S........./........../....C..... C -", 2, "square:27", "water", "rebirth"},
          Case{"S........./........../...C...... C -", 2, "square:26", "happiness", "advance"},
          Case{"S........./........../........CC C -", 2, "off", "home", "off"},
          Case{"S.C......./........../.......... C -", 4, "square:7", "again", "hop"}}) {
        Visitor visitor;
        visitor.start("opponent:friend");
        for (const char* family : {"first.", "tell."}) {
            visitor.throw_in(shown.position, shown.value);
            visitor.heard.clear();
            visitor.tap(shown.landing);
            CHECK(visitor.key("narration").starts_with(family + shown.topic));
            CHECK(visitor.has_heard("sound:" + shown.sound));
        }
    }
}

TEST_CASE("every refusal names its rule and marks the squares responsible") {
    struct Case {
        const char* position;
        Throw value;
        Square from;
        const char* key;
        Squares causes;
    };
    Visitor visitor;
    visitor.start("opponent:friend");
    for (const Case& tried :
         {Case{"SCSCSCSCSC/........../.......... C CS", 3, 8, "refuse.first-move", only(10)},
          Case{"C.C......./........../S......... C -", 2, 1, "refuse.own-piece", only(3)},
          Case{"C.SS...C../........../.......... C -", 2, 1, "refuse.protected-pair", span_of(3, 4)},
          Case{"CSSS...C../........../.......... C -", 4, 1, "refuse.barrier", span_of(2, 4)},
          Case{"C........./........../....C...S. C -", 4, 25, "refuse.safe-house", only(29)},
          Case{"CS......../........../.......C.. C -", 3, 28, "refuse.not-last-row", only(1)},
          Case{"CS......../........../...C.....C C -", 2, 24, "refuse.own-piece-on-30", only(30)},
          Case{".S......../........../C.......C. C -", 3, 29, "refuse.needs", only(29)}}) {
        CAPTURE(std::string(tried.key));
        visitor.throw_in(tried.position, tried.value);
        visitor.tap("square:" + std::to_string(tried.from));
        CHECK(visitor.key("narration") == tried.key);
        CHECK(visitor.squares_with("states/refused") == tried.causes);
        CHECK(visitor.match().record().empty());
    }
}

TEST_CASE("a die's 5 is shown and rolled again, and its sentence goes once the next roll has landed") {
    Visitor visitor;
    visitor.start("thrower:die");
    visitor.run("throws 5 2; tap throw; wait 0.7");
    CHECK(visitor.pictures("pieces/die-5") == 1);
    CHECK(visitor.key("narration") == "tell.five");
    visitor.run("settle");
    CHECK(visitor.match().pending() == 2);
    CHECK_FALSE(visitor.key("narration") == "tell.five");
}

TEST_CASE("a tap on nothing makes the hand beckon again") {
    Visitor visitor;
    visitor.start();
    visitor.run("wait 5");
    CHECK_FALSE(visitor.view().moving);
    visitor.run("tap square:4");
    CHECK(visitor.view().moving);
}

TEST_CASE("hammering the sticks throws once, and a tap while they are in the air only lands them") {
    Visitor visitor;
    visitor.start();
    visitor.run("position C........./........../S......... C -; throws 1 2 3");
    SUBCASE("hammering") {
        for (int tap = 0; tap < 30; ++tap)
            visitor.run("tap throw; wait 0.1");
    }
    SUBCASE("a tap on the only piece") {
        visitor.run("tap throw; wait 0.2; tap square:1; wait 0.1");
    }
    CHECK_FALSE(visitor.app().busy());
    CHECK(visitor.match().pending() == 1);
    CHECK(visitor.match().record().empty());
}

TEST_CASE("undo takes back the visitor's move and the computer's reply, and keeps the throw") {
    Visitor visitor;
    visitor.start();
    CHECK_FALSE(visitor.item("undo").action);
    visitor.throw_in("C...C...../S........./.......... C -", 2);
    visitor.tap("square:1 square:1");
    const std::vector<Throw> before = throws_of(visitor.match(), 2);
    REQUIRE(before.size() == 2);
    visitor.tap("undo");
    CHECK(visitor.position() == "C...C...../S........./.......... C -");
    CHECK(visitor.match().pending() == 2);
    visitor.tap("square:5 square:5");
    CHECK(throws_of(visitor.match(), 2) == before);
}

TEST_CASE("the rules, a house's card and another language leave the match as it is; leaving asks first") {
    Visitor visitor;
    visitor.start();
    visitor.throw_in("C...C...../S........./.......... C -", 2);
    visitor.tap("square:27");
    CHECK(visitor.text("title") == "The House of Water");
    visitor.tap("back rules");
    CHECK(visitor.key("rule:17") == "rule.17");
    visitor.tap("next");
    CHECK(visitor.view().find("rule:17") == nullptr);
    visitor.tap("back language language:es home");
    CHECK(visitor.text("title") == "¿Dejar esta partida?");
    visitor.tap("stay");
    CHECK(visitor.position() == "C...C...../S........./.......... C -");
    CHECK(visitor.match().pending() == 2);
    visitor.tap("home leave");
    CHECK(visitor.place() == "home");
}

TEST_CASE("words and motion say whose turn it is, and in pairs which partner's") {
    Visitor visitor;
    visitor.start("opponent:pairs");
    visitor.run("position C........./S........./.......... C -; throws 2 2 1 2 2");
    for (const auto& [side, partner] :
         {std::pair{"cones", "1"}, {"spools", "1"}, {"cones", "2"}, {"cones", "2"}, {"spools", "2"}}) {
        CHECK(visitor.text(std::string("turn:") + side) == std::string("Partner ") + partner);
        const View view = visitor.view();
        CHECK(view.find(side == std::string("cones") ? "turn:spools" : "turn:cones") == nullptr);
        CHECK(visitor.text("throw") == "Throw");
        CHECK(view.moving);
        visitor.follow();
        visitor.follow();
    }
}

TEST_CASE("the players are told five minutes before the limit, and the turn is finished at it") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.run("position C........./S........./.......... C -");
    const auto think_for = [&](int minutes) {
        for (int minute = 0; minute < minutes; ++minute)
            visitor.run("wait 60; touch 700 200");
    };
    CHECK(visitor.view().find("clock") == nullptr);
    think_for(24);
    visitor.run("wait 1");
    CHECK(visitor.text("clock") == "6 min");
    CHECK_FALSE(visitor.has_heard("sound:warning"));
    think_for(1);
    visitor.run("wait 1");
    CHECK(visitor.text("narration") == "Only 5 minutes are left!");
    think_for(5);
    CHECK(visitor.key("narration") == "tell.time-up");
    visitor.run("throws 4 2");
    visitor.finish_match();
    CHECK(visitor.match().record().size() == 2);
    CHECK(visitor.text("title") == "The spools win!");
    CHECK(visitor.text("narration") == "Time ran out. The winner's squares add up to more: 11 to 7.");
}

TEST_CASE("a visitor who taps at once spends at most 2.5 s a throw, the computer's turns included") {
    for (const char* choices : {"format:sprint", "format:sprint thrower:die", "format:full"}) {
        double seconds = 0;
        std::size_t throws = 0;
        for (std::uint64_t seed = 1; throws < 700; ++seed) {
            Visitor visitor({.seed = seed});
            visitor.start(choices);
            seconds -= visitor.seconds();
            visitor.finish_match();
            seconds += visitor.seconds();
            throws += visitor.match().record().size();
        }
        const double pace = seconds / static_cast<double>(throws);
        MESSAGE(std::string(choices) << ": " << pace << " s a throw");
        CHECK(pace <= 2.5);
    }
}

TEST_CASE("the hundredth game is like the first") {
    Visitor visitor;
    visitor.start();
    std::vector<std::string> games;
    for (int game = 0; game < 100; ++game) {
        const double started = visitor.seconds();
        visitor.heard.clear();
        visitor.run("position ........../........../.C.S...... C -; throws 3 2 3 2 2 3");
        visitor.finish_match();
        std::string told = record_as_text(visitor.match());
        for (const std::string& effect : visitor.heard)
            told += effect;
        games.push_back(told + std::to_string(std::lround(visitor.seconds() - started)));
        visitor.run("wait 70");
        visitor.start();
    }
    CHECK(games.front() == games.back());
}

TEST_CASE("a hint chooses the best move and says why; the balance follows the game once it is asked for") {
    Visitor visitor;
    visitor.start();
    visitor.throw_in("........../........../S.C.C..... C -", 4);
    visitor.tap("hint");
    CHECK(visitor.squares_with("states/movable") == only(25));
    CHECK(visitor.text("narration") == "Move the piece on 25, and you keep out of the water.");

    visitor.run("position SS......../........../.........C C -; settle");
    CHECK(visitor.view().find("scales") == nullptr);
    visitor.tap("balance");
    CHECK(visitor.text("scales:label") == "Who is ahead");
    CHECK(visitor.item("scales").label.at(0).shown == "You have a 97 percent chance of winning.");
    visitor.tap("balance");
    CHECK(visitor.view().find("scales") == nullptr);
}

TEST_CASE("real throws are tapped in, for the computer too, and undo buys no new one") {
    Visitor visitor;
    visitor.start("thrower:die real-throws");
    visitor.run("position C........./S........./.......... C -");
    visitor.tap("value:5");
    CHECK(visitor.key("narration") == "tell.five");
    visitor.tap("value:3 square:1");
    CHECK(visitor.key("narration") == "cue.enter-for-computer.die");
    visitor.tap("value:2 undo square:1");
    CHECK(record_as_text(visitor.match()) == "3:1 2:11");
}

TEST_CASE("the curator's link appears as a code") {
    const OwnContent content;
    content.edit("exhibit.xml", "link=\"\"", "link=\"https://example.org/kit\"");
    Visitor visitor({.content = content.path()});
    visitor.start();
    visitor.run("position S........./........../.........C C -; throws 1");
    visitor.finish_match();
    const View view = visitor.view();
    CHECK(std::any_of(view.items.begin(), view.items.end(),
                      [](const Item& item) { return item.look.data == "https://example.org/kit"; }));
}

TEST_CASE("once time is up, undo stays within the last turn") {
    const OwnContent content;
    content.edit("exhibit.xml", "time-limit-minutes=\"30\"", "time-limit-minutes=\"1\"");
    Visitor visitor({.content = content.path()});
    visitor.start();
    visitor.run("position C...C...../S........./.......... C -; throws 2 2 1 2");
    visitor.tap("throw square:1 square:1");
    CHECK(visitor.item("undo").action);
    visitor.run("wait 60");
    CHECK_FALSE(visitor.item("undo").action);
    visitor.tap("throw square:3 square:3 undo");
    CHECK(visitor.match().record().size() == 2);
    CHECK_FALSE(visitor.item("undo").action);
}

TEST_CASE("between two people, undo says whose move it took back") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.run("position C........./S........./.......... C -; throws 2 3");
    visitor.tap("throw square:1 throw square:11 undo");
    CHECK(visitor.key("narration") == "tell.undo.spools");
    visitor.tap("undo");
    CHECK(visitor.key("narration") == "tell.undo.cones");
}

TEST_CASE("a real throw that is mistyped can be corrected until its move is made") {
    Visitor visitor;
    visitor.start("opponent:friend real-throws");
    visitor.run("position S........./........../.......C.. C -");
    SUBCASE("by touching the right number") {
        visitor.tap("value:1 value:2");
    }
    SUBCASE("by undo") {
        visitor.tap("value:1 undo value:2");
    }
    SUBCASE("even if it lost the turn") {
        visitor.tap("value:4 undo value:2");
    }
    CHECK(visitor.match().pending() == 2);
    visitor.tap("square:28");
    CHECK(record_as_text(visitor.match()) == "2:28");
    visitor.tap("undo");
    CHECK(visitor.view().find("value:3") == nullptr);
}

} // namespace
} // namespace senet::test
