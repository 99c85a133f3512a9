// Seeded random games under every set and switch, checked against the rules written out square by square.
#include "engine/play/match.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "tests/engine/diagram.hpp"
#include "tools/opponent/starts.hpp"

#include <set>

using namespace senet;

namespace {

/// `C`, `S` or `.` by square, with empty squares beyond both ends. It shares no logic with the engine.
using Cells = std::string;

Cells cells_of(const Position& position) {
    Cells cells(40, '.');
    for (int square = 1; square <= 30; ++square)
        if (const auto side = position.at(square))
            cells[square] = letter_of(*side);
    return cells;
}

int run_length(const Cells& cells, int square) {
    return static_cast<int>(cells.find_first_not_of(cells[square], square) -
                            cells.find_last_not_of(cells[square], square) - 1);
}

/// The board after a move of `step` squares, or nothing if a rule other than the third forbids it. It goes by
/// the set's name, and reads none of the values that the engine plays by.
std::optional<Cells> plain_move(Cells cells, char own, int from, int step, const RuleSet& rules) {
    const bool kendall = rules.name == "kendall";
    const bool jequier = rules.name == "jequier";
    const bool museum = !kendall && !jequier;
    const char rival = own == 'C' ? 'S' : 'C';
    int to = from + step;
    if (cells[from] != own || to < 1 || (kendall && ((from < 26 && to > 26) || (from >= 28 && to != 31))))
        return std::nullopt;
    for (int passed = std::min(from, to) + 1; passed < std::max(from, to); ++passed)
        if (cells[passed] == rival && run_length(cells, passed) >= 3)
            return std::nullopt;
    if (to > 30) {
        const bool exact = to == 31 && (from >= 28 || kendall);
        if (!(exact || jequier) || (rules.bear_off == BearOff::last_row && cells.find(own) < 21))
            return std::nullopt;
        cells[from] = '.';
        return cells;
    }
    if (to == 26 && museum)
        to = 30;
    if (to == 27)
        to = static_cast<int>(jequier ? cells.find('.', 1) : cells.rfind('.', 15));
    const bool shielded = (museum && to == 29) || (jequier && (to >= 26 || step < 0));
    if (cells[to] == own || (cells[to] == rival && (shielded || run_length(cells, to) >= 2)))
        return std::nullopt;
    std::swap(cells[from], cells[to]);
    if (jequier && cells[from] == rival) {
        cells[from] = '.';
        cells[cells.find('.', 1)] = rival;
    }
    return cells;
}

/// The throw, or its negative if the side must go backwards.
int step_of(const Cells& cells, char own, int value, const RuleSet& rules) {
    for (int from = 1; from <= 30; ++from)
        if (rules.name == "museum" || plain_move(cells, own, from, value, rules))
            return value;
    return -value;
}

std::optional<Cells> reference_move(const Position& position, const Cells& cells, int from, int step,
                                    const RuleSet& rules) {
    const char own = letter_of(position.turn);
    const int first = own == 'C' ? 10 : 9;
    if (rules.name != "kendall" && position.opening[own == 'C' ? 0 : 1] && from != first &&
        plain_move(cells, own, first, step, rules))
        return std::nullopt;
    return plain_move(cells, own, from, step, rules);
}

/// The board as an animation would leave it, going by the events alone.
Cells acted_out(Cells cells, const Events& events) {
    const Cells before = cells;
    Square at = 0;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::moved)
            cells[event.from] = '.';
        if (event.kind == Event::Kind::moved || event.kind == Event::Kind::advanced ||
            event.kind == Event::Kind::sank)
            at = event.to;
        if (event.kind == Event::Kind::captured)
            cells[event.to] = before[event.from];
    }
    if (at >= 1 && at <= 30)
        cells[at] = letter_of(events.front().side);
    return cells;
}

/// A refusal must blame squares that hold what its reason says.
bool blames_rightly(const Refusal& why, const Position& position, Square from, int step,
                    const RuleSet& rules) {
    const Squares own = position.of(position.turn);
    const Squares rival = position.of(rival_of(position.turn));
    const int rest = why.through_happiness ? 30 : from + step;
    const bool all_own = why.squares != 0 && (why.squares & ~own) == 0;
    const bool all_rival = why.squares != 0 && (why.squares & ~rival) == 0;
    switch (why.reason) {
    case Refusal::Reason::not_own:
        return why.squares == only(from) && !all_own;
    case Refusal::Reason::first_move:
        return all_own && position.must_open(position.turn) && lowest(why.squares) != from;
    case Refusal::Reason::own_piece:
        return all_own && why.squares == only(rest);
    case Refusal::Reason::protected_pair:
        return all_rival && count(why.squares) >= 2 && holds(why.squares, rest);
    case Refusal::Reason::safe_house:
        return all_rival && why.squares == only(rest) && (rules.name == "jequier" ? rest >= 26 : rest == 29);
    case Refusal::Reason::barrier:
        return all_rival && count(why.squares) >= 3 &&
               (why.squares & span_of(std::min<int>(from, rest), std::min(std::max<int>(from, rest), 30))) !=
                   0;
    case Refusal::Reason::not_last_row:
        return all_own && rest >= 31 && why.squares < only(21);
    case Refusal::Reason::exact_throw:
        return rest > 31 || (rest == 31 && from < 28) || (rules.name == "kendall" && from >= 28);
    case Refusal::Reason::must_stop:
        return from < 26 && rest > 26 && why.squares == only(26);
    case Refusal::Reason::before_start:
        return rest < 1;
    case Refusal::Reason::not_empty:
        return step < 0 && all_rival && why.squares == only(rest);
    }
    return false;
}

void check_every_piece(const Position& position, Throw value, const RuleSet& rules,
                       std::set<Refusal::Reason>& reasons_met) {
    const Cells cells = cells_of(position);
    const Squares legal = movable(position, value, rules);
    const int step = step_of(cells, letter_of(position.turn), value, rules);
    REQUIRE((legal & ~position.of(position.turn)) == 0);
    for (const Square from : listed(position.occupied())) {
        const auto expected = reference_move(position, cells, from, step, rules);
        const auto why = refusal(position, from, value, rules);
        REQUIRE(holds(legal, from) == expected.has_value());
        REQUIRE(why.has_value() != expected.has_value());
        if (why) {
            REQUIRE(blames_rightly(*why, position, from, legal == 0 ? value.number : step, rules));
            reasons_met.insert(why->reason);
        } else {
            REQUIRE(cells_of(after(position, from, value, rules)) == expected);
            REQUIRE(acted_out(cells, events_of(position, from, value, rules)) == expected);
        }
    }
}

void check_invariants(const Move& ply, const Position& next, const RuleSet& rules) {
    const Side mover = ply.before.turn;
    const Side rival = rival_of(mover);
    const bool moved = ply.from != no_move;
    REQUIRE((next.of(mover) & next.of(rival)) == 0);
    REQUIRE((next.occupied() & squares({0, rules.name == "museum" ? 26 : 0, 27, 31})) == 0);
    REQUIRE(count(next.of(rival)) == count(ply.before.of(rival)));
    REQUIRE(count(next.of(mover)) == count(ply.before.of(mover)) - (ply.has(Event::Kind::borne_off) ? 1 : 0));
    REQUIRE((moved || next.pieces == ply.before.pieces));
    REQUIRE((next.turn == mover) == (moved && ply.value != 2 && ply.value != 3));
    REQUIRE(!next.must_open(mover));
    REQUIRE(next.must_open(rival) == ply.before.must_open(rival));
    REQUIRE(parse_position(to_text(next), rules) == next);
}

} // namespace

TEST_CASE("Random games keep the rules and their invariants under every set and switch") {
    constexpr std::size_t longest_game = 10000;
    std::set<Refusal::Reason> reasons_met;
    Random random(2024);
    std::vector<RuleSet> settings(all_switches.begin(), all_switches.end());
    for (const RuleSet& rules : {kendall_rules, jequier_rules}) {
        settings.push_back(rules);
        settings.emplace_back(rules).thrower = Thrower::die;
    }
    for (const RuleSet& rules : settings)
        for (int game = 0; game < 40; ++game) {
            const int pieces = 1 + game % most_pieces;
            Match match(game < 20 ? opponent::lined_up(pieces) : opponent::scattered(pieces, 5, random),
                        rules);
            while (!match.result()) {
                const Position position = match.position();
                const Throw value = toss(rules, random).value;
                INFO(position, " ", value, " under rules ", rules.fingerprint());
                check_every_piece(position, value, rules, reasons_met);
                match.take_throw(value);
                if (match.pending())
                    match.play(random_move(match.movable(), random));
                check_invariants(match.record().back(), match.position(), rules);
                REQUIRE(match.record().size() < longest_game);
            }
            CHECK(match.result() == Result{match.record().back().before.turn, Result::Cause::all_off});
        }
    CHECK(reasons_met.size() == 11);
}
