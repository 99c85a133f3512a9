// The sticks or the die as boxes: lying in their tray, as the gold button, or as values to tap in.
#pragma once

#include "kiosk/exhibit/board/live_board.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"

namespace senet {

/// The tray with the last throw and its value. With a `side`, only that side's throws fall in it.
Box tray(const Canvas& canvas, const LiveBoard& board, std::optional<Side> side = std::nullopt);

/// The throw that is being made, as large as its room.
Box large_tray(const Canvas& canvas, const LiveBoard& board);

/// The small tray as a target. A tap on it only hurries the game on.
Box resting_tray(const Canvas& canvas, const LiveBoard& board, const std::string& id,
                 std::optional<Side> side = std::nullopt);

/// The gold button that throws, with the hand on it.
Box throw_button(const Canvas& canvas, const LiveBoard& board, const std::string& id);

/// Another gold button in the tray's place, with the hand on it.
Box pointed_button(const Canvas& canvas, const LiveBoard& board, const Button& button);

/// A button for each value of a real throw. Once one has been `typed`, it shows as the throw, and the
/// others correct it. `suffix` ends each id.
Box value_buttons(const Canvas& canvas, const LiveBoard& board, std::optional<int> typed,
                  const std::string& suffix);

/// The sixteen ways that four sticks can fall, by value.
Box odds_figure(const Canvas& canvas, const Throws& throws);

} // namespace senet
