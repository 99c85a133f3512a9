// Every sentence of hundreds of seeded games is put to its claim. With SENET_TRANSCRIPT set, all that is said
// goes to standard output.
#include "engine/rules/notation.hpp"
#include "tests/truth/player.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <iostream>

namespace senet::test {
namespace {

constexpr std::array set_names{"", "kendall", "jequier"};

/// Goes through the sets, opponents and throwers. The Pharaoh, who thinks longest, plays least.
MatchPlan varied_plan(int game) {
    constexpr std::array opponents{Opponent::computer, Opponent::friendly, Opponent::computer,
                                   Opponent::computer, Opponent::pairs,    Opponent::computer,
                                   Opponent::friendly};
    constexpr std::array levels{ai::Level::apprentice, ai::Level::scribe, ai::Level::pharaoh,
                                ai::Level::scribe, ai::Level::apprentice};
    MatchPlan plan{.format = "sprint",
                   .opponent = opponents.at(game % opponents.size()),
                   .level = levels.at(game % levels.size()),
                   .thrower = game % 4 == 3 ? Thrower::die : Thrower::sticks,
                   .real_throws = game % 11 == 10};
    plan.rule_set = set_names.at(game % set_names.size());
    return plan;
}

void follow_ending(Witness& witness) {
    for (const Claims* claims : Claims::all())
        if (claims->after_game && witness.app().place() == ScreenId::result)
            claims->after_game(witness);
}

void play_whole_games(Witness& witness, RandomPlayer& player) {
    for (int game = 0; game < 60; ++game) {
        if (game % 2 == 0)
            witness.begin_visit(game % 16 == 14);
        const MatchPlan plan = varied_plan(game);
        const auto formats = witness.app().exhibit().formats_of(plan.rule_set);
        witness.start(plan, formats.at(game < 3 ? 2 : game < 9 ? 1 : 0).start);
        if (game % 13 >= 11)
            witness.perform(action::ToggleScales{});
        player.play();
        REQUIRE(witness.app().place() == ScreenId::result);
        follow_ending(witness);
    }
}

void play_crowded_games(Witness& witness, RandomPlayer& player) {
    for (int game = 0; game < 240; ++game) {
        if (game % 4 == 0)
            witness.begin_visit(game % 32 == 28);
        const MatchPlan plan = varied_plan(game);
        witness.start(plan, player.crowded_position(rules_of(plan, witness.app().exhibit())));
        player.examine_throw();
        player.play(8);
    }
}

/// What chance brings too seldom.
struct Rarity {
    const char* set;
    const char* position;
    int value;
    ai::Level level = ai::Level::apprentice;
};

constexpr auto rarities = std::to_array<Rarity>({
    {"", "........../........../S..C.....C C -", 2},
    {"", "........../........../...C....SS C -", 2},
    {"", "........../........../S...C..... C -", 6},
    {"", "........../........../S......C.C C -", 4},
    {"", "C.SS....../........../.......... C -", 2},
    {"", "CSSS....../........../.......... C -", 4},
    {"kendall", "........../........../..S.CS.... C -", 2},
    {"", "........../........../S......CS. C -", 1},
    {"", "SCSCSCSCSC/........../.......... C CS", 1},
    {"kendall", "C.SS..C.SS/........../.......... C -", 2},
    {"", "S........./........../...C...... C -", 2, ai::Level::pharaoh},
    {"", "........../........../.SSC....C. C -", 2},
});

void play_rarities(Witness& witness, RandomPlayer& player) {
    witness.begin_visit();
    for (const Rarity& rarity : rarities)
        for (const Opponent opponent : {Opponent::computer, Opponent::friendly})
            for (const Side side : both_sides) {
                MatchPlan plan{.opponent = opponent, .level = rarity.level};
                plan.rule_set = rarity.set;
                Position position = parse_position(rarity.position, rules_of(plan, witness.app().exhibit()));
                if (side == Side::spools)
                    position = {{position.pieces[1], position.pieces[0]}, side};
                witness.app().environment().ordered_throws = {rarity.value};
                witness.start(plan, position);
                if (witness.now().match.record().empty())
                    player.examine_throw();
            }
}

void run_out_of_time(Witness& witness, RandomPlayer& player) {
    for (const ai::Level level : {ai::Level::apprentice, ai::Level::scribe, ai::Level::pharaoh}) {
        witness.begin_visit();
        witness.start({.level = level}, parse_position("CS.CS...../........../.......... C -"));
        for (int minute = 0; minute < 30; ++minute) {
            witness.wait(60);
            witness.perform(action::Stay{});
        }
        witness.app().environment().ordered_throws = {2};
        player.play();
        follow_ending(witness);
    }
}

TEST_CASE("every sentence is true of its game, under each set of rules") {
    Witness witness;
    if (std::getenv("SENET_TRANSCRIPT") != nullptr)
        witness.transcript = &std::cout;
    RandomPlayer player(witness, 1);
    play_whole_games(witness, player);
    play_crowded_games(witness, player);
    play_rarities(witness, player);
    run_out_of_time(witness, player);

    MESSAGE(witness.judged(), " sentences of ", witness.games(), " games were judged");
    for (const std::string& key : witness.unclaimed())
        FAIL_CHECK(key, " has no claim");
    for (const auto& fault : witness.faults())
        FAIL_CHECK(fault.first, " ", fault.second);
    for (const std::string& key : witness.unmet())
        FAIL_CHECK(key, " was never said");
}

TEST_CASE("a sentence that is untrue is caught, and so is one that has no claim") {
    auto exhibit = std::make_shared<Exhibit>(*shipped_exhibit());
    std::ranges::find(exhibit->languages, "en", &Language::tag)->texts.at("first.water.cones").forms = {
        {"other", "The water sends the cone back to 14."}};
    const Claims unclaimed{{"say.opening."}, {}};
    Witness witness(Claims::all(), exhibit);
    witness.begin_visit();
    witness.start({.opponent = Opponent::friendly}, parse_position("S........./........../....C..... C -"));
    witness.app().environment().ordered_throws = {2};
    RandomPlayer(witness, 1).play(1);

    CHECK(witness.faults().size() == 1);
    CHECK(witness.faults().contains("first.water.cones"));
    CHECK(std::ranges::count(witness.unclaimed(), "say.opening.board") == 1);
    CHECK(std::ranges::count(witness.unmet(), "lost.backwards") == 1);
}

} // namespace
} // namespace senet::test
