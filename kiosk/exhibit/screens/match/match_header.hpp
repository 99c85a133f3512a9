// What stands above the board in a match: the rival or the player whose turn it is, the clock, the
// scales, and the pieces that have passed the gate.
#pragma once

#include "kiosk/exhibit/screens/match/match_view.hpp"

namespace senet {

Box match_header(const Canvas& canvas, const MatchScene& scene);
/// As much of that as a phone has room for.
Box brief_match_header(const Canvas& canvas, const MatchScene& scene);

/// What a house's sign meant, beside its numbered square. Empty if no meaning is being told.
Box meaning_box(const Canvas& canvas, const MatchScene& scene);

/// Only the clock and the scales, for a table.
Box match_status(const Canvas& canvas, const MatchScene& scene);

/// One side's piece, name and score, for its own edge of a table.
Box player_badge(const Canvas& canvas, const MatchScene& scene, Side side);

Box clock_box(const Canvas& canvas, double seconds_left);

/// "The cones have a 60 percent chance of winning."
Phrase chance_phrase(const Words& words, const Game& game, double cones_chance);

} // namespace senet
