// Reads a finished game: who was ahead, what each choice was worth, and the moment that mattered.
#include "engine/ai/search.hpp"

#include <algorithm>

namespace senet::ai {
namespace {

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

} // namespace

Story Advisor::review(const Match& match) const {
    const RuleSet& rules = match.rules();
    Story story;
    story.chances.push_back(cones_chance(match.start(), rules));
    for (const Move& move : match.record()) {
        const std::size_t ply = story.chances.size() - 1;
        story.chances.push_back(cones_chance(move.after, rules));
        if (count(movable(move.before, move.value, rules)) < 2)
            continue;
        auto moves = rate_moves(move.before, move.value, rules, table_.get(), short_budget);
        story.given_up[index_of(move.side)] +=
            moves.front().chance - std::ranges::find(moves, move.from, &Advice::from)->chance;
        story.decisions.push_back({ply, std::move(moves)});
    }
    story.big_moment = big_moment(match, story);
    return story;
}

} // namespace senet::ai
