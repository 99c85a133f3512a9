// Chooses the one sentence that stands under a game's board.
#pragma once

#include "kiosk/exhibit/board/game.hpp"

namespace senet {

/// What to do now, or what is being done.
Line cue_for(const Game& game);

/// What has happened, which is shown in place of the cue. It may be empty.
Line news_for(const Game& game);

} // namespace senet
