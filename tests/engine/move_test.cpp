// A Move says all that a screen needs to know of it.
#include "engine/play/match.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "engine/rules/notation.hpp"

#include <doctest/doctest.h>

namespace senet {
namespace {

TEST_CASE("a move gives the squares that it crosses, where it lands and where it rests") {
    const Position position = parse_position("........CS/....S...../...C...... C -");
    const Move round_the_bend = move_of(position, 9, 3, museum_rules);
    CHECK(round_the_bend.path == std::vector<Square>{10, 11, 12});
    CHECK(round_the_bend.jumped == only(10));
    CHECK(round_the_bend.turns_a_corner());

    const Move into_the_water = move_of(position, 24, 3, museum_rules);
    CHECK(into_the_water.landing == house_of_water);
    CHECK(into_the_water.rest == 14);
    CHECK(into_the_water.ends_on(14));
    CHECK_FALSE(into_the_water.turns_a_corner());
    CHECK(move_of(position, no_move, 3, museum_rules).path.empty());
}

TEST_CASE("a move knows when it brings the last piece to the last row") {
    const Position position = parse_position("S........./.........C/....C..... C -");
    CHECK(move_of(position, 20, 1, museum_rules).frees_bearing_off({}));
    CHECK_FALSE(move_of(position, 25, 1, museum_rules).frees_bearing_off({}));
    CHECK_FALSE(move_of(position, 20, 1, museum_rules).frees_bearing_off({.bear_off = BearOff::any_time}));
}

TEST_CASE("in random games the moves on offer agree with the positions that follow") {
    Random random(11);
    for (int game = 0; game < 20; ++game)
        for (Match match(full_start, {}); !match.result();) {
            match.take_throw(toss(museum_rules, random).value);
            if (!match.pending())
                continue;
            REQUIRE(static_cast<int>(match.moves().size()) == count(match.movable()));
            const Square from = random_move(match.movable(), random);
            const Move move = match.move_from(from).value_or(Move{});
            REQUIRE(static_cast<int>(move.path.size()) == move.value);
            REQUIRE(match.play(from) == move.events);
            REQUIRE(match.position() == move.after);
            REQUIRE((move.rest == off_board || move.after.at(move.rest) == move.side));
        }
}

} // namespace
} // namespace senet
