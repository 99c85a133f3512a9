// The reason that a hint gives for its move.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

/// The pieces of `side` that one throw could capture, with the rival on `attacker` or, for 0, with any.
Numbers in_danger(const Referee& board, char side, int attacker = 0) {
    const Referee rivals = board.with_turn(side == 'C' ? 'S' : 'C');
    Numbers squares;
    for (const int value : rivals.throws())
        for (const Play& play : rivals.plays(value))
            if (play.captured_to != 0 && (attacker == 0 || play.from == attacker))
                squares.push_back(play.rest);
    return squares;
}

/// In sixteenths with sticks, and in fifths with the die.
int ways_to_sink(const Referee& board, Thrower thrower) {
    int ways = 0;
    for (const int value : board.throws())
        if (std::ranges::any_of(board.plays(value), &Play::sinks))
            ways += thrower == Thrower::die || value > 3 ? 1 : std::array{4, 6, 4}.at(value - 1);
    return ways;
}

struct Hinted {
    const Moment& now;
    const Turn& turn;
    const Play& play;

    char side() const { return turn.side(); }
    Referee next() const { return play.after.with_turn(side()); }
    bool another(const std::function<bool(const Play&)>& does) const {
        return std::ranges::any_of(turn.board.plays(turn.value), does);
    }
    /// Whether all the pieces that stood at least so many together still do, and there were some.
    bool keeps_together(const Play& made, int least) const {
        const Numbers own = turn.board.pieces(side());
        const auto stood = [&](int square) {
            return square != made.from && turn.board.run_at(square) >= least;
        };
        return std::ranges::any_of(own, stood) && std::ranges::all_of(own, [&](int square) {
                   return !stood(square) || made.after.run_at(square) >= least;
               });
    }
};

ClaimsByKey claims_of_hints() {
    const std::map<std::string, bool (*)(const Hinted&)> hints{
        {"only-move", [](const Hinted& it) { return it.turn.board.plays(it.turn.value).size() == 1; }},
        {"wins", [](const Hinted& it) { return it.next().pieces(it.side()).empty(); }},
        {"bears-off", [](const Hinted& it) { return it.play.leaves(); }},
        {"captures",
         [](const Hinted& it) { return it.play.captured_to != 0 && it.play.captured_to < it.play.rest; }},
        {"happiness", [](const Hinted& it) { return it.play.leaps(); }},
        {"makes-barrier", [](const Hinted& it) { return it.play.together() >= 3; }},
        {"makes-pair", [](const Hinted& it) { return it.play.together() >= 2; }},
        {"safe-square",
         [](const Hinted& it) {
             return it.turn.board.is_safe_square(it.play.rest) && !it.turn.board.is_safe_square(it.play.from);
         }},
        {"avoids-water", [](const Hinted& it) { return !it.play.sinks() && it.another(&Play::sinks); }},
        {"escapes",
         [](const Hinted& it) {
             return std::ranges::count(in_danger(it.turn.board, it.side()), it.play.from) > 0 &&
                    std::ranges::count(in_danger(it.next(), it.side()), it.play.rest) == 0;
         }},
        {"keeps-pair", [](const Hinted& it) { return it.keeps_together(it.play, 2); }},
        {"keeps-barrier", [](const Hinted& it) { return it.keeps_together(it.play, 3); }},
        {"reaches-exit",
         [](const Hinted& it) {
             const auto off = it.next().play(it.play.rest, 31 - it.play.rest);
             return off && off->leaves() && it.turn.board.exit_throw(it.play.from) == 0;
         }},
        {"last-row", [](const Hinted& it) { return it.play.from < 21 && it.play.rest >= 21; }},
        {"rearmost",
         [](const Hinted& it) {
             const Numbers own = it.turn.board.pieces(it.side());
             return own.size() > 1 && it.play.from == own.front() && it.play.rest > it.play.from;
         }},
        {"lines-up",
         [](const Hinted& it) {
             const auto then = it.next().play(24, 2);
             return it.play.rest == 24 && then && then->landing == 26;
         }},
        {"leaves-danger",
         [](const Hinted& it) {
             return !it.play.sinks() && ways_to_sink(it.next(), it.now.plan.thrower) <
                                            ways_to_sink(it.turn.board, it.now.plan.thrower);
         }},
        {"threatens",
         [](const Hinted& it) { return !in_danger(it.next(), it.turn.board.rival(), it.play.rest).empty(); }},
        {"waits-safely",
         [](const Hinted& it) {
             return in_danger(it.next(), it.side()).empty() &&
                    it.another([&](const Play& other) { return !in_danger(other.after, it.side()).empty(); });
         }},
        {"best-chance",
         [](const Hinted& it) {
             const auto rated =
                 it.now.advisor->rate(it.now.match.position(), it.turn.value, it.now.match.rules());
             return rated.size() > 1 && rated.front().from == it.play.from;
         }},
    };
    ClaimsByKey claims;
    for (const auto& [name, test] : hints)
        claims["hint." + name] = [holds = test](const Said& said, const Moment& now) {
            const auto turn = pending_turn(now);
            const auto play = turn ? turn->board.play(said.numbers.at(0), turn->value) : std::nullopt;
            return turn && play && holds({now, *turn, *play});
        };
    return claims;
}

const Claims hint_claims{{"hint."}, claims_of_hints()};

} // namespace
} // namespace senet::test
