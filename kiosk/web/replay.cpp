#include "kiosk/web/replay.hpp"

namespace senet::web {

std::vector<int> plays_of(const Match& match) {
    std::vector<int> plays;
    for (const Move& move : match.record())
        plays.insert(plays.end(), {move.value.number, move.from.number});
    if (const auto pending = match.pending())
        plays.push_back(pending->number);
    return plays;
}

std::optional<Match> replayed(Match match, const std::vector<int>& plays, bool timed_out) {
    for (std::size_t at = 0; at < plays.size(); at += 2) {
        if (match.result() || !match.rules().throws.has(plays[at]))
            return std::nullopt;
        if (timed_out && at + 2 == plays.size())
            match.call_time();
        match.take_throw(plays[at]);
        if (at + 1 == plays.size())
            break;
        const Square from = plays[at + 1];
        if (!match.pending() && from == no_move)
            continue;
        if (!match.pending() || from < first_square || from > last_square || match.refusal(from))
            return std::nullopt;
        match.play(from);
    }
    return match;
}

} // namespace senet::web
