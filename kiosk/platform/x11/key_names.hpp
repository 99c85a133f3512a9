// Names every key that a keyboard or an accessible keypad can send.
#pragma once

#include "kiosk/platform/x11/xlib.hpp"

#include <string>

namespace senet::x11 {

/// The name does not depend on Shift, Caps Lock or Num Lock: `A`, `7`, `Numpad4`, `Enter` (both), `PageUp`.
/// Other keys take X's name with a capital (`Comma`, `AudioPlay`), or their code if they have none
/// (`Key248`).
std::string key_name(Connection* display, int keycode);

} // namespace senet::x11
