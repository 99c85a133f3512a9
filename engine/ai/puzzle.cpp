#include "engine/ai/puzzle.hpp"

#include <algorithm>

namespace senet {
namespace {

bool shows_theme(PuzzleTheme theme, const Move& move) {
    using Kind = Event::Kind;
    switch (theme) {
    case PuzzleTheme::water:
        return !move.has(Kind::sank);
    case PuzzleTheme::happiness:
        return move.has(Kind::advanced);
    case PuzzleTheme::capture:
        return move.has(Kind::captured);
    case PuzzleTheme::pair:
        return move.has(Kind::made_pair) || move.has(Kind::made_barrier);
    case PuzzleTheme::barrier:
        return move.has(Kind::made_barrier);
    case PuzzleTheme::gate:
        break;
    }
    return move.has(Kind::borne_off);
}

/// Every move that the side to throw may have, those of the likeliest throws first.
std::vector<Move> possible_moves(const Position& position, const RuleSet& rules) {
    std::vector<Move> moves;
    if (!position.winner())
        for (const Throw value : rules.throws.values)
            for (Move& move : legal_moves(position, value, rules))
                moves.push_back(std::move(move));
    std::ranges::stable_sort(moves, std::greater{},
                             [&rules](const Move& move) { return rules.probability(move.value); });
    return moves;
}

} // namespace

std::optional<PuzzleProof> prove(const Position& position, Throw value, const ai::Advisor& advisor) {
    if (position.winner() || !advisor.solves(position, puzzle_rules) ||
        count(movable(position, value, puzzle_rules)) < 2)
        return std::nullopt;
    const std::vector<ai::Advice> moves = advisor.rate(position, value, puzzle_rules);
    return PuzzleProof{moves[0].from, moves[0].chance, moves[0].chance - moves[1].chance};
}

bool sets_apart(PuzzleTheme theme, const Move& answer, const Move& other) {
    return shows_theme(theme, answer) && !shows_theme(theme, other);
}

Square unexplained_move(const Puzzle& puzzle, const RuleSet& rules) {
    const Move answer = move_of(puzzle.position, puzzle.answer, puzzle.value, rules);
    for (const Move& other : legal_moves(puzzle.position, puzzle.value, rules))
        if (other.from != answer.from && !sets_apart(puzzle.theme, answer, other))
            return other.from;
    return no_move;
}

std::optional<PuzzleTheme> theme_against(const Move& answer, const Move& other) {
    using enum PuzzleTheme;
    for (const PuzzleTheme theme : {water, gate, happiness, capture, barrier, pair})
        if (sets_apart(theme, answer, other))
            return theme;
    return std::nullopt;
}

std::optional<Threat> threat_after(const Move& played, const Move& better, const RuleSet& rules) {
    if (played.after.turn == played.side)
        return std::nullopt;
    const std::vector<Move> allowed = possible_moves(played.after, rules);
    const std::vector<Move> otherwise = possible_moves(better.after, rules);
    const auto is_new = [&](const Move& reply, Event::Kind event) {
        return reply.has(event) &&
               std::ranges::none_of(otherwise, [event](const Move& move) { return move.has(event); });
    };
    const auto is_a = [&](Threat::Kind kind, const Move& reply) {
        if (kind != Threat::Kind::passes_barrier)
            return is_new(reply, kind == Threat::Kind::captures    ? Event::Kind::captured
                                 : kind == Threat::Kind::bears_off ? Event::Kind::borne_off
                                                                   : Event::Kind::advanced);
        const auto refused = refusal(better.after, reply.from, reply.value, rules);
        return refused && refused->reason == Refusal::Reason::barrier && !reply.has(Event::Kind::sank);
    };
    using enum Threat::Kind;
    for (const Threat::Kind kind : {passes_barrier, captures, bears_off, leaps})
        for (const Move& reply : allowed)
            if (is_a(kind, reply))
                return Threat{kind, reply};
    return std::nullopt;
}

} // namespace senet
