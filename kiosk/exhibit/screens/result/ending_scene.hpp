// The painted scene that ends a game: the winner's pieces sail beyond the gate, and the loser's wait before
// it.
#pragma once

#include "kiosk/exhibit/screens/result/ending.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// `celebrated` is how far the celebration has got, from 0 to 1.
Box ending_scene(const Canvas& canvas, const Match& match, const Ending& ending, float celebrated);

} // namespace senet
