// The 18 rules, each on a board drawn as it lies on the table. The middle row runs from 20 down to 11.
#include "engine/play/match.hpp"
#include "tests/engine/diagram.hpp"

using namespace senet;
using Why = Refusal::Reason;
using Kind = Event::Kind;

namespace {

constexpr Side cones = Side::cones;
constexpr Side spools = Side::spools;

Match thrown(const Position& position, Throw value, const RuleSet& rules = {}) {
    Match match(position, rules);
    match.take_throw(value);
    return match;
}

/// The position after a move that must be legal.
Position played(const Position& position, Throw value, Square from, const RuleSet& rules = {}) {
    Match match = thrown(position, value, rules);
    match.play(from);
    return match.position();
}

std::optional<Refusal> refused(const Position& position, Throw value, Square from) {
    return refusal(position, from, value, {});
}

} // namespace

// clang-format off

TEST_CASE("Rule 1: a side moves only its own pieces, and partners take its turns alternately") {
    const Position start = board("C . S . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(refused(start, 2, 3) == Refusal{Why::not_own, only(3)});
    CHECK(refused(start, 2, 7) == Refusal{Why::not_own, only(7)});

    Match match = thrown(start, 1);
    match.play(1);
    CHECK(match.partner_up(cones) == 0);
    match.take_throw(3);
    match.play(2);
    CHECK(match.partner_up(cones) == 1);
    CHECK(match.partner_up(spools) == 0);
}

TEST_CASE("Rule 2: five pieces each alternate on the first row, and the cones throw first") {
    CHECK(full_start == board("S C S C S C S C S C",
                              ". . . . . . . . . .",
                              ". . . . . . . . . .", "C CS"));
}

TEST_CASE("Rule 3: each side's first throw moves its piece on 9 or 10") {
    CHECK(movable(full_start, 3, {}) == only(10));
    CHECK(refused(full_start, 3, 8) == Refusal{Why::first_move, only(10)});
    const Position reply = played(full_start, 3, 10);
    CHECK(reply == board("S C S C S C S C S .",
                         ". . . . . . . C . .",
                         ". . . . . . . . . .", "S S"));
    CHECK(refused(reply, 3, 1) == Refusal{Why::first_move, only(9)});
    CHECK(movable(played(full_start, 1, 10), 1, {}) == squares({2, 4, 6, 8, 11}));
}

TEST_CASE("Rule 3: it lapses if that piece is gone or cannot move") {
    const Position gone = board("S . S . . . . . C .",
                                ". . . . . . . . . .",
                                ". . . . . . . . . .", "S S");
    CHECK(movable(gone, 3, {}) == squares({1, 3}));
    const Position stuck = board("S . . . . . . . S .",
                                 ". . . . . . . . C C",
                                 ". . . . . . . . . .", "S S");
    CHECK(movable(stuck, 2, {}) == only(1));
}

TEST_CASE("Rule 4: pale faces count, none counts six, and 1, 4 and 6 throw again") {
    CHECK(museum_rules.throws.of_sticks(0b0100) == 1);
    CHECK(museum_rules.throws.of_sticks(0b1001) == 2);
    CHECK(museum_rules.throws.of_sticks(0b1110) == 3);
    CHECK(museum_rules.throws.of_sticks(0b1111) == 4);
    CHECK(museum_rules.throws.of_sticks(0b0000) == 6);
    const Position start = board("C . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "S . . . . . . . . .");
    for (const Throw value : {1, 4, 6})
        CHECK(played(start, value, 1).turn == cones);
    for (const Throw value : {2, 3})
        CHECK(played(start, value, 1).turn == spools);
}

TEST_CASE("Rule 5: the die's five has no value, and its other faces move as the sticks do") {
    const RuleSet with_die{.thrower = Thrower::die};
    const Position start = board("C . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "S . . . . . . . . .");
    CHECK_THROWS_AS(thrown(start, 5, with_die), std::logic_error);
    CHECK(played(start, 6, 1, with_die) == board(". . . . . . C . . .",
                                                 ". . . . . . . . . .",
                                                 "S . . . . . . . . ."));
}

TEST_CASE("Rule 6: pieces follow the path round its bends and jump others, but never land on their own") {
    const Position start = board(". . . . . . . C S C",
                                 ". C . . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(played(start, 4, 8) == board(". . . . . . . . S C",
                                       ". C . . . . . . C .",
                                       ". . . . . . . . . ."));
    CHECK(played(start, 4, 19) == board(". . . . . . . C S C",
                                        ". . . . . . . . . .",
                                        ". . C . . . . . . ."));
    CHECK(refused(start, 2, 8) == Refusal{Why::own_piece, only(10)});
}

TEST_CASE("Rule 6: a legal move must be made, even into the water") {
    const Position start = board("S . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . C . . . . .");
    CHECK(thrown(start, 2).pending() == 2);
    CHECK(thrown(start, 2).movable() == only(25));
}

TEST_CASE("Rule 7: with no move the turn is lost, even after a 1, 4 or 6") {
    const Position start = board("C S S S . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . . .");
    for (const Throw value : museum_rules.throws.values) {
        Match match(start, {});
        CHECK(match.take_throw(value) == Events{{Kind::turn_lost, cones}});
        CHECK(match.position() == Position{start.pieces, spools});
    }
}

TEST_CASE("Rule 8: landing on a lone rival swaps the two") {
    const Position start = board(". . . . . . . . C .",
                                 ". . . . . . . . S .",
                                 ". . . . . . . . . .");
    CHECK(played(start, 3, 9) == board(". . . . . . . . S .",
                                       ". . . . . . . . C .",
                                       ". . . . . . . . . .", "S -"));
    CHECK(events_of(start, 9, 3, museum_rules) == Events{{Kind::moved, cones, 9, 12}, {Kind::captured, cones, 12, 9}});
}

TEST_CASE("Rule 9: two together cannot be attacked, even round a bend, but can be passed") {
    const Position start = board(". . . . . . . C . S",
                                 ". . . . . . . . . S",
                                 ". . . . . . . . . .");
    CHECK(refused(start, 2, 8) == Refusal{Why::protected_pair, squares({10, 11})});
    CHECK(refused(start, 3, 8) == Refusal{Why::protected_pair, squares({10, 11})});
    CHECK(!refused(start, 4, 8));
}

TEST_CASE("Rule 9: pieces that touch across two rows are not together") {
    const Position start = board("C S . . . . . . . .",
                                 ". S . . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(!refused(start, 1, 1));
}

TEST_CASE("Rule 10: three together cannot be passed by a rival, only by their own side") {
    const Position start = board("S C . S S S . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(refused(start, 6, 2) == Refusal{Why::barrier, squares({4, 5, 6})});
    CHECK(!refused(start, 1, 2));
    CHECK(!refused({start.pieces, spools}, 6, 1));
}

TEST_CASE("Rule 10: four or five together are a barrier too") {
    const Position start = board("C S S S S S . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(refused(start, 6, 1) == Refusal{Why::barrier, span_of(2, 6)});
}

TEST_CASE("Rule 11: a side bears off only with all its pieces on the last row, unless the switch says any time") {
    const Position start = board("S . . . . . . . . .",
                                 "C . . . . . . . . .",
                                 ". . . . . . . . . C");
    CHECK(refused(start, 1, 30) == Refusal{Why::not_last_row, only(20)});
    CHECK(played(start, 1, 30, {.bear_off = BearOff::any_time}).of(cones) == only(20));
    CHECK(played(played(start, 1, 20), 1, 30).of(cones) == only(21));
}

TEST_CASE("Rule 11: a piece leaves only from 28, 29 or 30, by the exact throw") {
    const Position start = board("S . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . C . . . . C");
    CHECK(refused(start, 6, 25) == Refusal{Why::exact_throw, only(25)});
    CHECK(refused(start, 2, 30) == Refusal{Why::exact_throw, only(30)});
}

TEST_CASE("Rule 12: the House of Rebirth is otherwise an ordinary square") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . S . C . .",
                                 ". . . . . . . . . .");
    CHECK(played(start, 2, 13) == board(". . . . . . . . . .",
                                        ". . . . . C . S . .",
                                        ". . . . . . . . . .", "S -"));
}

TEST_CASE("Rule 13: the House of Happiness sends a piece on to 30, and swaps a lone rival there") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . C . . . . . . S");
    CHECK(played(start, 3, 23) == board(". . . . . . . . . .",
                                        ". . . . . . . . . .",
                                        ". . S . . . . . . C", "S -"));
    CHECK(events_of(start, 23, 3, museum_rules) == Events{{Kind::moved, cones, 23, 26}, {Kind::advanced, cones, 26, 30},
                                            {Kind::captured, cones, 30, 23}});
    CHECK(played(start, 6, 23).of(cones) == only(29));
}

TEST_CASE("Rule 13: it is closed while 30 holds an own or a protected piece") {
    const Position own = board("S . . . . . . . . .",
                               ". . . . . . . . . .",
                               ". . C . . . . . . C");
    CHECK(refused(own, 3, 23) == Refusal{Why::own_piece, only(30), true});
    const Position guarded = board(". . . . . . . . . .",
                                   ". . . . . . . . . .",
                                   ". . C . . . . . S S");
    CHECK(refused(guarded, 3, 23) == Refusal{Why::protected_pair, squares({29, 30}), true});
}

TEST_CASE("Rule 14: the water returns a piece to 15, through any barrier") {
    const Position start = board(". . . . . . . . . .",
                                 ". S S S . . . . . .",
                                 ". . . . C . . . . .");
    CHECK(played(start, 2, 25) == board(". . . . . . . . . .",
                                        ". S S S . C . . . .",
                                        ". . . . . . . . . .", "S -"));
    CHECK(events_of(start, 25, 2, museum_rules) == Events{{Kind::moved, cones, 25, 27}, {Kind::sank, cones, 27, 15}});
}

TEST_CASE("Rule 14: if 15 is taken, it returns to the nearest empty square before it and captures nothing") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . S C . . .",
                                 ". . . . C . . . . .");
    CHECK(played(start, 2, 25) == board(". . . . . . . . . .",
                                        ". . . . . S C C . .",
                                        ". . . . . . . . . .", "S -"));
}

TEST_CASE("Rule 15: a piece leaves the House of Three Truths with a 3, may move on, and can be attacked") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "C . . . S . . C . .");
    CHECK(events_of(start, 28, 3, museum_rules) == Events{{Kind::moved, cones, 28, 31}, {Kind::borne_off, cones, 28, 31}});
    CHECK(played(start, 3, 28).of(cones) == only(21));
    CHECK(played(start, 1, 28).of(cones) == squares({21, 29}));
    CHECK(played(start, 2, 28).of(cones) == squares({21, 30}));
    CHECK(played({start.pieces, spools}, 3, 25).of(cones) == squares({21, 25}));
}

TEST_CASE("Rule 16: a piece in the House of Re-Atoum cannot be attacked, leaves with a 2 and may move on") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 "C . . . S . . . C .");
    CHECK(refused({start.pieces, spools}, 4, 25) == Refusal{Why::safe_house, only(29)});
    CHECK(played(start, 2, 29).of(cones) == only(21));
    CHECK(played(start, 1, 29).of(cones) == squares({21, 30}));
}

TEST_CASE("Rule 17: the first side to bear off all its pieces wins, and throws no more") {
    const Position start = board(". . . . . . . . . .",
                                 ". . . . . . . . . .",
                                 ". . . . . . . . S C");
    Match match = thrown(start, 1);
    CHECK(match.play(30) == Events{{Kind::moved, cones, 30, 31}, {Kind::borne_off, cones, 30, 31},
                                   {Kind::won, cones}});
    CHECK(match.result() == Result{cones, Result::Cause::all_off});
    CHECK_THROWS_AS(match.take_throw(1), std::logic_error);
}

TEST_CASE("Rule 18: at the time limit more pieces off wins, then the higher sum, or else it is a draw") {
    const Position more_off = board("S . . . . . . . . .",
                                    ". . . . . . . . . .",
                                    ". . . . . . . . C C");
    CHECK(adjudicate(more_off) == Result{spools, Result::Cause::more_off});
    const Position further = board("C . . . . . . . S S",
                                   ". C . . . . . . . .",
                                   ". . . . . . . . . .");
    CHECK(adjudicate(further) == Result{cones, Result::Cause::further});
    const Position level = board("C . . . . . . . S S",
                                 ". . C . . . . . . .",
                                 ". . . . . . . . . .");
    CHECK(adjudicate(level) == Result{std::nullopt, Result::Cause::level});
}

TEST_CASE("A move says when it makes a pair or a barrier, and when it earns another throw") {
    const Position start = board("C . . C C . . . . .",
                                 ". . . . . . . . . .",
                                 "S . . . . . . . . .");
    CHECK(events_of(start, 1, 2, museum_rules) == Events{{Kind::moved, cones, 1, 3}, {Kind::made_barrier, cones, 1, 3}});
    CHECK(events_of(start, 4, 2, museum_rules) == Events{{Kind::moved, cones, 4, 6}, {Kind::made_pair, cones, 4, 6}});
    const Events alone = events_of(start, 1, 6, museum_rules);
    CHECK(alone == Events{{Kind::moved, cones, 1, 7}, {Kind::throws_again, cones}});
    CHECK(find(alone, Kind::throws_again) == &alone[1]);
    CHECK(find(alone, Kind::captured) == nullptr);
}

// clang-format on
