#include "kiosk/exhibit/screens/result/ending.hpp"

namespace senet {
namespace {

/// The shortest format that is longer than the plan's, if there is one.
std::optional<Ending::Challenge> longer_game(MatchPlan plan, const Exhibit& exhibit) {
    const int played = format_of(plan, exhibit).minutes;
    std::optional<Format> next;
    for (const Format& format : exhibit.formats_of(plan.rule_set))
        if (format.minutes > played && (!next || format.minutes < next->minutes))
            next = format;
    if (!next)
        return std::nullopt;
    plan.format = next->id;
    return {{"result.challenge.longer", plan}};
}

std::optional<Ending::Challenge> challenge_after_a_win(MatchPlan plan, const Exhibit& exhibit) {
    if (plan.level != ai::Level::pharaoh) {
        const bool scribe = plan.level == ai::Level::apprentice;
        plan.level = scribe ? ai::Level::scribe : ai::Level::pharaoh;
        return {{scribe ? "result.challenge.scribe" : "result.challenge.pharaoh", plan}};
    }
    return longer_game(plan, exhibit);
}

} // namespace

Ending::Ending(const Match& match, const MatchPlan& plan, const Exhibit& exhibit)
    : result(match.result().value_or(adjudicate(match.position()))) {
    const bool computer = plan.opponent == Opponent::computer;
    const Side winner = result.winner.value_or(Side::cones);
    const Side loser = rival_of(winner);
    rival = computer ? &rival_at(plan.level) : nullptr;
    happy = result.winner && (!computer || winner == Side::cones);

    if (!result.winner) {
        title = {"result.draw"};
        again = "result.again.draw";
    } else if (!computer) {
        title = {by_side(winner, "result.won.cones", "result.won.spools")};
        again = "result.again.friends";
        MatchPlan alone = plan;
        alone.opponent = Opponent::computer;
        alone.level = ai::Level::apprentice;
        challenge = {"result.challenge.apprentice", alone};
    } else if (!happy) {
        title = {.key = "result.won.computer.named", .name = rival->name};
        again = "result.again.loss";
    } else {
        const bool champion = plan.level == ai::Level::pharaoh;
        title = {champion ? "result.won.you.pharaoh" : "result.won.you"};
        has_short_title = !champion;
        again = champion ? "result.again.champion" : again;
        challenge = challenge_after_a_win(plan, exhibit);
        challenge_is_gold = challenge.has_value();
    }
    if (rival != nullptr)
        farewell = {rival->line(!result.winner ? Occasion::draws : happy ? Occasion::loses : Occasion::wins)};
    else
        for (const Side side : both_sides)
            to_friends.at(index_of(side)) = {
                result.winner == side ? by_side(side, "result.cheer.cones", "result.cheer.spools")
                                      : by_side(side, "result.thanks.cones", "result.thanks.spools")};
    across_table = is_across_a_table(plan, exhibit);

    if (!plan.rule_set.empty()) {
        rules_name = exhibit.rule_book(match.rules()).name;
        challenge = longer_game(plan, exhibit);
        challenge_is_gold = challenge.has_value();
    } else {
        // Only where a place is free, so that it never crowds out the card or the next challenge.
        offers_ways = !exhibit.ways.empty() && !challenge && chance_of(match).below(2) == 0;
    }

    switch (result.cause) {
    case Result::Cause::all_off:
        reason_ = by_side(winner, computer ? "result.why.all-home.cones.you" : "result.why.all-home.cones",
                          "result.why.all-home.spools");
        break;
    case Result::Cause::more_off:
        reason_ = "result.why.more-home";
        figures_ = {match.borne_off(winner), match.borne_off(loser)};
        break;
    case Result::Cause::further:
        reason_ = "result.why.further";
        figures_ = {sum_of_squares(match.position(), winner), sum_of_squares(match.position(), loser)};
        break;
    case Result::Cause::level:
        reason_ = "result.why.level";
        break;
    }
}

Phrase Ending::reason(const Words& words) const {
    return words(reason_, {{"winner", figures_[0]}, {"loser", figures_[1]}});
}

Random chance_of(const Match& match) {
    std::uint64_t seed = 0;
    for (const Move& move : match.record())
        seed = stream_seed(stream_seed(seed, move.value.number), move.from.number);
    return Random(seed);
}

} // namespace senet
