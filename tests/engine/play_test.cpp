// Throws, the tape that fixes them, matches and random play.
#include "engine/play/match.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "tests/engine/diagram.hpp"

#include <cmath>
#include <map>

using namespace senet;

namespace {

constexpr int trials = 100'000;

/// Whether something came as often as its odds say, within four standard deviations.
bool as_expected(int times, double odds) {
    return std::abs(times - trials * odds) < 4 * std::sqrt(trials * odds * (1 - odds));
}

Match played(const Position& start, std::initializer_list<std::pair<Throw, Square>> plies) {
    Match match(start, {});
    for (const auto& [value, from] : plies) {
        match.take_throw(value);
        if (from != no_move)
            match.play(from);
    }
    return match;
}

const Position near_the_end = parse_position("S........./........../.......C.C C -");

} // namespace

TEST_CASE("The generator gives SplitMix64's numbers, so a seed means the same everywhere") {
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAFULL);
    CHECK(random.next() == 0x6E789E6AA1B965F4ULL);
}

TEST_CASE("Sticks give 1, 2, 3, 4 and 6 in 4, 6, 4, 1 and 1 of 16 throws, and show that many pale faces") {
    const ThrowTape tape(Thrower::sticks, 1);
    std::map<Throw, int> times;
    int repeats = 0;
    for (int index = 0; index < trials; ++index) {
        const Toss seen = tape.at(index);
        REQUIRE(std::popcount(seen.pale_faces) == seen.value % 6);
        ++times[seen.value];
        repeats += seen.value == tape.at(index + 1).value ? 1 : 0;
    }
    for (const auto& [value, ways] : std::map<Throw, int>{{1, 4}, {2, 6}, {3, 4}, {4, 1}, {6, 1}}) {
        CHECK(as_expected(times[value], ways / 16.0));
        CHECK(museum_rules.probability(value) == ways / 16.0);
    }
    CHECK(as_expected(repeats, 70 / 256.0));
}

TEST_CASE("The die gives its five values equally, and one roll in six starts with a five") {
    Random random(2);
    std::map<Throw, int> times;
    int rolled_again = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Toss seen = toss({.thrower = Thrower::die}, random);
        ++times[seen.value];
        rolled_again += seen.spares > 0 ? 1 : 0;
    }
    CHECK(times.size() == museum_rules.throws.values.size());
    for (const Throw value : museum_rules.throws.values)
        CHECK(as_expected(times[value], RuleSet{.thrower = Thrower::die}.probability(value)));
    CHECK(as_expected(rolled_again, 1 / 6.0));
}

TEST_CASE("A tape's throws depend on its seed and their number alone") {
    const ThrowTape tape(Thrower::sticks, 7);
    ThrowTape altered(Thrower::sticks, 7);
    altered.fix(3, 6);
    const ThrowTape other(Thrower::sticks, 8);
    int differences = 0;
    for (std::size_t index = 50; index-- > 0;) {
        CHECK(altered.is_fixed(index) == (index == 3));
        CHECK(altered.at(index).pale_faces == (index == 3 ? 0 : tape.at(index).pale_faces));
        differences += other.at(index).value != tape.at(index).value ? 1 : 0;
    }
    CHECK(differences > 25);
}

TEST_CASE("A five fixed on a tape is shown before the value fixed after it") {
    ThrowTape tape(Thrower::die, 1);
    tape.fix(0, 5);
    tape.fix(0, 5);
    CHECK(!tape.is_fixed(0));
    tape.fix(0, 4);
    CHECK(tape.at(0).value == 4);
    CHECK(tape.at(0).spares == 2);
}

TEST_CASE("A match refuses what is out of turn, and is unchanged by it") {
    Match match(full_start, {});
    CHECK(match.movable() == 0);
    CHECK_THROWS_AS(match.play(10), std::logic_error);
    CHECK(match.take_throw(2).empty());
    CHECK_THROWS_AS(match.take_throw(3), std::logic_error);
    for (const Square from : {-1, 0, 8, 9, 31, 99})
        CHECK_THROWS_AS(match.play(from), std::logic_error);
    CHECK(match.position() == full_start);
    CHECK(match.pending() == 2);
    CHECK(match.record().empty());
}

TEST_CASE("A match records its moves and lost turns, and counts the pieces borne off") {
    const Match match = played(near_the_end, {{1, 30}, {6, no_move}, {2, 1}});
    CHECK(record_as_text(match) == "1:30 6:pass 2:1");
    CHECK(match.start() == near_the_end);
    CHECK(match.borne_off(Side::cones) == 1);
    CHECK(match.borne_off(Side::spools) == 1);
    CHECK(Match(near_the_end, {}, 5).borne_off(Side::cones) == 3);
}

TEST_CASE("Undo goes back to before a move with the same throw, rule 3 and the partners included") {
    Match match = played(full_start, {{2, 10}, {2, 9}, {3, 12}});
    match.undo_to(1);
    CHECK(to_text(match.position()) == "SCSCSCSCS./.C......../.......... S S");
    CHECK(match.pending() == 2);
    CHECK(match.movable() == only(9));
    CHECK(match.partner_up(Side::cones) == 1);
    CHECK(match.partner_up(Side::spools) == 0);
    CHECK(record_as_text(match) == "2:10");
    CHECK_THROWS_AS(match.undo_to(1), std::out_of_range);
}

TEST_CASE("Undo reopens a finished match, but cannot take back a lost turn") {
    Match match = played(near_the_end, {{6, no_move}, {2, 1}, {1, 30}, {3, 28}});
    CHECK(match.result() == Result{Side::cones, Result::Cause::all_off});
    CHECK_THROWS_AS(match.undo_to(0), std::logic_error);
    match.undo_to(3);
    CHECK(!match.result());
    CHECK(match.movable() == only(28));
}

TEST_CASE("A lost turn passes the sticks to the other partner") {
    const Match match = played(near_the_end, {{6, no_move}, {2, 1}});
    CHECK(match.partner_up(Side::cones) == 1);
    CHECK(match.partner_up(Side::spools) == 1);
    CHECK(played(near_the_end, {{6, no_move}, {2, 1}, {4, no_move}}).partner_up(Side::cones) == 0);
}

TEST_CASE("When time is called the turn is finished first, extra throws included") {
    Match match(full_start, {});
    match.call_time();
    match.take_throw(4);
    match.play(10);
    CHECK(!match.result());
    match.take_throw(2);
    match.play(14);
    CHECK(match.result() == Result{Side::cones, Result::Cause::further});
}

TEST_CASE("After time is called, a lost turn ends the match and a last piece off still wins outright") {
    Match lost(near_the_end, {});
    lost.call_time();
    Match won = lost;
    lost.take_throw(6);
    CHECK(lost.result() == Result{Side::spools, Result::Cause::more_off});
    for (const auto& [value, from] : {std::pair{1, 30}, std::pair{3, 28}}) {
        won.take_throw(value);
        won.play(from);
    }
    CHECK(won.result() == Result{Side::cones, Result::Cause::all_off});
}

TEST_CASE("A random move is any of the legal ones, equally often") {
    Random random(3);
    CHECK(random_move(0, random) == no_move);
    for (const Squares moves : {squares({1, 30}), squares({4, 5, 21}), squares({1, 2, 15, 29, 30})}) {
        std::map<Square, int> times;
        for (int trial = 0; trial < trials; ++trial)
            ++times[random_move(moves, random)];
        for (const Square from : listed(moves))
            CHECK(as_expected(times[from], 1.0 / count(moves)));
    }
}

TEST_CASE("Fast random play makes games as long as play throw by throw does, under every switch") {
    constexpr int games = 1500;
    const Position quick = parse_position("....SCSCSC/........../.......... C CS");
    for (const RuleSet& rules : all_switches) {
        Random random(4);
        double throws = 0;
        for (int game = 0; game < games; ++game)
            for (Position position = quick; !position.winner(); ++throws) {
                const Throw value = toss(rules, random).value;
                position =
                    after(position, random_move(movable(position, value, rules), random), value, rules);
            }
        CHECK(static_cast<double>(play_at_random(quick, rules, random, games)) ==
              doctest::Approx(throws).epsilon(0.04));
    }
}
