// The board as it is described to someone who cannot see it.
#include "tests/truth/turn.hpp"

#include <cmath>

namespace senet::test {
namespace {

/// The square whose label the sentence is part of, or 0.
int square_of(const Said& said) {
    return said.item.starts_with("square:") ? std::stoi(said.item.substr(7)) : 0;
}

/// In a square's label it is about that piece's move, and otherwise about the move just made.
std::optional<Play> play_meant(const Said& said, const Moment& now) {
    const auto turn = square_of(said) != 0 ? pending_turn(now) : last_turn(now);
    if (!turn)
        return std::nullopt;
    return square_of(said) != 0 ? turn->board.play(square_of(said), turn->value) : turn->played;
}

void add_possible_moves(ClaimsByKey& claims) {
    const std::map<std::string, bool (*)(const Numbers&, const Play&)> plays{
        {"can.move",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.landing} && play.rest == play.landing && play.captured_to == 0 &&
                    !play.backwards();
         }},
        {"can.backwards",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.rest} && play.backwards() && !play.sinks() && play.captured_to == 0;
         }},
        {"can.backwards-capture",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.landing} && play.backwards() && play.captured_to != 0;
         }},
        {"can.pair", [](const Numbers& said,
                        const Play& play) { return said == Numbers{play.landing} && play.together() == 2; }},
        {"can.barrier",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.landing} && play.together() >= 3;
         }},
        {"can.capture",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.landing} && play.captured_to != 0;
         }},
        {"can.water",
         [](const Numbers& said, const Play& play) { return said == Numbers{play.rest} && play.sinks(); }},
        {"can.happiness",
         [](const Numbers&, const Play& play) { return play.leaps() && play.captured_to == 0; }},
        {"can.happiness-capture",
         [](const Numbers&, const Play& play) { return play.leaps() && play.captured_to != 0; }},
        {"can.home", [](const Numbers&, const Play& play) { return play.leaves(); }},
        {"brief.move",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.from, play.landing} && !play.leaves() && !play.backwards();
         }},
        {"brief.backwards",
         [](const Numbers& said, const Play& play) {
             return said == Numbers{play.from, play.landing} && play.backwards();
         }},
        {"brief.off",
         [](const Numbers& said, const Play& play) { return said == Numbers{play.from} && play.leaves(); }},
        {"brief.pair", [](const Numbers&, const Play& play) { return play.together() == 2; }},
        {"brief.barrier", [](const Numbers&, const Play& play) { return play.together() >= 3; }},
        {"brief.capture", [](const Numbers&, const Play& play) { return play.captured_to != 0; }},
        {"brief.water",
         [](const Numbers& said, const Play& play) { return said == Numbers{play.rest} && play.sinks(); }},
        {"brief.happiness", [](const Numbers&, const Play& play) { return play.leaps(); }},
    };
    for (const auto& [name, test] : plays)
        claims["say." + name] = [does = test](const Said& said, const Moment& now) {
            const auto play = play_meant(said, now);
            return play && does(said.numbers, *play);
        };
    claims["say.blocked"] = of_pending([](const Said& said, const Turn& turn) {
        return turn.board.at(square_of(said)) == turn.side() && !turn.board.play(square_of(said), turn.value);
    });
}

ClaimsByKey claims_of_speech() {
    ClaimsByKey claims;
    add_possible_moves(claims);
    add_claims(claims, "say.square", {".cone", ".spool", ".empty"}, [](const Said& said, const Moment& now) {
        const char piece = board_now(now).at(said.numbers.at(0));
        return piece == '.' ? said.key.ends_with(".empty") : names_piece(said, piece);
    });
    claims["say.protected"] = [](const Said& said, const Moment& now) {
        const Referee board = board_now(now);
        return board.run_at(square_of(said)) >= (board.is_safe_square(square_of(said)) ? 1 : 2);
    };
    claims["say.in-barrier"] = [](const Said& said, const Moment& now) {
        return board_now(now).run_at(square_of(said)) >= 3;
    };
    add_claims(claims, "say.board", {".you", ".cones", ".spools"}, [](const Said& said, const Moment& now) {
        const char side = said.key.ends_with(".spools") ? 'S' : 'C';
        return names_side(said, side, now) && said.numbers == board_now(now).pieces(side);
    });
    add_claims(claims, "say.turn", {".you", ".cones", ".spools"}, [](const Said& said, const Moment& now) {
        return names_side(said, board_now(now).turn(), now);
    });
    claims["say.turn.moves"] = of_pending([](const Said& said, const Turn& turn) {
        return said.numbers == Numbers{static_cast<int>(turn.board.plays(turn.value).size())};
    });
    claims["say.pending"] =
        of_pending([](const Said& said, const Turn& turn) { return said.numbers == Numbers{turn.value}; });
    add_claims(claims, "say.balance", {"", ".you"}, [](const Said& said, const Moment& now) {
        const double chance = now.advisor->cones_chance(now.match.position(), now.match.rules());
        return said.key.ends_with(".you") == against_computer(now) &&
               std::abs(said.numbers.at(0) - chance * 100) <= 0.5;
    });
    claims["say.opening.you"] = [](const Said&, const Moment& now) { return against_computer(now); };
    claims["say.opening.friends"] = [](const Said&, const Moment& now) { return !against_computer(now); };
    return claims;
}

const Claims speech_claims{
    {"say.can.", "say.brief.", "say.square.", "say.board.", "say.turn.", "say.moved.", "say.left."},
    claims_of_speech()};

} // namespace
} // namespace senet::test
