// What is said of a throw, and what the visitor is asked to do.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

/// About the last throw, whether or not its move has been made.
Claim of_throw(bool names_its_side, TurnTest test) {
    return [names_its_side, test = std::move(test)](const Said& said, const Moment& now) {
        const auto turn = now.match.pending() ? pending_turn(now) : last_turn(now);
        return turn && (!names_its_side || names_side(said, turn->side(), now)) &&
               said.numbers == Numbers{turn->value} && test(said, *turn);
    };
}

bool counts_pale_sides(const Said& said, const Turn& turn) {
    const std::array words{"No pale side", "One pale side", "Two pale sides", "Three pale sides",
                           "Four pale sides"};
    return said.text.starts_with(words.at(turn.value == turn.board.all_dark() ? 0 : turn.value));
}

bool names_thrower(const Said& said, const Moment& now) {
    return said.key.find(now.plan.thrower == Thrower::die ? ".die" : ".sticks") != std::string::npos;
}

bool has_earned_another(const Moment& now) {
    const auto turn = last_turn(now);
    return turn && turn->played && turn->played->after.turn() == turn->side();
}

void add_throws(ClaimsByKey& claims) {
    const Claim threw = of_throw(true, [](const Said&, const Turn&) { return true; });
    add_claims(claims, "cue.threw", each_player, threw);
    add_claims(claims, "say.brief.threw", {".you", ".cones", ".spools"}, threw);
    add_claims(claims, "cue.pale", each_player, of_throw(true, [](const Said& said, const Turn& turn) {
                   return counts_pale_sides(said, turn) && turn.board.can_advance(turn.value);
               }));
    // The record has the throw while it is still in the air.
    add_claims(claims, "cue.throwing", each_player, [](const Said& said, const Moment& now) {
        const auto last = last_turn(now);
        return names_side(said, board_now(now).turn(), now) ||
               (last && last->is_lost() && names_side(said, last->side(), now));
    });
    for (const char* key : {"tell.five", "tell.spare", "say.brief.five", "say.brief.spare"})
        claims[key] = [](const Said& said, const Moment& now) {
            return now.plan.thrower == Thrower::die &&
                   said.numbers == Numbers{board_now(now).is("kendall") ? 6 : 5};
        };
    claims["cue.again.computer.named"] = [](const Said& said, const Moment& now) {
        return has_earned_another(now) && names_side(said, board_now(now).turn(), now);
    };
}

void add_requests_to_throw(ClaimsByKey& claims) {
    const std::vector<std::string> throwers{".sticks", ".die"};
    for (const char* stem :
         {"cue.throw.you", "cue.throw.cones", "cue.throw.spools", "cue.enter-for-computer"})
        add_claims(claims, stem, throwers, [](const Said& said, const Moment& now) {
            return !now.match.pending() && names_thrower(said, now) &&
                   names_side(said, board_now(now).turn(), now);
        });
    add_claims(claims, "cue.again", throwers, [](const Said& said, const Moment& now) {
        return !now.match.pending() && names_thrower(said, now) && has_earned_another(now);
    });
    add_claims(claims, "cue.enter", {".sticks", ".sticks-counting", ".die"},
               [](const Said& said, const Moment& now) {
                   return now.plan.real_throws && names_thrower(said, now) &&
                          (said.numbers.empty() || said.numbers == Numbers{board_now(now).all_dark()});
               });
    claims["say.turn.again"] = [](const Said&, const Moment& now) {
        return !now.match.pending() && has_earned_another(now);
    };
    claims["hint.throw-first"] = [](const Said&, const Moment& now) { return !now.match.pending(); };
}

void add_requests_to_move(ClaimsByKey& claims) {
    claims["cue.choose"] = of_pending([](const Said& said, const Turn& turn) {
        return said.numbers == Numbers{turn.value} && turn.board.can_advance(turn.value);
    });
    claims["cue.choose-backwards"] =
        of_pending([](const Said& said, const Turn& turn) { return said.numbers == Numbers{-turn.step()}; });
    claims["first.first-move"] = [](const Said& said, const Moment& now) {
        const auto turn = pending_turn(now);
        return turn && now.match.record().empty() && said.numbers == Numbers{turn->board.opener()} &&
               turn->board.play(turn->board.opener(), turn->value);
    };

    // Each says what touching a square will do, so it is about the play that lands there.
    const std::map<std::string, bool (*)(const Numbers&, const Play&)> previews{
        {"move",
         [](const Numbers&, const Play& play) {
             return !play.backwards() && play.captured_to == 0 && play.rest == play.landing;
         }},
        {"backwards",
         [](const Numbers&, const Play& play) { return play.backwards() && play.rest == play.landing; }},
        {"backwards-capture",
         [](const Numbers&, const Play& play) { return play.backwards() && play.captured_to == play.from; }},
        {"pair", [](const Numbers&, const Play& play) { return play.together() == 2; }},
        {"barrier", [](const Numbers&, const Play& play) { return play.together() >= 3; }},
        {"capture", [](const Numbers&, const Play& play) { return play.captured_to == play.from; }},
        {"capture-restarts",
         [](const Numbers&, const Play& play) {
             return play.captured_to != 0 && play.captured_to < play.rest;
         }},
        {"water", [](const Numbers& numbers, const Play& play) { return numbers == Numbers{27, play.rest}; }},
        {"happiness", [](const Numbers&, const Play& play) { return play.leaps() && play.captured_to == 0; }},
        {"happiness-capture",
         [](const Numbers&, const Play& play) { return play.leaps() && play.captured_to != 0; }},
        {"home", [](const Numbers&, const Play& play) { return play.leaves(); }},
    };
    for (const auto& [name, test] : previews)
        claims["cue.preview." + name] = of_pending([does = test](const Said& said, const Turn& turn) {
            const int touched = said.numbers.empty() ? 31 : said.numbers.front();
            return std::ranges::any_of(turn.board.plays(turn.value), [&](const Play& play) {
                return play.landing == touched && does(said.numbers, play);
            });
        });
}

void add_notices(ClaimsByKey& claims) {
    add_claims(claims, "tell.undo", {"", ".cones", ".spools"}, [](const Said& said, const Moment& now) {
        const auto turn = pending_turn(now);
        return now.undone && turn && said.numbers == Numbers{turn->value} &&
               (said.key == "tell.undo" ? against_computer(now) : names_side(said, turn->side(), now));
    });
    claims["tell.undo.throw"] = [](const Said&, const Moment& now) {
        return now.plan.real_throws && !now.match.pending();
    };
    claims["tell.time-short"] = [](const Said& said, const Moment& now) {
        const double minutes_left = now.match.rules().limit_minutes - now.seconds / 60;
        return minutes_left <= said.numbers.at(0) && minutes_left > said.numbers.at(0) - 1.5;
    };
    claims["tell.time-up"] = [](const Said&, const Moment& now) {
        return now.seconds >= now.match.rules().limit_minutes * 60;
    };
    claims["first.goal"] = [](const Said&, const Moment& now) { return now.match.record().size() <= 1; };
    claims["first.pairs"] = [](const Said&, const Moment& now) {
        return now.plan.opponent == Opponent::pairs;
    };
}

ClaimsByKey claims_of_cues() {
    ClaimsByKey claims;
    add_throws(claims);
    add_requests_to_throw(claims);
    add_requests_to_move(claims);
    add_notices(claims);
    return claims;
}

const Claims cue_claims{{"cue."}, claims_of_cues()};

} // namespace
} // namespace senet::test
