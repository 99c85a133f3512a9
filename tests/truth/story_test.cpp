// What the ending, the story and its retry say, put to the record of seeded games under each set of rules.
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/screens/story/moment.hpp"
#include "tests/truth/player.hpp"
#include "tests/truth/puzzle_claims.hpp"
#include "tests/truth/turn.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace senet::test {
namespace {

/// The throw that the story tells. Its number is on the screen, and all else is asked of the referee.
struct Told {
    std::string game;
    std::size_t ply = 0;
    std::vector<double> chances;
};

const Told& told_in(const Moment& now) {
    static Told last;
    const std::string game = std::string(now.match.rules().name) + to_text(now.match.start()) +
                             record_as_text(now.match) + (against_computer(now) ? "+" : "");
    if (game != last.game) {
        const ai::Story story = now.advisor->review(now.match);
        last = {game, moment_of(now.match, story, against_computer(now)).ply, story.chances};
    }
    return last;
}

Turn told_turn(const Moment& now) {
    return turn_of(now.match.record().at(told_in(now).ply), now);
}

/// Against the computer the cones are the visitor's own.
bool names_mover(const Said& said, const Moment& now) {
    return names_side(said, told_turn(now).side(), now);
}

Claim of_told_play(const std::function<bool(const Said&, const Play&)>& test) {
    return [test](const Said& said, const Moment& now) {
        const Turn turn = told_turn(now);
        const bool its_piece = said.key.starts_with("story.mark.") || names_mover(said, now);
        return its_piece && turn.played && test(said, *turn.played);
    };
}

/// How far the told move leads the one from `other`, or the best if that is 0, by a deeper search than the
/// story's. Nothing if a visitor had no such choice.
std::optional<double> lead_over(int other, const Moment& now) {
    const Move& move = now.match.record().at(told_in(now).ply);
    if (told_turn(now).board.plays(move.value).size() < 2 ||
        (against_computer(now) && move.side == Side::spools))
        return std::nullopt;
    std::map<int, double> chances;
    for (const ai::Advice& advice : now.advisor->rate(move.before, move.value, now.match.rules())) {
        chances[advice.from] = advice.chance;
        chances[0] = std::max(chances[0], advice.chance);
    }
    return chances.at(move.from) - chances.at(other);
}

ClaimsByKey claims_of_the_story() {
    ClaimsByKey claims;
    add_claims(claims, "story.", {"title", "ahead", "replay", "mark.other"},
               [](const Said&, const Moment& now) { return !now.match.record().empty(); });
    add_claims(claims, "story.threw", {".you", ".computer", ".cones", ".spools"},
               [](const Said& said, const Moment& now) {
                   const Turn turn = told_turn(now);
                   return names_side(said, turn.side(), now) &&
                          said.numbers == Numbers{static_cast<int>(told_in(now).ply) + 1,
                                                  static_cast<int>(now.match.record().size()), turn.value};
               });
    const std::vector<std::string> movers{".you", ".cones", ".spools"};
    const auto deed = [&](const std::string& kind, const std::function<bool(const Play&)>& is_so,
                          const std::function<Numbers(const Play&)>& numbers) {
        add_claims(claims, "story.deed." + kind, movers,
                   of_told_play([=](const Said& said, const Play& play) {
                       return is_so(play) && said.numbers == numbers(play);
                   }));
    };
    const auto ends = [](const Play& play) { return Numbers{play.from, play.rest}; };
    const auto captures = [](const Play& play) { return play.captured_to != 0; };
    deed("move", [](const Play& play) { return play.landing == play.rest && !play.leaves(); }, ends);
    deed("water", &Play::sinks, ends);
    deed("capture", captures, ends);
    deed("leap", &Play::leaps, [](const Play& play) { return Numbers{play.from, 26, 30}; });
    deed("gate", &Play::leaves, [](const Play& play) { return Numbers{play.from}; });
    add_claims(claims, "story.deed.lost", movers, [](const Said& said, const Moment& now) {
        return told_turn(now).is_lost() && names_mover(said, now);
    });
    claims["story.mark.water"] = of_told_play([](const Said&, const Play& play) { return play.sinks(); });
    claims["story.mark.leap"] = of_told_play([](const Said&, const Play& play) { return play.leaps(); });
    claims["story.mark.capture"] =
        of_told_play([=](const Said&, const Play& play) { return captures(play); });

    claims["story.choice.good"] = [](const Said& said, const Moment& now) {
        return lead_over(said.numbers.at(0), now).value_or(0) > 0.02 && lead_over(0, now) == 0;
    };
    add_claims(claims, "story.", {"choice.poor", "retry-move"},
               [](const Said&, const Moment& now) { return lead_over(0, now).value_or(0) < -0.02; });
    add_claims(claims, "story.lead", {".cones", ".spools", ".both"}, [](const Said& said, const Moment& now) {
        const std::vector<double>& chances = told_in(now).chances;
        const auto cones = std::ranges::count_if(chances, [](double chance) { return chance > 0.5; });
        const auto spools = std::ranges::count_if(chances, [](double chance) { return chance < 0.5; });
        return said.key.ends_with(".cones")    ? cones > spools
               : said.key.ends_with(".spools") ? spools > cones
                                               : cones > 0 && spools > 0;
    });
    return claims;
}

/// The finished game, worked out from its last position.
struct Outcome {
    explicit Outcome(const Moment& now) {
        const Referee board = board_now(now);
        const auto sum = [](const Numbers& squares) {
            return std::accumulate(squares.begin(), squares.end(), 0);
        };
        const auto standing = [&](char side) {
            return std::pair{now.match.pieces() - static_cast<int>(board.pieces(side).size()),
                             sum(board.pieces(side))};
        };
        first = std::max(standing('C'), standing('S'));
        second = std::min(standing('C'), standing('S'));
        winner = first == second ? '.' : first == standing('C') ? 'C' : 'S';
        all_off = first.first == now.match.pieces();
    }

    /// Pieces off, and the sum of squares.
    std::pair<int, int> first;
    std::pair<int, int> second;
    char winner;
    bool all_off;
};

ClaimsByKey claims_of_the_ending() {
    ClaimsByKey claims;
    const auto when = [&](const std::vector<std::string>& keys,
                          const std::function<bool(const Outcome&, const Said&, const Moment&)>& test) {
        add_claims(claims, "result.", keys,
                   [test](const Said& said, const Moment& now) { return test(Outcome(now), said, now); });
    };
    when({"won.you", "won.computer.named", "won.cones", "won.spools", "cheer.cones", "cheer.spools"},
         [](const Outcome& end, const Said& said, const Moment& now) {
             return names_side(said, end.winner, now);
         });
    when({"thanks.cones", "thanks.spools"}, [](const Outcome& end, const Said& said, const Moment& now) {
        return !against_computer(now) && !names_side(said, end.winner, now);
    });
    when({"won.you.pharaoh", "again.champion"}, [](const Outcome& end, const Said&, const Moment& now) {
        return end.winner == 'C' && against_computer(now) && now.plan.level == ai::Level::pharaoh;
    });
    when({"why.all-home.cones", "why.all-home.cones.you", "why.all-home.spools"},
         [](const Outcome& end, const Said& said, const Moment& now) {
             return end.all_off && names_side(said, end.winner, now);
         });
    when({"why.more-home"}, [](const Outcome& end, const Said& said, const Moment& now) {
        return now.match.time_called() && end.first.first > end.second.first &&
               said.numbers == Numbers{end.first.first, end.second.first};
    });
    when({"why.further"}, [](const Outcome& end, const Said& said, const Moment& now) {
        return now.match.time_called() && end.first.first == end.second.first &&
               said.numbers == Numbers{end.first.second, end.second.second};
    });
    when({"draw", "why.level", "again.draw", "scene-of-draw"},
         [](const Outcome& end, const Said&, const Moment& now) {
             return now.match.time_called() && end.winner == '.';
         });
    when({"scene"}, [](const Outcome& end, const Said&, const Moment&) { return end.winner != '.'; });
    when({"again.loss"}, [](const Outcome& end, const Said&, const Moment&) { return end.winner == 'S'; });

    const auto because = [&](const std::string& reason,
                             const std::function<bool(const Turn&, const Play&)>& test) {
        claims["result.because." + reason] = [test](const Said&, const Moment& now) {
            return std::ranges::any_of(now.match.record(), [&](const Move& move) {
                const Turn turn = turn_of(move, now);
                return turn.played && test(turn, *turn.played);
            });
        };
    };
    because("water", [](const Turn&, const Play& play) { return play.sinks(); });
    because("happiness", [](const Turn&, const Play& play) { return play.leaps(); });
    because("capture", [](const Turn&, const Play& play) { return play.captured_to != 0; });
    because("barrier", [](const Turn&, const Play& play) { return play.together() >= 3; });
    because("gate", [](const Turn&, const Play& play) { return play.leaves(); });
    claims["result.because.all-dark"] = [](const Said&, const Moment& now) {
        return now.plan.thrower == Thrower::sticks &&
               std::ranges::any_of(now.match.record(),
                                   [&](const Move& move) { return move.value == board_now(now).all_dark(); });
    };
    claims["result.because.pharaoh"] = [](const Said&, const Moment& now) {
        return against_computer(now) && now.plan.level == ai::Level::pharaoh;
    };
    claims["result.because.friends"] = [](const Said&, const Moment& now) { return !against_computer(now); };
    claims["result.because.played"] = [](const Said&, const Moment& now) {
        return now.match.result().has_value();
    };
    add_claims(claims, "result.", {"again.friends", "challenge.apprentice"},
               claims.at("result.because.friends"));
    when({"challenge.scribe", "challenge.pharaoh"}, [](const Outcome& end, const Said& said,
                                                       const Moment& now) {
        return against_computer(now) && end.winner == 'C' &&
               now.plan.level == (said.key.ends_with(".scribe") ? ai::Level::apprentice : ai::Level::scribe);
    });
    claims["result.challenge.longer"] = [](const Said&, const Moment& now) { return now.match.pieces() < 5; };
    claims["result.ways"] = [](const Said&, const Moment& now) { return now.plan.rule_set.empty(); };
    claims["result.our-game"] = [](const Said&, const Moment& now) { return !now.plan.rule_set.empty(); };
    return claims;
}

void hear_the_story(Witness& witness) {
    REQUIRE(witness.app().place() == ScreenId::result);
    witness.tap("story");
    if (witness.app().view().find("retry") == nullptr)
        return;
    witness.tap("retry");
    try_every_move(witness);
}

/// Lets the clock run out, and then the cones play a 2.
void stop_by_the_clock(Witness& witness, const MatchPlan& plan, const char* position) {
    witness.begin_visit();
    witness.start(plan, parse_position(position));
    for (int minute = 0; minute < 30; ++minute) {
        witness.wait(60);
        witness.perform(action::Stay{});
    }
    witness.app().environment().ordered_throws = {2};
    RandomPlayer(witness, 1).play();
    hear_the_story(witness);
}

/// Once for each card, so that the one about barriers has its turn.
void win_behind_a_barrier(Witness& witness, RandomPlayer& player) {
    witness.begin_visit();
    for (std::size_t game = 0; game < witness.app().exhibit().cards.size(); ++game) {
        witness.start({}, parse_position("S........./.........C/.......CC. C -"));
        witness.app().environment().ordered_throws = {6, 1, 1, 1, 1, 1, 1};
        player.play();
    }
}

TEST_CASE("the ending, the story and its retry are true of the game, under each set of rules") {
    const Claims story{{"story."}, claims_of_the_story()};
    const Claims ending{{"result."}, claims_of_the_ending()};
    const Claims retry{{"puzzle."}, claims_of_puzzles()};
    Witness witness({&story, &ending, &retry});
    RandomPlayer player(witness, 2);

    constexpr std::array sets{"", "kendall", "", "jequier"};
    constexpr std::array starts{
        "........../........../CSCS...... C -", "........../........../C.S.C...S. S -",
        "........../.........C/CSCSS..... C -", "........../........../..S.C..... C -",
        "........../........../.SC....SC. S -"};
    for (int game = 0; game < 100; ++game) {
        if (game % 2 == 0)
            witness.begin_visit();
        MatchPlan plan{.opponent = game % 3 == 0 ? Opponent::friendly : Opponent::computer,
                       .level = game % 7 == 1   ? ai::Level::pharaoh
                                : game % 7 == 2 ? ai::Level::scribe
                                                : ai::Level::apprentice,
                       .thrower = game % 11 == 0 ? Thrower::die : Thrower::sticks};
        plan.rule_set = sets.at(game % sets.size());
        witness.start(plan, parse_position(starts.at(game % starts.size())));
        player.play();
        hear_the_story(witness);
    }
    const MatchPlan friends{.opponent = Opponent::friendly};
    // A draw, the higher sum, a lost turn for each side, and a leap.
    for (const char* position :
         {"C...SS.C../........../.......... C -", "....C.SS../.C......../.......... C -",
          "C.SS....../........../.........C C -", "S.CC....../........../.........S S -",
          "S........./........../...C...... C -"})
        stop_by_the_clock(witness, friends, position);
    for (const char* position :
         {"C.S.S...../........../.......... C -", "C.SS....../........../.........C C -"})
        stop_by_the_clock(witness, {}, position);
    win_behind_a_barrier(witness, player);

    MESSAGE(witness.judged(), " sentences of ", witness.games(), " games were judged");
    for (const std::string& key : witness.unclaimed())
        FAIL_CHECK(key, " has no claim");
    for (const auto& [key, fault] : witness.faults())
        FAIL_CHECK(key, " ", fault);
    for (const std::string& key : witness.unmet())
        if (!key.starts_with("puzzle."))
            FAIL_CHECK(key, " was never said");
}

} // namespace
} // namespace senet::test
