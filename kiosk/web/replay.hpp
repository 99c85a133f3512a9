// A match as plain numbers, to be stored or sent to a worker, and played back through the rules.
#pragma once

#include "engine/play/match.hpp"

namespace senet::web {

/// Each throw and the square moved from, in turn. A last throw with no square is pending.
std::vector<int> plays_of(const Match& match);

/// Nothing if the rules forbid any of it. With `timed_out`, time is called before the last move.
std::optional<Match> replayed(Match match, const std::vector<int>& plays, bool timed_out = false);

} // namespace senet::web
