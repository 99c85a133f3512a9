// The ending of a game, what it offers next, and its story.
#include "engine/play/toss.hpp"
#include "kiosk/exhibit/screens/result/card_offer.hpp"
#include "kiosk/exhibit/screens/result/ending.hpp"
#include "tests/visitor/visitor.hpp"

#include <map>

using namespace senet;
using namespace senet::test;

namespace {

Match random_sprint(const Exhibit& exhibit, Random& random) {
    Match match(exhibit.formats.front().start, exhibit.rules);
    while (!match.result()) {
        match.take_throw(toss(match.rules(), random).value);
        if (const std::vector<Square> pieces =
                match.pending() ? listed(match.movable()) : std::vector<Square>{};
            !pieces.empty())
            match.play(pieces.at(random.below(static_cast<int>(pieces.size()))));
    }
    return match;
}

void win_at_once(Visitor& visitor) {
    visitor.run("position S........./........../.........C C -; throws 1; settle");
    visitor.finish_match();
}

/// The mover on 25 could leap with this 1, and the piece on 29 could step to 30.
void choose_and_finish(Visitor& visitor, const std::string& position, const std::string& taps) {
    visitor.throw_in(position, 1);
    visitor.tap(taps);
    visitor.run("throws 1 1 1");
    visitor.finish_match();
    visitor.tap("story");
}

constexpr const char* cones_to_choose = "........../S........./...SC...C. C -";

} // namespace

TEST_CASE("the ending says what its QR code is for") {
    const OwnContent content;
    content.edit("exhibit.xml", R"(<take-home link=""/>)", R"(<take-home link="https://example.org/"/>)");
    Visitor visitor({.content = content.path()});
    visitor.start();
    win_at_once(visitor);
    for (const PixelSize size : {full_hd, PixelSize{1080, 1920}}) {
        visitor.app().resize(size);
        for (const Language& language : visitor.app().exhibit().languages) {
            CAPTURE(language.tag);
            visitor.app().perform(action::SetLanguage{language.tag});
            const View view = visitor.view();
            CHECK(view.find("qr") != nullptr);
            CHECK(view.find("take-home") != nullptr);
        }
    }
}

TEST_CASE("no card follows more than a third of a visit's first sprints, and every card follows some") {
    Visitor visitor;
    const Exhibit& exhibit = visitor.app().exhibit();
    constexpr int sprints = 300;
    Random random(1);
    for (const MatchPlan& plan :
         {MatchPlan{}, {.level = ai::Level::pharaoh}, {.opponent = Opponent::friendly}}) {
        std::map<std::string, int> offers;
        for (int sprint = 0; sprint < sprints; ++sprint) {
            std::set<std::string> offered;
            ++offers[offer_card(random_sprint(exhibit, random), plan, exhibit, offered).value().card];
        }
        for (const auto& [card, times] : offers)
            CHECK_MESSAGE(3 * times <= sprints, card);
        CHECK(offers.size() + 1 >= exhibit.cards.size());
    }
}

TEST_CASE("no card is offered again while another waits") {
    Visitor visitor;
    visitor.start();
    const std::size_t cards = visitor.app().exhibit().cards.size();
    std::map<std::string, int> offers;
    for (int round = 1; round <= 2; ++round) {
        for (std::size_t game = 0; game < cards; ++game) {
            win_at_once(visitor);
            for (const Item& item : visitor.view().items)
                if (item.id.starts_with("card:"))
                    CHECK(++offers[item.id] == round);
            visitor.tap("again");
        }
        CHECK(offers.size() == cards);
    }
}

TEST_CASE("friends both get a word, and on a table each can read their own") {
    const OwnContent content;
    content.edit("exhibit.xml", R"(face-to-face="no")", R"(face-to-face="yes")");
    Visitor visitor({.content = content.path()});
    visitor.start("opponent:friend");
    win_at_once(visitor);
    CHECK(visitor.key("remark:cones") == "result.cheer.cones");
    CHECK(visitor.key("remark:spools") == "result.thanks.spools");
    CHECK(visitor.item("remark:cones").turned != visitor.item("remark:spools").turned);
}

TEST_CASE("upright, the scene is the greater part of the ending, and the boat is explained") {
    Visitor visitor({}, {1080, 1920});
    visitor.start();
    win_at_once(visitor);
    CHECK(visitor.item("scene").rect.h > 1920 * 0.42F);
    CHECK(mentions(visitor.text("boat"), "may have"));
}

TEST_CASE("after other rules the ending names them, and offers a longer game, the other scholar or our own") {
    Visitor visitor;
    visitor.wake();
    const auto finish_under = [&](const std::string& set) {
        visitor.app().perform(action::PlayWay{set});
        win_at_once(visitor);
    };
    finish_under("kendall");
    CHECK(mentions(visitor.text("rules-name"), "Kendall"));
    CHECK(visitor.view().suggested == "challenge");
    visitor.tap("challenge");
    CHECK(visitor.match().rules().name == "kendall");
    CHECK(visitor.match().pieces() == 3);

    finish_under("kendall");
    visitor.tap("way:jequier");
    CHECK(visitor.lesson().id == "jequier");
    finish_under("jequier");
    CHECK(visitor.view().find("way:jequier") == nullptr);
    visitor.tap("our-game");
    CHECK(visitor.match().rules().name == "museum");
}

TEST_CASE("our own game's ending offers the other ways now and then, unless the curator says no") {
    const auto times_offered = [](const Exhibit& exhibit) {
        Random random(2);
        int times = 0;
        for (int sprint = 0; sprint < 100; ++sprint)
            times += Ending(random_sprint(exhibit, random), {}, exhibit).offers_ways ? 1 : 0;
        return times;
    };
    const int times = times_offered(Visitor().app().exhibit());
    CHECK((times > 10 && times < 40));
    const OwnContent content;
    content.edit("exhibit.xml", R"(ways="yes")", R"(ways="no")");
    CHECK(times_offered(Visitor({.content = content.path()}).app().exhibit()) == 0);
}

TEST_CASE("a poor move is told without praise, and can be tried again until a better one is found") {
    Visitor visitor;
    visitor.start();
    choose_and_finish(visitor, cones_to_choose, "square:29 square:30");
    CHECK(visitor.text("narration") == "Your cone went from 29 to 30.");
    CHECK(visitor.key("judgement") == "story.choice.poor");
    visitor.tap("retry");
    CHECK(visitor.position() == cones_to_choose);
    visitor.tap("square:29 square:30");
    CHECK(visitor.key("narration") == "puzzle.missed.leap");
    visitor.tap("square:25 square:26");
    CHECK(visitor.key("narration") == "puzzle.solved.leap");
    visitor.tap("continue");
    CHECK(visitor.place() == "result");
}

TEST_CASE("between friends the spools' move can be tried again too") {
    Visitor visitor;
    visitor.start("opponent:friend");
    choose_and_finish(visitor, "........../C........./...CS...S. S -", "square:29 square:30");
    visitor.tap("retry square:25 square:26");
    CHECK(visitor.key("narration") == "puzzle.solved.leap");
}

TEST_CASE("the best move is praised and not tried again, and a game with no choice has no praise") {
    Visitor visitor;
    visitor.start();
    choose_and_finish(visitor, cones_to_choose, "square:25 square:26");
    CHECK(visitor.text("judgement") == "Well chosen! It was better than moving the piece on 29.");
    CHECK(visitor.view().find("retry") == nullptr);

    visitor.tap("back again");
    win_at_once(visitor);
    visitor.tap("story");
    CHECK(visitor.key("narration") == "story.deed.gate.you");
    CHECK(visitor.view().find("judgement") == nullptr);
    CHECK(visitor.view().suggested == "back");
    visitor.run("tap replay; wait 1");
    CHECK(visitor.app().busy());
}

TEST_CASE("the story and its retry name the rules, unless they are our own") {
    Visitor visitor;
    visitor.start();
    choose_and_finish(visitor, cones_to_choose, "square:29 square:30");
    CHECK(visitor.view().find("rule-set") == nullptr);

    visitor.tap("back");
    visitor.app().perform(action::PlayWay{"jequier"});
    visitor.throw_in("........../........../.S.CC..... C -", 3);
    visitor.run("throws 6 4");
    visitor.tap("square:24 square:27");
    visitor.finish_match();
    visitor.tap("story");
    CHECK(mentions(visitor.text("rule-set"), "Jéquier"));
    visitor.tap("retry");
    CHECK(mentions(visitor.text("rules-note"), "Jéquier"));
}

TEST_CASE("the winning throw is spoken once") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access access:speech back play start");
    visitor.heard.clear();
    visitor.run("throws 2; position C........./........../........S. S -; settle");
    REQUIRE(visitor.place() == "result");
    CHECK(std::ranges::count_if(visitor.heard,
                                [](const std::string& said) { return mentions(said, "Two pale"); }) == 1);
}
