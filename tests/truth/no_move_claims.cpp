// What is said of a piece that cannot move, and of a lost turn.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

/// One piece that cannot play the throw, and the numbers of the sentence about it.
struct Stopped {
    const Turn& turn;
    int from;
    Obstacles by;
    Numbers numbers;

    int landing() const { return from + turn.step(); }
    int needs() const { return turn.board.exit_throw(from); }
    bool is_by_way_of_26() const { return landing() == 26 && by.target == 30; }
    bool says(const Numbers& expected) const { return numbers == expected; }
};

using StopTest = bool (*)(const Stopped&);

bool is_stopped(const Said& said, const Turn& turn, int from, StopTest test) {
    return turn.board.at(from) == turn.side() && !turn.board.play(from, turn.value) &&
           test({turn, from, turn.board.obstacles(from, turn.step()), said.numbers});
}

void add_refusals(ClaimsByKey& claims) {
    const std::map<std::string, StopTest> refusals{
        {"first-move",
         [](const Stopped& it) {
             return it.says({it.turn.board.opener()}) &&
                    it.turn.board.play(it.turn.board.opener(), it.turn.value);
         }},
        {"own-piece",
         [](const Stopped& it) {
             return it.turn.board.at(it.landing()) == it.turn.side() && it.says({it.landing()});
         }},
        {"own-piece-on-30", [](const Stopped& it) { return it.by.own_piece && it.is_by_way_of_26(); }},
        {"protected-pair", [](const Stopped& it) { return it.by.pair && !it.is_by_way_of_26(); }},
        {"protected-pair-on-30", [](const Stopped& it) { return it.by.pair && it.is_by_way_of_26(); }},
        {"safe-house", [](const Stopped& it) { return it.by.safe_square && it.says({it.landing()}); }},
        {"safe-square", [](const Stopped& it) { return it.by.safe_square && it.says({it.landing()}); }},
        {"barrier", [](const Stopped& it) { return it.by.barrier; }},
        {"not-last-row", [](const Stopped& it) { return it.by.not_last_row && !it.by.wrong_throw; }},
        {"exact-throw",
         [](const Stopped& it) {
             return it.landing() > 30 && it.turn.board.is("museum") && it.says({it.turn.value, 28, 29, 30});
         }},
        {"needs", [](const Stopped& it) { return it.by.wrong_throw && it.says({it.from, it.needs()}); }},
        {"must-stop", [](const Stopped& it) { return it.by.passes_26 && it.says({26, it.turn.value}); }},
        {"before-start", [](const Stopped& it) { return it.by.below_1 && it.says({it.turn.value, 1}); }},
        {"not-empty", [](const Stopped& it) { return it.by.not_empty && it.says({it.landing()}); }},
    };
    for (const auto& [name, test] : refusals)
        claims["refuse." + name] = [stop = test](const Said& said, const Moment& now) {
            const auto turn = pending_turn(now);
            return turn && is_stopped(said, *turn, now.touched, stop);
        };
    claims["refuse.throw-first"] = [](const Said&, const Moment& now) { return !now.match.pending(); };
    add_claims(claims, "refuse.not-own", each_side, [](const Said& said, const Moment& now) {
        const Referee board = board_now(now);
        return names_piece(said, board.turn()) && board.at(now.touched) == board.rival();
    });
}

Claim of_lost_turn(TurnTest test) {
    return [test = std::move(test)](const Said& said, const Moment& now) {
        const auto turn = last_turn(now);
        return turn && turn->is_lost() && test(said, *turn);
    };
}

void add_lost_pieces(ClaimsByKey& claims) {
    const std::map<std::string, StopTest> pieces{
        {"own-piece", [](const Stopped& it) { return it.by.own_piece && it.says({it.from, it.by.target}); }},
        {"own-piece-on-30", [](const Stopped& it) { return it.by.own_piece && it.is_by_way_of_26(); }},
        {"protected-pair", [](const Stopped& it) { return it.by.pair && it.says({it.from, it.by.target}); }},
        {"protected-pair-on-30", [](const Stopped& it) { return it.by.pair && it.is_by_way_of_26(); }},
        {"safe-square",
         [](const Stopped& it) { return it.by.safe_square && it.says({it.from, it.by.target}); }},
        {"barrier", [](const Stopped& it) { return it.by.barrier; }},
        {"not-last-row", [](const Stopped& it) { return it.by.not_last_row && !it.by.wrong_throw; }},
        {"must-stop", [](const Stopped& it) { return it.by.passes_26; }},
        {"no-way-out",
         [](const Stopped& it) {
             return it.landing() > 30 && it.from < 28 && it.turn.board.is("museum") &&
                    it.says({it.from, 28, 29, 30});
         }},
        {"needs", [](const Stopped& it) { return it.by.wrong_throw && it.says({it.from, it.needs()}); }},
    };
    for (const auto& [name, test] : pieces)
        claims["lost.piece." + name] = of_lost_turn([stop = test](const Said& said, const Turn& turn) {
            return is_stopped(said, turn, said.numbers.at(0), stop);
        });
    claims["lost.backwards"] = of_lost_turn([](const Said& said, const Turn& turn) {
        return !turn.board.is("museum") && said.numbers == Numbers{turn.value};
    });
    claims["say.brief.lost"] = of_lost_turn([](const Said&, const Turn&) { return true; });
}

/// A sentence about the whole turn must hold of every piece.
void add_lost_turns(ClaimsByKey& claims) {
    const std::map<std::string, StopTest> turns{
        {"mixed", [](const Stopped& it) { return it.says({it.turn.value}); }},
        {"protected-pair", [](const Stopped& it) { return it.by.pair && it.says({it.turn.value}); }},
        {"safe-house", [](const Stopped& it) { return it.by.safe_square && it.says({it.landing()}); }},
        {"barrier", [](const Stopped& it) { return it.by.barrier; }},
        {"exact-throw",
         [](const Stopped& it) {
             // The gate is the 31st step.
             return it.landing() > 31 && it.by.wrong_throw && it.says({it.turn.value});
         }},
        {"needs", [](const Stopped& it) { return it.by.wrong_throw && it.says({it.from, it.needs()}); }},
    };
    for (const auto& [name, test] : turns)
        add_claims(claims, "lost." + name, each_player, [stop = test](const Said& said, const Moment& now) {
            const auto turn = last_turn(now);
            return turn && names_side(said, turn->side(), now) &&
                   std::ranges::all_of(turn->board.pieces(turn->side()),
                                       [&](int from) { return is_stopped(said, *turn, from, stop); });
        });
}

ClaimsByKey claims_of_no_move() {
    ClaimsByKey claims;
    add_refusals(claims);
    add_lost_pieces(claims);
    add_lost_turns(claims);
    return claims;
}

const Claims no_move_claims{{"refuse.", "lost."}, claims_of_no_move()};

} // namespace
} // namespace senet::test
