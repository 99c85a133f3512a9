// Names every key that a keyboard or an accessible keypad can send. SFML knows no key above F15, and no
// volume keys.
#pragma once

#include "kiosk/system/window/x11/xlib.hpp"

#include <string>
#include <vector>

namespace senet::x11 {

/// The key's usual name, and then the others under which content or settings may map it: `F15`, `Launch6`,
/// `XF86Launch6`; or `4`, `Numpad4`. None depends on Shift, Caps Lock or Num Lock. Most keys take X's name
/// with a capital (`A`, `Comma`, `AudioPlay`), or their code if they have none (`Key248`).
std::vector<std::string> key_names(Connection* display, int keycode);

} // namespace senet::x11
