// Code written against the engine that version 1.0 installed still compiles, and gives the same answers.
#include "engine/ai/advisor.hpp"
#include "engine/play/attempt.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/perft.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace senet {
namespace {

/// Compiles only if the name has an overload of exactly that type.
template <typename Signature>
constexpr bool is(Signature*) {
    return true;
}

template <typename Signature, typename Class>
constexpr bool is(Signature Class::*) {
    return true;
}

using Board = const Position&;
using Rules = const RuleSet&;

static_assert(is<Squares(Square)>(only) && is<bool(Squares, Square)>(holds) && is<int(Squares)>(count) &&
              is<Squares(bool, Squares)>(only_if) && is<Square(Squares)>(lowest) &&
              is<Squares(Square, Square)>(span_of) && is<std::vector<Square>(Squares)>(listed) &&
              is<Side(Side)>(rival_of) && is<std::size_t(Side)>(index_of));
static_assert(is<Squares(Squares)>(paired) && is<Squares(Squares)>(safe) && is<Squares(Squares)>(barriers) &&
              is<Square(Side)>(opening_square) && is<Squares(Squares, Rules)>(stragglers) &&
              is<Squares(Board, Throw, Rules)>(unblocked) && is<Squares(Board, Throw, Rules)>(movable) &&
              is<Squares(Board, Throw, Rules)>(options) && is<Square(Squares)>(rebirth_square) &&
              is<Square(Board, Square, Throw)>(destination) && is<Position(Board, Square, Throw)>(after));
static_assert(is<Position(std::string_view)>(parse_position) &&
              is<Position(std::string_view)>(parse_open_position) &&
              is<Throw(std::string_view)>(parse_throw) && is<Situation(std::string_view)>(parse_situation) &&
              is<std::string(Board)>(to_text) && is<char(Side)>(letter_of) &&
              is<std::string(const Situation&, Rules)>(moves_as_text));
static_assert(is<std::uint64_t(Board, int, Rules)>(perft) && is<Events(Board, Square, Throw)>(events_of) &&
              is<const Event*(const Events&, Event::Kind)>(find) &&
              is<std::optional<Refusal>(Board, Square, Throw, Rules)>(refusal) &&
              is<Squares(Squares, Square)>(run_through) && is<Result(Board)>(adjudicate) &&
              is<int(Board, Side)>(sum_of_squares) && is<std::string(const Match&)>(record_as_text));
static_assert(is<bool(int)>(is_throw) && is<bool(Throw)>(throws_again) &&
              is<Throw(unsigned)>(value_of_sticks) && is<int(Throw)>(stick_ways) &&
              is<double(Thrower, Throw)>(probability) && is<Toss(Thrower, Random&)>(toss) &&
              is<Toss(Throw, Random&)>(toss_of) &&
              is<std::uint64_t(std::uint64_t, std::uint64_t)>(stream_seed) &&
              is<Square(Squares, Random&)>(random_move) &&
              is<std::uint64_t(Board, Rules, Random&, int)>(play_at_random) &&
              is<bool(Condition, Rules)>(holds) &&
              is<std::vector<LessonStep>(const Lesson&, Rules)>(steps_under));
static_assert(is<Squares() const>(&Match::movable) && is<int(Side) const>(&Match::partner_up) &&
              is<int(Side) const>(&Match::borne_off) && is<Events(Throw)>(&Match::take_throw) &&
              is<Events(Square)>(&Match::play) && is<void(std::size_t)>(&Match::undo_to) &&
              is<void()>(&Match::call_time) && is<bool() const>(&Match::time_called) &&
              is<std::optional<Refusal>(Square) const>(&Match::refusal) &&
              is<Toss(std::size_t) const>(&ThrowTape::at) && is<void(std::size_t, int)>(&ThrowTape::fix) &&
              is<bool(std::size_t) const>(&ThrowTape::is_fixed));
static_assert(is<std::optional<int>() const>(&Attempt::next_throw) &&
              is<bool() const>(&Attempt::rivals_turn) && is<std::vector<Deed>() const>(&Attempt::choices) &&
              is<std::string() const>(&ai::Advisor::table_problem) &&
              is<double(Board, Rules) const>(&ai::Advisor::cones_chance));
static_assert(first_square == 1 && house_of_rebirth == 15 && first_of_last_row == 21 &&
              house_of_happiness == 26 && house_of_water == 27 && house_of_three_truths == 28 &&
              house_of_re_atoum == 29 && last_square == 30 && off_board == 31 && no_move == 0 &&
              most_pieces == 5 && stick_count == 4 && void_face == 5 && all_throws.size() == 5 &&
              all_switches.size() == 4 && both_sides.size() == 2 && count(marked_squares) == 6 &&
              count(resting_squares) == 28 &&
              RuleSet{BearOff::any_time, Thrower::die, 30}.fingerprint() == 0x10101);

TEST_CASE("positions, matches and the advisor keep their members") {
    const Position start{{only(28), only(1)}, Side::cones, {false, false}};
    CHECK(start == parse_position("S........./........../.......C.. C -"));
    CHECK(to_text(full_start) == "SCSCSCSCSC/........../.......... C CS");
    CHECK_THROWS_AS(parse_throw("5"), NotationError);
    const Refusal none{Refusal::Reason::not_own, 0, 0, false};
    CHECK(refusal(start, 28, 4, {}).value_or(none).reason == Refusal::Reason::exact_throw);

    const ai::Advisor advisor;
    const ai::Advice advice = advisor.choose(start, 3, {}, ai::Level::scribe, 1);
    const ai::Hint hint = advisor.hint(start, 3, {});
    CHECK((advice.from == 28 && advice.chance > 0.99 && hint.from == 28));

    Match match(start, {}, 1);
    match.take_throw(3);
    CHECK(match.pending() == 3);
    CHECK(match.play(28).front() == Event{Event::Kind::moved, Side::cones, 28, off_board});
    CHECK(match.result() == Result{Side::cones, Result::Cause::all_off});
    const Ply& ply = match.record().at(0);
    CHECK((ply.before == match.start() && ply.value == 3 && ply.from == 28));
    const ai::Story story = advisor.review(match);
    CHECK((story.chances.back() == 1 && story.throws[0][2] == 1 && story.given_up[0] == 0));
}

TEST_CASE("a lesson step can be declared and solved") {
    const Lesson lesson{.id = "chase",
                        .steps = {{.position = parse_position("..C..S..../........../.......... C -"),
                                   .throws = {3},
                                   .goal = {.kind = Goal::Kind::capture},
                                   .when = Condition::always}}};
    Attempt attempt(steps_under(lesson, {}).at(0), {});
    const std::vector<Deed> deeds{{Deed::Kind::throw_next}, {Deed::Kind::move, 3}};
    CHECK(attempt.solution() == deeds);
    for (const Deed& deed : deeds)
        attempt.perform(deed);
    CHECK(attempt.verdict() == Attempt::Verdict::met);
}

} // namespace
} // namespace senet
