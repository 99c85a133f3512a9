// Reads a finished game for what a player would want to know: the choices that cost most, the moment that
// mattered, and whether choices or throws decided it.
#include "engine/ai/reasons.hpp"
#include "engine/ai/search.hpp"

namespace senet::ai {
namespace {

/// A move that gives up less of the chance of winning than this is as good as the best.
constexpr double good_enough = 0.02;

std::optional<std::size_t> big_moment(const Match& match, const Story& story) {
    const auto& result = match.result();
    const Side victor = result && result->winner      ? *result->winner
                        : story.chances.back() >= 0.5 ? Side::cones
                                                      : Side::spools;
    std::optional<std::size_t> greatest;
    double most = 0;
    for (std::size_t index = 0; index < match.record().size(); ++index) {
        const Move& move = match.record()[index];
        const double gain =
            (story.chances[index + 1] - story.chances[index]) * (victor == Side::cones ? 1 : -1);
        // Waiting for the exact throw swings the chance most, and makes the dullest story.
        const bool striking = move.has(Event::Kind::captured) || move.has(Event::Kind::sank) ||
                              move.has(Event::Kind::advanced) || move.has(Event::Kind::made_barrier);
        const double weight = striking                                                  ? 1
                              : move.is_lost_turn() || move.has(Event::Kind::borne_off) ? 0.03
                                                                                        : 0.2;
        if (!greatest || gain * weight > most) {
            greatest = index;
            most = gain * weight;
        }
    }
    return greatest;
}

Decider decider_of(const Match& match, const Story& story) {
    const auto& result = match.result();
    if (!result || !result->winner)
        return Decider::neither;
    // The winner's luck always adds up to more, since somebody has to get from an even chance to a win.
    // So luck is named only when the winner won in spite of choosing clearly worse.
    const double lead =
        story.given_up[index_of(rival_of(*result->winner))] - story.given_up[index_of(*result->winner)];
    constexpr double clearly = 0.05;
    return lead >= good_enough ? Decider::choices : lead <= -clearly ? Decider::throws : Decider::neither;
}

} // namespace

Story Advisor::review(const Match& match) const {
    const RuleSet& rules = match.rules();
    Story story;
    story.chances.push_back(cones_chance(match.start(), rules));
    for (const Move& move : match.record()) {
        const std::size_t ply = story.chances.size() - 1;
        const std::size_t at = index_of(move.side);
        story.chances.push_back(cones_chance(move.after, rules));
        ++story.throws[at][rules.throws.index_of(move.value)];
        if (count(movable(move.before, move.value, rules)) < 2)
            continue;

        const auto moves = rate_moves(move.before, move.value, rules, table_.get(), short_budget);
        const auto is_played = [&](const Advice& rated) { return rated.from == move.from; };
        const Square best = moves.front().from;
        const double given_up =
            moves.front().chance - std::find_if(moves.begin(), moves.end(), is_played)->chance;
        story.given_up[at] += given_up;
        ++story.choices[at];
        story.good_choices[at] += given_up < good_enough ? 1 : 0;
        if (given_up >= story.costliest[at].value_or(Slip{.cost = good_enough}).cost)
            story.costliest[at] = {
                ply, {best, reason_against(move.before, move.value, rules, best, move.from)}, given_up};
    }
    story.big_moment = big_moment(match, story);
    story.decider = decider_of(match, story);
    return story;
}

} // namespace senet::ai
