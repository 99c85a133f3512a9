// What is said of a move once it is made.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

/// A move that has been made, and what was said of it.
struct Made {
    const Said& said;
    const Turn& turn;
    const Play& play;
};

using MadeTest = bool (*)(const Made&);

Claim of_made(MadeTest test) {
    return of_last_play(
        [test](const Said& said, const Turn& turn, const Play& play) { return test({said, turn, play}); });
}

/// The same claim for each kind of piece.
void add_by_piece(ClaimsByKey& claims, const std::vector<std::string>& stems, MadeTest test) {
    for (const std::string& stem : stems)
        add_claims(claims, stem, each_side,
                   of_last_play([test](const Said& said, const Turn& turn, const Play& play) {
                       return names_piece(said, turn.side()) && test({said, turn, play});
                   }));
}

void add_by_player(ClaimsByKey& claims, const std::string& stem, MadeTest test) {
    add_claims(claims, stem, {".you", ".cones", ".spools"}, [test](const Said& said, const Moment& now) {
        return of_made(test)(said, now) && names_side(said, last_turn(now).value().side(), now);
    });
}

bool opens_gate(const Made& it) {
    return it.turn.board.waits_for_last_row() && !it.turn.board.all_on_last_row(it.turn.side()) &&
           it.play.after.all_on_last_row(it.turn.side());
}

bool earns_throw(const Made& it) {
    return it.play.after.turn() == it.turn.side() && !it.play.after.pieces(it.turn.side()).empty();
}

/// The piece has come to `square`, and would leave from there with the sentence's last number.
bool waits_on(int square, const Made& it) {
    const bool open = !it.turn.board.waits_for_last_row() || it.play.after.all_on_last_row(it.turn.side());
    return it.play.rest == square && open && it.said.numbers.back() == it.turn.board.exit_throw(square);
}

bool is_first_empty(int square, const Referee& board) {
    for (int before = 1; before < square; ++before)
        if (board.at(before) == '.')
            return false;
    return true;
}

ClaimsByKey claims_of_moves() {
    const std::map<std::string, MadeTest> plain{
        {"first.capture-restarts",
         [](const Made& it) {
             return it.turn.board.is("jequier") && it.said.numbers == Numbers{it.play.captured_to} &&
                    is_first_empty(it.play.captured_to, it.play.after);
         }},
        {"first.water-taken",
         [](const Made& it) {
             return it.play.sinks() && !it.turn.board.is("jequier") && it.turn.board.at(15) != '.' &&
                    it.said.numbers == Numbers{15, it.play.rest};
         }},
        {"first.water-restarts",
         [](const Made& it) {
             return it.play.sinks() && is_first_empty(it.play.rest, it.turn.board) &&
                    it.said.numbers == Numbers{27, it.play.rest};
         }},
        {"tell.water-restarts",
         [](const Made& it) { return it.play.sinks() && it.said.numbers == Numbers{it.play.rest}; }},
        {"first.any-throw", [](const Made& it) { return it.play.leaves() && it.turn.board.is("jequier"); }},
        {"first.backwards", [](const Made& it) { return it.play.backwards(); }},
        {"tell.backwards",
         [](const Made& it) { return it.play.backwards() && it.said.numbers == Numbers{it.play.rest}; }},
        {"first.last-row", opens_gate},
        {"first.again",
         [](const Made& it) {
             return earns_throw(it) && it.said.numbers == Numbers{1, 4, it.turn.board.all_dark()};
         }},
        {"first.turn-ends",
         [](const Made& it) { return earns_throw(it) && it.said.numbers == Numbers{2, 3}; }},
        {"first.jump",
         [](const Made& it) {
             bool jumped = false;
             for (int square = std::min(it.play.from, it.play.landing) + 1;
                  square < std::max(it.play.from, it.play.landing); ++square)
                 jumped = jumped || it.turn.board.at(square) != '.';
             return jumped;
         }},
        {"first.path",
         [](const Made& it) {
             return (it.play.from - 1) / 10 != (it.play.landing - 1) / 10 && !it.play.leaves();
         }},
        {"first.house-15", [](const Made& it) { return it.play.rest == 15 && !it.turn.board.is("jequier"); }},
        {"first.house-28", [](const Made& it) { return waits_on(28, it); }},
        {"first.house-29",
         [](const Made& it) { return waits_on(29, it) && it.turn.board.is_safe_square(29); }},
        {"first.house-30", [](const Made& it) { return waits_on(30, it); }},
        {"way.kendall.house.26",
         [](const Made& it) { return waits_on(26, it) && it.turn.board.is("kendall"); }},
        {"way.kendall.house.28",
         [](const Made& it) { return waits_on(28, it) && it.turn.board.is("kendall"); }},
        {"way.kendall.house.29",
         [](const Made& it) { return waits_on(29, it) && it.turn.board.is("kendall"); }},
        {"way.kendall.house.30",
         [](const Made& it) { return waits_on(30, it) && it.turn.board.is("kendall"); }},
        {"way.jequier.house.safe", [](const Made& it) { return it.turn.board.is_safe_square(it.play.rest); }},
    };
    ClaimsByKey claims;
    for (const auto& [key, test] : plain)
        claims[key] = of_made(test);

    add_by_piece(claims, {"first.capture", "tell.capture"},
                 [](const Made& it) { return it.play.captured_to == it.play.from; });
    add_by_piece(claims, {"tell.capture-restarts"},
                 [](const Made& it) { return it.said.numbers == Numbers{it.play.captured_to}; });
    add_by_piece(claims, {"first.water", "tell.water"},
                 [](const Made& it) { return it.play.sinks() && it.said.numbers.back() == it.play.rest; });
    add_by_piece(claims, {"tell.water-taken"}, plain.at("first.water-taken"));
    add_by_piece(claims, {"first.happiness", "tell.happiness"},
                 [](const Made& it) { return it.play.leaps(); });
    add_by_piece(claims, {"first.home"}, [](const Made& it) {
        return it.play.leaves() && it.turn.board.exit_throw(it.play.from) == it.turn.value;
    });
    add_by_piece(claims, {"tell.home"}, [](const Made& it) { return it.play.leaves(); });
    add_by_piece(claims, {"first.pair", "tell.pair"}, [](const Made& it) { return it.play.together() == 2; });
    add_by_piece(claims, {"first.barrier"}, [](const Made& it) { return it.play.together() >= 3; });
    add_by_player(claims, "tell.barrier", [](const Made& it) { return it.play.together() >= 3; });
    add_by_player(claims, "tell.last-row", opens_gate);
    add_by_player(claims, "tell.again", [](const Made& it) {
        return earns_throw(it) && it.said.numbers == Numbers{it.turn.value};
    });
    add_claims(claims, "say.moved", {".cone", ".spool"}, of_made([](const Made& it) {
                   return names_piece(it.said, it.turn.side()) && !it.play.leaves() && !it.play.backwards() &&
                          it.said.numbers == Numbers{it.play.from, it.play.landing};
               }));
    add_claims(claims, "say.moved.backwards", {".cone", ".spool"}, of_made([](const Made& it) {
                   return names_piece(it.said, it.turn.side()) && it.play.backwards() &&
                          it.said.numbers == Numbers{it.play.from, it.play.landing};
               }));
    add_claims(claims, "say.left", {".cone", ".spool"}, of_made([](const Made& it) {
                   return names_piece(it.said, it.turn.side()) && it.play.leaves() &&
                          it.said.numbers == Numbers{it.play.from};
               }));
    return claims;
}

const Claims move_claims{{"first.", "tell."}, claims_of_moves()};

} // namespace
} // namespace senet::test
