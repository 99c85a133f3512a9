// The other ways to play: the way in, the comparison, a whole game under each, and their absence.
#include "kiosk/exhibit/content/other_ways.hpp"
#include "kiosk/exhibit/screens/ways/comparison.hpp"
#include "kiosk/exhibit/walk/scenes.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/state/statistics.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

#include <span>

namespace senet::test {
namespace {

void open_ways(Visitor& visitor) {
    visitor.wake();
    visitor.tap("explore ways");
    REQUIRE(visitor.place() == "ways");
}

TEST_CASE("the hand leads from the menu to the end of a sprint under each rule set") {
    for (const RuleSet& rules : rule_sets) {
        const std::string name(rules.name);
        CAPTURE(name);
        const ScratchFolder state;
        {
            Visitor visitor({.state = StateFolder{state.path()}});
            if (rules == museum_rules) {
                visitor.wake();
            } else {
                open_ways(visitor);
                visitor.tap("way:" + name);
                CHECK(visitor.lesson().id == name);
            }
            for (int taps = 0; taps < 100 && visitor.place() != "match"; ++taps)
                visitor.follow();
            REQUIRE(visitor.place() == "match");
            CHECK(visitor.match().rules() == rules);
            CHECK(visitor.match().start() == visitor.app().exhibit().formats_of(name).front().start);
            CHECK(count(visitor.match().start().occupied()) == 4);
            visitor.finish_match();
            CHECK(visitor.match().position().winner());

            // Set-up is always of the museum's game.
            visitor.tap("home play start");
            CHECK(visitor.match().rules() == museum_rules);
            visitor.run("wait 200");
        }
        auto counted = totals_of(read_usage({state.path()}).usage, Measure::match_rules);
        CHECK(counted[name] == (rules == museum_rules ? 2 : 1));
        CHECK(mentions(contents_of(StateFolder{state.path()}.logs() / "senet.log"), " rules=" + name));
    }
}

TEST_CASE("a game under other rules leads back to the comparison, and leaves set-up as it was") {
    Visitor visitor;
    visitor.wake();
    visitor.app().perform(action::PlayWay{"kendall"});
    const auto win = [&] {
        visitor.throw_in("S........./........../.........C C -", 1);
        visitor.finish_match();
    };
    win();
    visitor.tap("challenge");
    REQUIRE(visitor.match().pieces() == 3);
    win();
    visitor.tap("back");
    CHECK(visitor.place() == "ways");
    visitor.tap("home play start");
    CHECK(visitor.match().rules() == museum_rules);
    CHECK(visitor.match().pieces() == 2);
}

TEST_CASE("a listener hears which rules are played, and that a move goes backwards") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access access:speech back");
    visitor.app().perform(action::PlayWay{"kendall"});
    visitor.run("settle");
    CHECK(visitor.has_heard("After Timothy Kendall"));
    visitor.throw_in("........../.........S/...CC..... C -", 4);
    const View view = visitor.view();
    CHECK(view.find("square:24")->label.at(1).key == "say.can.backwards-capture");
    CHECK(view.find("square:25")->label.at(1).key == "say.can.backwards");
    visitor.tap("square:24 square:24");
    CHECK(visitor.has_heard("A cone goes back from 24 to 20."));
    visitor.tap("access access:brief back");
    visitor.throw_in("........../.........S/...CC..... C -", 4);
    visitor.tap("square:25 square:25");
    CHECK(visitor.has_heard("25 back to 21."));
}

TEST_CASE("by keys, a lesson tells where the pieces stand and the throw that its step begins with") {
    Visitor visitor;
    visitor.run("key Enter; settle");
    visitor.tap("explore ways way:jequier");
    visitor.run("key Right; settle");
    CHECK(visitor.has_heard("Your cones stand on 19."));
    CHECK(visitor.has_heard("The throw is 3."));
}

TEST_CASE("the comparison says what each rule set does") {
    const Storage storage({});
    const Words words(*storage.content(), "en");
    const auto column_of = [&](const RuleSet& rules) {
        std::string cells;
        for (const ComparedPoint& point : compared_points)
            cells += point.under(rules).line.in(words).shown + "|";
        return cells;
    };
    CHECK(column_of(museum_rules) == "Move 6|Swap|Lose the turn|Leap to 30|Back to 15|");
    CHECK(column_of(kendall_rules) == "Move 5|Swap|Go backwards|Every piece must stop|Back to 15|");
    CHECK(column_of(jequier_rules) ==
          "Move 6|To the lowest empty square|Go backwards|Safe|To the lowest empty square|");
    RuleSet plain;
    plain.houses.happiness = Happiness::plain;
    CHECK(mentions(column_of(plain), "An ordinary square"));
}

TEST_CASE("the comparison tints what differs, has one gold button and cites its sources") {
    Visitor visitor;
    open_ways(visitor);
    const View view = visitor.view();
    std::string tinted;
    for (const Item& cell : view.items)
        if (cell.id.starts_with("point:") && std::ranges::any_of(view.items, [&](const Item& item) {
                return item.rect == cell.rect && item.look.colour == Ink::water;
            }))
            tinted += cell.id.substr(6) + " ";
    CHECK(tinted == "dark:kendall capture:jequier blocked:kendall blocked:jequier happiness:kendall "
                    "happiness:jequier water:jequier ");
    CHECK(std::ranges::count_if(view.items,
                                [](const Item& item) { return item.look.shape == Shape::gold; }) == 1);
    CHECK(mentions(visitor.text("subtitle"), "simplified from their authors"));
    visitor.tap("say");
    CHECK(visitor.has_heard("Every piece must stop"));
    visitor.tap("sources");
    CHECK(mentions(visitor.text("source:1"), "1978"));
    CHECK(mentions(visitor.text("source:3"), "1930"));
    visitor.tap("back back");
    CHECK(visitor.place() == "explore");
}

TEST_CASE("only a card that says so leads to the comparison") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("explore card:age");
    const View other = visitor.view();
    CHECK(other.find("ways") == nullptr);
    visitor.tap("back card:lost-rules ways");
    CHECK(visitor.place() == "ways");
}

TEST_CASE("the rules pages are those of the game on the board, and the curator's switches reach it") {
    const OwnContent content;
    content.edit("exhibit.xml", "bear-off=\"last-row\"", "bear-off=\"any-time\"")
        .edit("exhibit.xml", "thrower=\"sticks\"", "thrower=\"die\"")
        .edit("exhibit.xml", "time-limit-minutes=\"30\"", "time-limit-minutes=\"12\"");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    visitor.app().perform(action::PlayWay{"jequier"});
    visitor.run("settle");
    RuleSet expected = jequier_rules;
    expected.thrower = Thrower::die;
    expected.limit_minutes = 12;
    CHECK(visitor.match().rules() == expected);
    visitor.tap("rules");
    CHECK(mentions(visitor.text("rule-set"), "Jéquier"));
    CHECK(visitor.key("rule:17:reading") == "way.jequier.rule.17.reading");

    // A variant follows the museum's switch, so it would be false of another set.
    const Exhibit& exhibit = visitor.app().exhibit();
    const Words words(exhibit, "en");
    for (const Lesson& way : exhibit.ways) {
        const RuleBook& book = exhibit.rule_books.at(way.rule_set);
        for (const Rule& rule : book.rules)
            CHECK_FALSE(mentions(words(rule.text).key + words(rule.reading).key, "any-time"));
        for (const RuleBook::House& house : book.houses)
            CHECK_FALSE(mentions(words(house.text).key + words(house.arrival).key, "any-time"));
    }
}

TEST_CASE("each house is explained when a piece first rests there, whatever its text is called") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("play opponent:friend back");
    visitor.app().perform(action::PlayWay{"kendall"});
    for (const int value : {2, 3, 4}) {
        visitor.throw_in("S........./........../.....C.... C -", value);
        const std::string house = std::to_string(house_of_happiness.number + value);
        visitor.tap("square:" + house);
        CHECK(visitor.key("narration") == "way.kendall.house." + house);
    }
}

TEST_CASE("no scene has a trace of the other ways if they are switched off or have no lessons") {
    const OwnContent content;
    SUBCASE("switched off") {
        content.edit("exhibit.xml", "ways=\"yes\"", "ways=\"no\"");
    }
    SUBCASE("no lessons") {
        std::filesystem::remove(content.path() / "lessons/kendall.xml");
        std::filesystem::remove(content.path() / "lessons/jequier.xml");
    }
    const Storage storage({.content = content.path()});
    REQUIRE(storage.content()->ways.empty());
    int scenes = 0;
    visit_scenes(
        text_measurer(), *storage.content(), {full_hd, "en"},
        [&](const Scene& scene) {
            ++scenes;
            for (const Item& item : scene.view.items) {
                if (item.id.starts_with("way") || is_only_for_other_ways(item.look.text.key) ||
                    item.id == "chart:match-rules")
                    FAIL_CHECK(scene.name, " has ", item.id, item.look.text.key);
            }
        },
        Depth::kinds);
    CHECK(scenes > 20);
}

TEST_CASE("no file of the kiosk names a rule set but the default") {
    int files = 0;
    namespace fs = std::filesystem;
    for (auto file = fs::recursive_directory_iterator(SENET_SOURCE_DIR "/kiosk"); file != fs::end(file);
         ++file) {
        // The records of releases list the content's keys.
        if (file->path().filename() == "node_modules" || file->path().filename() == "released")
            file.disable_recursion_pending();
        if (!file->is_regular_file())
            continue;
        ++files;
        const std::string source = reading::lower(contents_of(file->path()));
        for (const RuleSet& rules : std::span(rule_sets).subspan(1))
            CHECK_MESSAGE(!mentions(source, rules.name), file->path().string());
    }
    CHECK(files > 300);
}

} // namespace
} // namespace senet::test
