#include "tests/truth/puzzle_claims.hpp"

#include "engine/rules/notation.hpp"
#include "tests/truth/turn.hpp"

#include <doctest/doctest.h>

namespace senet::test {
namespace {

/// The question, the move that the visitor last tried, and the best one.
struct Try {
    explicit Try(const Moment& now)
        : board(now.match.start(), now.match.rules()),
          value(now.match.record().empty() ? now.match.pending().value() : now.match.record().front().value),
          rated(now.advisor->rate(now.match.start(), value, now.match.rules())),
          best(board.play(rated.front().from, value).value()),
          tried(board
                    .play(now.match.record().empty() ? now.touched : now.match.record().front().from.number,
                          value)
                    .value_or(best)) {}

    double loss() const {
        return rated.front().chance - std::ranges::find(rated, Square(tried.from), &ai::Advice::from)->chance;
    }

    Referee board;
    Throw value;
    std::vector<ai::Advice> rated;
    Play best;
    Play tried;
};

using TryTest = std::function<bool(const Said&, const Try&)>;
using Deed = std::function<bool(const Play&)>;

Claim of_try(TryTest test) {
    return [test = std::move(test)](const Said& said, const Moment& now) { return test(said, Try(now)); };
}

void add_theme(ClaimsByKey& claims, const std::string& theme, const Deed& does) {
    const auto names_its_square = [](const Said& said, const Play& play) {
        return std::ranges::all_of(said.numbers,
                                   [&](int square) { return square == play.landing || square == play.rest; });
    };
    add_claims(claims, "puzzle.", {"solved." + theme, "shown." + theme},
               of_try([=](const Said& said, const Try& now) {
                   return now.loss() < 0.02 && does(now.tried) && names_its_square(said, now.tried) &&
                          !std::ranges::all_of(now.board.plays(now.value), does);
               }));
    claims["puzzle.missed." + theme] = of_try([=](const Said& said, const Try& now) {
        return now.loss() > 0 && !does(now.tried) &&
               std::ranges::any_of(now.board.plays(now.value), [&](const Play& play) {
                   return does(play) && names_its_square(said, now.tried.sinks() ? now.tried : play);
               });
    });
}

/// The rival is next, and that throw gives it a reply that it would not have had after the best move.
Claim of_threat(const Deed& does) {
    return of_try([does](const Said& said, const Try& now) {
        const int value = said.numbers.at(0);
        return now.loss() > 0 && now.tried.after.turn() == now.board.rival() &&
               std::ranges::any_of(now.tried.after.plays(value), [&](const Play& reply) {
                   const auto otherwise = now.best.after.play(reply.from, value);
                   return does(reply) && !(otherwise && does(*otherwise)) &&
                          (said.numbers.size() == 1 || said.numbers.at(1) == reply.rest);
               });
    });
}

} // namespace

ClaimsByKey claims_of_puzzles() {
    ClaimsByKey claims;
    const Deed captures = [](const Play& play) { return play.captured_to != 0; };
    add_theme(claims, "water", std::not_fn(&Play::sinks));
    add_theme(claims, "leap", &Play::leaps);
    add_theme(claims, "capture", captures);
    add_theme(claims, "gate", &Play::leaves);
    add_theme(claims, "pair", [](const Play& play) { return !play.leaves() && play.together() >= 2; });
    add_theme(claims, "barrier", [](const Play& play) { return !play.leaves() && play.together() >= 3; });
    add_claims(claims, "puzzle.", {"solved.chance", "shown.chance"},
               of_try([](const Said&, const Try& now) { return now.loss() < 0.02; }));
    claims["puzzle.missed.chance"] = of_try([](const Said&, const Try& now) { return now.loss() > 0; });

    claims["puzzle.threat.capture"] = of_threat(captures);
    claims["puzzle.threat.gate"] = of_threat(&Play::leaves);
    claims["puzzle.threat.leap"] = of_threat(&Play::leaps);
    claims["puzzle.threat.barrier"] = of_try([](const Said& said, const Try& now) {
        return now.tried.after.turn() == now.board.rival() &&
               std::ranges::any_of(now.tried.after.plays(said.numbers.at(0)), [&](const Play& reply) {
                   const int step = reply.backwards() ? -said.numbers.at(0) : said.numbers.at(0);
                   return now.best.after.obstacles(reply.from, step).barrier;
               });
    });

    claims["puzzle.task"] = of_pending([](const Said& said, const Turn& turn) {
        return turn.side() == 'C' && said.numbers == Numbers{turn.value} &&
               turn.board.plays(turn.value).size() > 1;
    });
    claims["puzzle.retry.question"] = of_pending([](const Said& said, const Turn& turn) {
        return said.numbers.at(1) == turn.value &&
               turn.board.play(said.numbers.at(0), turn.value).has_value();
    });
    // The title that names the theme comes only after an answer.
    claims["puzzle.title"] = [claims](const Said& said, const Moment& now) {
        const std::map<std::string, std::string> themes{{"Keep dry", "water"},      {"The leap", "leap"},
                                                        {"Capture", "capture"},     {"Safe together", "pair"},
                                                        {"The barrier", "barrier"}, {"The gate", "gate"}};
        const std::string& theme = themes.at(said.text.substr(said.text.find(' ') + 1));
        return now.match.record().size() == 1 && claims.at("puzzle.solved." + theme)({}, now);
    };
    add_claims(claims, "puzzle.", {"number", "retry.title"},
               [](const Said& said, const Moment&) { return said.item == "title" || said.item.empty(); });
    return claims;
}

void try_every_move(Witness& witness) {
    const Try question(witness.now());
    const auto solved = [&] { return witness.app().view().suggested == "continue"; };
    for (auto move = question.rated.rbegin(); move != question.rated.rend() && !solved(); ++move)
        for (int touch = 0; touch < 2; ++touch)
            witness.perform(action::TouchSquare{move->from});
    CHECK(solved());
    witness.perform(action::ShowAnswer{});
    CHECK(solved());
}

TEST_CASE("all that a puzzle says of each move is true") {
    auto exhibit = std::make_shared<Exhibit>(*shipped_exhibit());
    const Claims claims{{"puzzle."}, claims_of_puzzles()};
    // In a museum's own puzzles the cones may throw again, so that no threat is at hand.
    const auto add = [&](const char* position, Throw value, Square answer) {
        exhibit->puzzles.push_back(
            {.id = position, .position = parse_position(position), .value = value, .answer = answer});
    };
    add("........../S........./...SC...C. C -", 1, 25);
    add("........../...CS...S./........C. C -", 1, 14);
    add("........../.....SC.../..SC.....S C -", 6, 17);
    add("........../.....C..../S.CC....S. C -", 6, 16);
    add("........../.S......../..C.....SC C -", 1, 30);
    add("........../..S.....S./C.CC...S.. C -", 6, 23);

    Witness witness({&claims}, exhibit);
    witness.begin_visit();
    for (const Puzzle& puzzle : exhibit->puzzles) {
        INFO(puzzle.id);
        witness.perform(action::OpenPuzzle{puzzle.id});
        try_every_move(witness);
    }
    for (const auto& [key, fault] : witness.faults())
        FAIL_CHECK(key, " ", fault);
    for (const std::string& key : witness.unmet())
        if (!key.starts_with("puzzle.retry.") && !key.ends_with(".chance"))
            FAIL_CHECK(key, " was never said");
}

} // namespace senet::test
