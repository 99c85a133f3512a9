// The story of a game in four panels: who was ahead, the turning point, luck and choices, the throws.
#pragma once

#include "kiosk/ui/layout/box.hpp"

namespace senet {

Boxes story_panels(const Canvas& canvas, const Match& match, const ai::Story& story, bool against_computer);

} // namespace senet
