// The menu, and the cards of the attract loop.
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

TEST_CASE("the menu ticks the visit's language, whichever it is") {
    for (const PixelSize size : {PixelSize{1920, 1080}, PixelSize{1080, 1920}}) {
        Visitor visitor({}, size);
        visitor.wake();
        for (const Language& language : visitor.app().exhibit().languages) {
            visitor.tap("language language:" + language.tag);
            CHECK(visitor.view().find("language:" + language.tag) != nullptr);
            CHECK(visitor.pictures("states/well-done") == 1);
        }
    }
}

TEST_CASE("puzzles are on the menu and the map, if they are offered") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("puzzles");
    CHECK(visitor.place() == "puzzles");
    visitor.tap("home learn lessons puzzles");
    CHECK(visitor.place() == "puzzles");

    const OwnContent content;
    content.edit("exhibit.xml", "puzzles=\"yes\"", "puzzles=\"no\"");
    Visitor without({.content = content.path()});
    without.wake();
    CHECK(without.view().find("puzzles") == nullptr);
    without.tap("learn lessons");
    CHECK(without.view().find("puzzles") == nullptr);
}

TEST_CASE("the attract loop comes to every card in every language, though visits interrupt it") {
    Visitor visitor;
    App& app = visitor.app();
    std::set<std::pair<std::string, std::string>> seen;
    const auto watch_a_round = [&] {
        app.advance(50);
        app.advance(24);
        for (const Item& item : app.view().items)
            if (const Phrase& text = item.look.text;
                std::ranges::count(app.exhibit().cards, text.key, &Card::title) > 0)
                seen.emplace(text.language, text.key);
        app.advance(16);
    };
    std::size_t pairs = app.exhibit().cards.size();
    SUBCASE("left alone") {
        pairs *= app.exhibit().languages.size();
        for (std::size_t round = 0; round < pairs; ++round)
            watch_a_round();
    }
    SUBCASE("with a visit after each round") {
        for (std::size_t round = 0; round < pairs; ++round) {
            watch_a_round();
            visitor.wake();
            app.end_visit();
        }
    }
    CHECK(seen.size() == pairs);
}

} // namespace
} // namespace senet::test
