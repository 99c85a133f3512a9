#include "engine/ai/review.hpp"

namespace senet::ai {

std::optional<std::size_t> big_moment(const Match& match, const Story& story) {
    const auto& result = match.result();
    const Side victor = result && result->winner      ? *result->winner
                        : story.chances.back() >= 0.5 ? Side::cones
                                                      : Side::spools;
    std::optional<std::size_t> greatest;
    double most = 0;
    for (std::size_t index = 0; index < match.record().size(); ++index) {
        const Move move = move_of(match.record()[index]);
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

} // namespace senet::ai
