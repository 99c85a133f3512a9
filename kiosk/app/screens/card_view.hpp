// A history card: its picture beside its words.
#pragma once

#include "kiosk/ui/canvas.hpp"

namespace senet {

void draw_card(Canvas& canvas, const Card& card, Rect area);

} // namespace senet
