// The sticks or the die as boxes: lying in their tray, as the gold button, or as values to tap in.
#pragma once

#include "kiosk/exhibit/board/live_board.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"

namespace senet {

const char* stick_art(bool pale);

/// A value on an ivory disc, or the room for one.
Box coin(const Canvas& canvas, std::optional<int> value, TypeSize size);

/// The tray with the last throw and its value.
Box tray(const Canvas& canvas, const LiveBoard& board);

/// The same tray while the sticks or the die are elsewhere.
Box empty_tray(const Canvas& canvas, Thrower thrower);

/// The throw that is being made, as large as its room.
Box large_tray(const Canvas& canvas, const LiveBoard& board);

/// The small tray as a target. A tap on it only hurries the game on.
Box resting_tray(const Canvas& canvas, const LiveBoard& board, const std::string& id);

/// The gold button that throws, with the hand on it.
Box throw_button(const Canvas& canvas, const LiveBoard& board, const std::string& id);

/// Another gold button in the tray's place, with the hand on it.
Box pointed_button(const Canvas& canvas, const LiveBoard& board, const Button& button);

/// A button for each value of a real throw. Once one has been `typed`, it shows as the throw, and the
/// others correct it. `suffix` ends each id.
Box value_buttons(const Canvas& canvas, const LiveBoard& board, std::optional<int> typed,
                  const std::string& suffix);

} // namespace senet
