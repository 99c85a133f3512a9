// The story of a game in four panels: who was ahead, the turning point, luck and choices, the throws.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/ui/canvas.hpp"

namespace senet {

void draw_story(Canvas& canvas, Rect area, const Match& match, const ai::Story& story, bool against_computer);

} // namespace senet
