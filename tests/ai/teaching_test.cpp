// Hints, each checked against the move that it describes, and the story of a game.
#include "engine/ai/reasons.hpp"
#include "tests/ai/fixtures.hpp"

#include <set>

using namespace senet;
using namespace senet::opponent;
using ai::Reason;

namespace {

/// A legal move as an onlooker sees it: by its events, and by counting neighbours on the board.
struct Seen {
    Seen(const Position& position, Square moved, Throw value)
        : before(position), next(after(position, moved, value, museum_rules)),
          events(events_of(position, moved, value, museum_rules)), from(moved),
          rest(lowest(next.of(position.turn) & ~position.of(position.turn))) {}

    bool has(Event::Kind kind) const { return find(events, kind) != nullptr; }

    /// How many of the mover's pieces stand in a row through that square.
    int run(const Position& position, Square square) const {
        int length = 0;
        for (Square ahead = square; ahead <= 30 && position.at(ahead) == before.turn; ++ahead)
            ++length;
        for (int behind = square - 1; length > 0 && position.at(behind) == before.turn; --behind)
            ++length;
        return length;
    }

    bool breaks_a_group() const {
        for (const Square left : listed(before.of(before.turn) & ~only(from)))
            if (run(next, left) < std::min(run(before, left), 3))
                return true;
        return false;
    }

    bool open_to_capture(Position position, Square square, const RuleSet& rules) const {
        position.turn = rival_of(before.turn);
        for (const Throw value : museum_rules.throws.values)
            for (const Square attacker : listed(movable(position, value, rules)))
                if (after(position, attacker, value, museum_rules).at(square) != before.turn)
                    return true;
        return false;
    }

    bool exposes_any(const RuleSet& rules) const {
        return std::ranges::any_of(listed(next.of(before.turn)),
                                   [&](Square square) { return open_to_capture(next, square, rules); });
    }

    bool keeps_a_barrier() const {
        return std::ranges::any_of(listed(before.of(before.turn)), [&](Square square) {
            return run(before, square) >= 3 && run(next, square) >= 3;
        });
    }

    bool could_capture_next(const RuleSet& rules) const {
        Position again = next;
        again.turn = before.turn;
        return std::ranges::any_of(museum_rules.throws.values, [&](Throw value) {
            return holds(movable(again, value, rules), rest) &&
                   Seen(again, rest, value).has(Event::Kind::captured);
        });
    }

    bool could_play_next(Throw value, const RuleSet& rules) const {
        Position again = next;
        again.turn = before.turn;
        return holds(movable(again, value, rules), rest);
    }

    /// Each throw counted once for every way in which it can fall.
    int throws_that_sink(Position position, const RuleSet& rules) const {
        position.turn = before.turn;
        int ways = 0;
        for (const auto& [value, often] : {std::pair{1, 4}, {2, 6}, {3, 4}, {4, 1}, {6, 1}})
            if (holds(movable(position, value, rules), 27 - value))
                ways += rules.thrower == Thrower::die ? 1 : often;
        return ways;
    }

    Position before;
    Position next;
    Events events;
    Square from;
    /// Beyond the board if the piece was borne off.
    Square rest;
};

/// Whether what advisor.hpp says of the reason is true of the move.
bool is_true(Reason reason, const Position& position, Square from, Throw value, const RuleSet& rules) {
    using Kind = Event::Kind;
    const Seen move(position, from, value);
    bool other_sinks = false;
    bool other_breaks = false;
    bool other_exposes = false;
    const auto others = listed(movable(position, value, rules) & ~only(from));
    for (const Square other : others) {
        other_sinks = other_sinks || Seen(position, other, value).has(Kind::sank);
        other_exposes = other_exposes || Seen(position, other, value).exposes_any(rules);
        other_breaks = other_breaks || Seen(position, other, value).breaks_a_group();
    }
    const bool on_board = move.rest <= 30;
    switch (reason) {
    case Reason::only_move:
        return others.empty();
    case Reason::wins:
        return move.has(Kind::won);
    case Reason::bears_off:
        return move.has(Kind::borne_off);
    case Reason::captures:
        return move.has(Kind::captured);
    case Reason::happiness:
        return move.has(Kind::advanced);
    case Reason::makes_barrier:
        return move.run(move.next, move.rest) >= 3;
    case Reason::makes_pair:
        return move.run(move.next, move.rest) == 2;
    case Reason::safe_house:
        return move.rest == 29;
    case Reason::avoids_water:
        return other_sinks && !move.has(Kind::sank);
    case Reason::escapes:
        return on_board && !move.has(Kind::sank) && move.open_to_capture(position, from, rules) &&
               !move.open_to_capture(move.next, move.rest, rules);
    case Reason::keeps_pair:
        return other_breaks && !move.breaks_a_group();
    case Reason::reaches_exit:
        return (move.rest == 28 || move.rest == 30) && from < 28 &&
               move.could_play_next(31 - move.rest, rules);
    case Reason::last_row:
        return from <= 20 && move.rest >= 21;
    case Reason::rearmost:
        return on_board && move.rest > from && count(position.of(position.turn)) > 1 &&
               from == listed(position.of(position.turn)).front();
    case Reason::keeps_barrier:
        return move.keeps_a_barrier() && other_breaks;
    case Reason::lines_up:
        return move.rest == 24 && move.could_play_next(2, rules);
    case Reason::leaves_danger:
        return on_board && !move.has(Kind::sank) &&
               move.throws_that_sink(move.next, rules) < move.throws_that_sink(position, rules);
    case Reason::threatens:
        return on_board && !move.has(Kind::sank) && move.could_capture_next(rules);
    case Reason::waits_safely:
        return !move.exposes_any(rules) && other_exposes;
    case Reason::best_chance:
        break;
    }
    for (int other = 0; other < static_cast<int>(Reason::best_chance); ++other)
        if (is_true(static_cast<Reason>(other), position, from, value, rules))
            return false;
    return std::ranges::none_of(std::array{Reason::lines_up, Reason::leaves_danger, Reason::threatens},
                                [&](Reason other) { return is_true(other, position, from, value, rules); });
}

Reason reason_among(const std::string& situation, std::initializer_list<Square> best_first) {
    const auto [position, value] = parse_situation(situation, museum_rules);
    std::vector<ai::Advice> moves;
    for (const Square from : best_first)
        moves.push_back({from, 0.5});
    return ai::reason_for(position, value, {}, moves);
}

} // namespace

TEST_CASE("Every reason is true of the move that it describes, and every reason is given at some time") {
    std::set<Reason> given;
    Random random(1);
    for (const RuleSet& rules : all_switches)
        for (int game = 0; game < 12; ++game) {
            const Match match = random_match(lined_up(2 + game % 4), rules, random);
            for (const Move& ply : match.record()) {
                if (ply.from == no_move)
                    continue;
                const auto moves = ai::rate_moves(ply.before, ply.value, rules, nullptr, 0);
                const Reason reason = ai::reason_for(ply.before, ply.value, rules, moves);
                INFO(ply.before, " ", ply.value, ": reason ", static_cast<int>(reason));
                REQUIRE(is_true(reason, ply.before, moves.front().from, ply.value, rules));
                given.insert(reason);
            }
        }
    CHECK(given.size() == static_cast<std::size_t>(Reason::waits_safely) + 1);
}

TEST_CASE("A hint is the pharaoh's move, with a true reason") {
    for (const char* file : {"graded-3.tsv", "graded-4.tsv"})
        for (const GradedCase& known : graded(file, 25)) {
            const auto [position, value] = known.situation;
            const ai::Hint hint = advisor().hint(position, value, {});
            CHECK(hint.from == advisor().choose(position, value, {}, ai::Level::pharaoh, 0).from);
            CHECK(is_true(hint.reason, position, hint.from, value, {}));
        }
}

TEST_CASE("The reason is what sets the move apart from the next best") {
    // From 2 the cone captures and makes a pair. From 12 it captures too; from 5 it does neither.
    const std::string captures = ".C.SC...../.C.S....../.......... C - 2";
    CHECK(reason_among(captures, {2, 12, 5}) == Reason::makes_pair);
    CHECK(reason_among(captures, {2, 5, 12}) == Reason::captures);
    CHECK(reason_among("S...C...../........../....C..... C - 2", {5, 25}) == Reason::avoids_water);
}

TEST_CASE(
    "The story follows the chance from the start to the result, in every format and under every switch") {
    Random random(2);
    for (const RuleSet& rules : all_switches)
        for (const Position& start : {sprint_start, lined_up(3), full_start}) {
            const Match match = random_match(start, rules, random);
            const ai::Story story = advisor().review(match);
            REQUIRE(story.chances.size() == match.record().size() + 1);
            CHECK(story.chances.front() == advisor().cones_chance(start, rules));
            CHECK(story.chances.back() == (match.position().winner() == Side::cones ? 1 : 0));
            CHECK(std::min(story.given_up[0], story.given_up[1]) >= 0);
            CHECK(std::ssize(story.decisions) == std::ranges::count_if(match.record(), [&](const Move& move) {
                      return legal_moves(move.before, move.value, rules).size() > 1;
                  }));
        }
}

TEST_CASE("A choice gives up the difference between its chance and the best move's" * needs_table) {
    const Position position = parse_position("........../.........C/S.C....CSS C -");
    Match match(position, {});
    match.take_throw(2);
    match.play(23);
    const ai::Story story = advisor().review(match);
    // graded-3.tsv gives 0.4620 after the move from 20, and 0.3729 after this one.
    CHECK(std::abs(story.given_up[0] - (0.4620 - 0.3729)) < 2e-4);
    CHECK(story.decisions.at(0).moves.front().from == 20);
}

TEST_CASE("A game of best moves gives nothing up" * needs_table) {
    Random random(3);
    for (int game = 0; game < 6; ++game) {
        const Match match =
            finished_match(lined_up(3), {}, random, [](const Position& position, Throw value) {
                return advisor().hint(position, value, {}).from;
            });
        const ai::Story story = advisor().review(match);
        CHECK(story.given_up == std::array{0.0, 0.0});
    }
}

TEST_CASE("A match with no throws, or one stopped by the clock, still has a story") {
    Match match(full_start, {});
    const ai::Story unplayed = advisor().review(match);
    CHECK(unplayed.chances.size() == 1);
    CHECK(!unplayed.big_moment);

    match.call_time();
    match.take_throw(3);
    match.play(10);
    const ai::Story stopped = advisor().review(match);
    CHECK(stopped.big_moment == 0U);
}
