// What Kendall's and Jéquier's rules decide differently, each on a board drawn as it lies on the table.
#include "engine/ai/advisor.hpp"
#include "engine/play/toss.hpp"
#include "engine/rules/perft.hpp"
#include "tests/engine/diagram.hpp"

#include <fstream>

namespace senet::other_sets {
namespace {

using Reason = Refusal::Reason;
using Told = Event::Kind;

Match with_throw(const Position& position, Throw value, const RuleSet& rules) {
    Match match(position, rules);
    match.take_throw(value);
    return match;
}

std::ifstream known_answers(const std::string& kind, const RuleSet& rules) {
    return std::ifstream(SENET_SOURCE_DIR "/tests/data/" + kind + "-" + std::string(rules.name) + ".tsv");
}

static_assert(!std::is_convertible_v<Square, Throw> && !std::is_convertible_v<Throw, Square>);

TEST_CASE("The other sets give exactly the known moves and counts") {
    for (const RuleSet& rules : {kendall_rules, jequier_rules}) {
        int cases = 0;
        std::ifstream moves = known_answers("moves", rules);
        for (std::string asked, expected; std::getline(moves, asked, '\t') && std::getline(moves, expected);
             ++cases)
            REQUIRE_MESSAGE(moves_as_text(parse_situation(asked, rules), rules) == expected, asked);
        CHECK(cases == 1500);

        std::ifstream counts = known_answers("perft", rules);
        counts.ignore(100, '\n');
        int depth = 0;
        for (std::uint64_t expected = 0; counts >> depth >> expected;)
            CHECK(perft(rules.start, depth, rules) == expected);
        CHECK(depth == 5);
    }
}

TEST_CASE("Kendall: no pale side counts 5, which earns another throw, and the die's 6 is rolled again") {
    CHECK(kendall_rules.throws.of_sticks(0) == 5);
    CHECK(kendall_rules.probability(5) == 1 / 16.0);
    CHECK(kendall_rules.throws.earns_another(5));
    CHECK_THROWS_AS(with_throw(kendall_rules.start, 6, kendall_rules), std::logic_error);
    CHECK_THROWS_WITH(parse_throw("6", kendall_rules),
                      "a throw of 6 has no value; a throw is 1, 2, 3, 4 or 5");

    ThrowTape tape(Thrower::die, 1, kendall_rules.throws);
    tape.fix(0, 6);
    tape.fix(0, 5);
    CHECK(tape.at(0).value == 5);
    CHECK(tape.at(0).spares == 1);
}

TEST_CASE("A piece may rest on 26 only where that house does not send it on") {
    const std::string text = "S........./........../.....C.... C -";
    CHECK_THROWS_AS(parse_position(text, museum_rules), NotationError);
    CHECK(parse_position(text, kendall_rules).at(26) == Side::cones);
    CHECK_THROWS_AS(parse_position("S........./........../......C... C -", jequier_rules), NotationError);
}

TEST_CASE("Rules that have no trained opponent are refused, and never get another's") {
    const ai::Advisor advisor;
    for (RuleSet rules : rule_sets) {
        CHECK_NOTHROW(advisor.choose(rules.start, 2, rules, ai::Level::pharaoh, 0));
        rules.capture_restarts = !rules.capture_restarts;
        CHECK_THROWS_AS(advisor.choose(rules.start, 2, rules, ai::Level::pharaoh, 0), std::runtime_error);
    }
}

// clang-format off

TEST_CASE("Kendall: every piece must stop on 26, and may leave from there while others lag") {
    const Position start = board("C . S . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . C . . . . . .");
    CHECK(with_throw(start, 4, kendall_rules).refusal(24) == Refusal{Reason::must_stop, only(26)});
    Match match = with_throw(start, 2, kendall_rules);
    CHECK(match.play(24) == Events{{Told::moved, Side::cones, 24, 26}});
    match.take_throw(2);
    match.play(3);
    match.take_throw(5);
    CHECK(match.move_from(26).value().has(Told::borne_off));
}

TEST_CASE("Kendall: a piece on 29 can only leave, and is not safe there") {
    const Position start = board("C . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . S . . C .", "C -", kendall_rules);
    CHECK(with_throw(start, 1, kendall_rules).refusal(29) == Refusal{Reason::exact_throw, only(29)});
    CHECK(with_throw({start.pieces, Side::spools}, 3, kendall_rules).move_from(26).value().after.at(26) == Side::cones);
}

TEST_CASE("Kendall: a blocked side goes back, and captures by a swap") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "S . . . C . . . . .");
    const Move move = with_throw(start, 4, kendall_rules).move_from(25).value();
    CHECK(move.path == std::vector<Square>{24, 23, 22, 21});
    CHECK(move.events == Events{{Told::moved, Side::cones, 25, 21}, {Told::captured, Side::cones, 21, 25},
                                {Told::throws_again, Side::cones}});
}

TEST_CASE("A barrier stops a move backwards too") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". S S S C . . . . .");
    CHECK(with_throw(start, 4, kendall_rules).record().back().is_lost_turn());
}

TEST_CASE("Jéquier: a captured piece goes to the lowest empty square, counting the one just left") {
    const Position start = board("S C . . S . . . . .",
                                 ". . . . . . . S . C",
                                 ". . . . . . . . . .");
    CHECK(with_throw(start, 2, jequier_rules).play(11).back() == Event{Told::captured, Side::cones, 13, 3});
    CHECK(with_throw(start, 3, jequier_rules).play(2).back() == Event{Told::captured, Side::cones, 5, 2});
}

TEST_CASE("Jéquier: 26 is safe and may be passed, and the water sends a piece to the start") {
    const Position start = board("S . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . C . S . . . .", "C -", jequier_rules);
    CHECK(refusal(start, 24, 4, jequier_rules) == std::nullopt);
    CHECK(with_throw(start, 3, jequier_rules).play(24).back() == Event{Told::sank, Side::cones, 27, 2});
    CHECK(refusal({{squares({10, 24}), only(26)}}, 24, 2, jequier_rules) == Refusal{Reason::safe_house, only(26)});
}

TEST_CASE("Jéquier: any throw that passes 30 leaves, once all are on the last row") {
    const Position start = board("S . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "C . . . . . . . C .");
    CHECK(with_throw(start, 6, jequier_rules).move_from(29).value().path == std::vector<Square>{30, off_board});
    CHECK(refusal({{squares({20, 29}), only(1)}}, 29, 6, jequier_rules) == Refusal{Reason::not_last_row, only(20)});
}

TEST_CASE("Jéquier: a blocked side goes back only to an empty square, which may be the water") {
    const Position start = board("S C . S S . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . . C");
    const Match match = with_throw(start, 3, jequier_rules);
    CHECK(match.move_from(30).value().rest == 3);
    CHECK(match.refusal(2) == Refusal{Reason::before_start, only(2)});
    CHECK(refusal({{squares({4, 30}), squares({1, 7, 8})}}, 4, 3, jequier_rules) == Refusal{Reason::not_empty, only(1)});
}

// clang-format on

} // namespace
} // namespace senet::other_sets
