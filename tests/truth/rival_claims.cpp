// What the three rivals say. They play the spools.
#include "tests/truth/turn.hpp"

namespace senet::test {
namespace {

bool sends_back(const Play& play) {
    return play.captured_to != 0 && play.captured_to < play.rest;
}

/// The last move was that side's, and did so. `again` asks that an earlier one of theirs did too.
Claim has_just(char side, bool (*does)(const Play&), bool again = false) {
    return [=](const Said&, const Moment& now) {
        const auto did = [&](const Move& move) {
            const Turn turn = turn_of(move, now);
            return turn.side() == side && turn.played && does(*turn.played);
        };
        const auto& record = now.match.record();
        return !record.empty() && did(record.back()) && (!again || std::ranges::count_if(record, did) > 1);
    };
}

Claim has_lost_a_turn(char side) {
    return [side](const Said&, const Moment& now) {
        const auto turn = last_turn(now);
        return turn && turn->side() == side && turn->is_lost();
    };
}

Claim has_ended_for(std::optional<Side> winner) {
    return [winner](const Said&, const Moment& now) {
        const auto& result = now.match.result();
        return result && result->winner == winner;
    };
}

ClaimsByKey claims_of_rivals() {
    const auto sinks = [](const Play& play) { return play.sinks(); };
    const auto leaps = [](const Play& play) { return play.leaps(); };
    const Claim always = [](const Said&, const Moment&) { return true; };
    const ClaimsByKey occasions{
        {"name", always},
        {"face", always},
        {"greeting", [](const Said&, const Moment& now) { return now.match.record().empty(); }},
        {"captures", has_just('S', sends_back)},
        {"captures-again", has_just('S', sends_back, true)},
        {"captured", has_just('C', sends_back)},
        {"captured-again", has_just('C', sends_back, true)},
        {"sinks", has_just('S', sinks)},
        {"sees-sink", has_just('C', sinks)},
        {"leaps", has_just('S', leaps)},
        {"sees-leap", has_just('C', leaps)},
        {"builds", has_just('S', [](const Play& play) { return play.together() >= 3; })},
        {"sees-wall", has_just('C',
                               [](const Play& play) {
                                   return play.together() >= 3 && play.after.pieces('S').front() < play.rest;
                               })},
        {"passes", has_just('S', [](const Play& play) { return play.leaves(); })},
        {"sees-pass", has_just('C',
                               [](const Play& play) {
                                   return play.leaves() &&
                                          play.after.pieces('C').size() < play.after.pieces('S').size();
                               })},
        {"stuck", has_lost_a_turn('S')},
        {"sees-stuck", has_lost_a_turn('C')},
        {"wins", has_ended_for(Side::spools)},
        {"loses", has_ended_for(Side::cones)},
        {"draws", has_ended_for(std::nullopt)},
    };
    ClaimsByKey claims;
    for (const std::string rival : level_names)
        for (const auto& [occasion, claim] : occasions)
            claims[std::string("rival.").append(rival).append(".").append(occasion)] =
                [rival, holds = claim](const Said& said, const Moment& now) {
                    return against_computer(now) && name_of(now.plan.level) == rival && holds(said, now);
                };
    return claims;
}

const Claims rival_claims{{"rival."}, claims_of_rivals()};

} // namespace
} // namespace senet::test
