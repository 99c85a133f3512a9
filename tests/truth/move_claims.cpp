// What is said of a move once it is made.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

#define PLAY [](const Said& said [[maybe_unused]], const Turn& turn [[maybe_unused]], const Play& play)

/// The same claim for each kind of piece.
void add_by_piece(ClaimsByKey& claims, const std::vector<std::string>& stems, const PlayTest& test) {
    for (const std::string& stem : stems)
        add_claims(claims, stem, each_side,
                   of_last_play([test](const Said& said, const Turn& turn, const Play& play) {
                       return names_piece(said, turn.side()) && test(said, turn, play);
                   }));
}

void add_by_player(ClaimsByKey& claims, const std::string& stem, const PlayTest& test) {
    add_claims(claims, stem, {".you", ".cones", ".spools"}, [test](const Said& said, const Moment& now) {
        return of_last_play(test)(said, now) && names_side(said, last_turn(now).value().side(), now);
    });
}

bool opens_gate(const Said&, const Turn& turn, const Play& play) {
    return turn.board.waits_for_last_row() && !turn.board.all_on_last_row(turn.side()) &&
           play.after.all_on_last_row(turn.side());
}

bool earns_throw(const Turn& turn, const Play& play) {
    return play.after.turn() == turn.side() && !play.after.pieces(turn.side()).empty();
}

/// The piece has come to `square`, and would leave from there with the sentence's last number.
bool waits_on(int square, const Said& said, const Turn& turn, const Play& play) {
    const bool open = !turn.board.waits_for_last_row() || play.after.all_on_last_row(turn.side());
    return play.rest == square && open && said.numbers.back() == turn.board.exit_throw(square);
}

bool is_first_empty(int square, const Referee& board) {
    for (int before = 1; before < square; ++before)
        if (board.at(before) == '.')
            return false;
    return true;
}

ClaimsByKey claims_of_moves() {
    const std::map<std::string, PlayTest> plain{
        {"first.capture-restarts",
         PLAY{return turn.board.is("jequier") && said.numbers == Numbers{play.captured_to} &&
                     is_first_empty(play.captured_to, play.after);
}
} // namespace
, {"first.water-taken", PLAY{return play.sinks() && !turn.board.is("jequier") && turn.board.at(15) != '.' &&
                                    said.numbers == Numbers{15, play.rest};
} // namespace senet::test
}
, {"first.water-restarts", PLAY{return play.sinks() && is_first_empty(play.rest, turn.board) &&
                                       said.numbers == Numbers{27, play.rest};
}
}
, {"tell.water-restarts", PLAY{return play.sinks() && said.numbers == Numbers{play.rest};
}
}
, {"first.any-throw", PLAY{return play.leaves() && turn.board.is("jequier");
}
}
, {"first.backwards", PLAY{return play.backwards();
}
}
, {"tell.backwards", PLAY{return play.backwards() && said.numbers == Numbers{play.rest};
}
}
, {"first.last-row", opens_gate},
    {"first.again",
     PLAY{return earns_throw(turn, play) && said.numbers == Numbers{1, 4, turn.board.all_dark()};
}
}
, {"first.turn-ends", PLAY{return earns_throw(turn, play) && said.numbers == Numbers{2, 3};
}
}
, {"first.jump", PLAY{bool jumped = false;
for (int square = std::min(play.from, play.landing) + 1; square < std::max(play.from, play.landing); ++square)
    jumped = jumped || turn.board.at(square) != '.';
return jumped;
}
}
, {"first.path", PLAY{return (play.from - 1) / 10 != (play.landing - 1) / 10 && !play.leaves();
}
}
, {"first.house-15", PLAY{return play.rest == 15 && !turn.board.is("jequier");
}
}
, {"first.house-28", PLAY{return waits_on(28, said, turn, play);
}
}
, {"first.house-29", PLAY{return waits_on(29, said, turn, play) && turn.board.is_safe_square(29);
}
}
, {"first.house-30", PLAY{return waits_on(30, said, turn, play);
}
}
, {"way.kendall.house.26", PLAY{return waits_on(26, said, turn, play) && turn.board.is("kendall");
}
}
, {"way.kendall.house.28", PLAY{return waits_on(28, said, turn, play) && turn.board.is("kendall");
}
}
, {"way.kendall.house.29", PLAY{return waits_on(29, said, turn, play) && turn.board.is("kendall");
}
}
, {"way.kendall.house.30", PLAY{return waits_on(30, said, turn, play) && turn.board.is("kendall");
}
}
, {"way.jequier.house.safe", PLAY{return turn.board.is_safe_square(play.rest);
}
}
,
}
;
ClaimsByKey claims;
for (const auto& [key, test] : plain)
    claims[key] = of_last_play(test);

add_by_piece(claims, {"first.capture", "tell.capture"}, PLAY { return play.captured_to == play.from; });
add_by_piece(claims, {"tell.capture-restarts"}, PLAY { return said.numbers == Numbers{play.captured_to}; });
add_by_piece(
    claims, {"first.water", "tell.water"}, PLAY { return play.sinks() && said.numbers.back() == play.rest; });
add_by_piece(claims, {"tell.water-taken"}, plain.at("first.water-taken"));
add_by_piece(claims, {"first.happiness", "tell.happiness"}, PLAY { return play.leaps(); });
add_by_piece(
    claims, {"first.home"}, PLAY { return play.leaves() && turn.board.exit_throw(play.from) == turn.value; });
add_by_piece(claims, {"tell.home"}, PLAY { return play.leaves(); });
add_by_piece(claims, {"first.pair", "tell.pair"}, PLAY { return play.together() == 2; });
add_by_piece(claims, {"first.barrier"}, PLAY { return play.together() >= 3; });
add_by_player(claims, "tell.barrier", PLAY { return play.together() >= 3; });
add_by_player(claims, "tell.last-row", opens_gate);
add_by_player(
    claims, "tell.again", PLAY { return earns_throw(turn, play) && said.numbers == Numbers{turn.value}; });
add_claims(claims, "say.moved", {".cone", ".spool"}, of_last_play(PLAY {
               return names_piece(said, turn.side()) && !play.leaves() &&
                      said.numbers == Numbers{play.from, play.landing};
           }));
add_claims(claims, "say.left", {".cone", ".spool"}, of_last_play(PLAY {
               return names_piece(said, turn.side()) && play.leaves() && said.numbers == Numbers{play.from};
           }));
return claims;
}

#undef PLAY

const Claims move_claims{{"first.", "tell."}, claims_of_moves()};

} // namespace
} // namespace senet::test
