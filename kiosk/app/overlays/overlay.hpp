// What most overlays share: Back closes them, and the bar stays within reach.
#pragma once

#include "kiosk/app/screen.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {

/// A panel with a title and a line under it. Returns the room inside it for targets.
Rect draw_dialog(Canvas& canvas, Phrase title, Phrase line = {});

/// The bar, with Back as the thing to do.
void draw_overlay_bar(Canvas& canvas);

/// A question with two answers, of which staying is the suggested one.
void draw_question(Canvas& canvas, Phrase title, Phrase line, Phrase stay, Phrase leave);

} // namespace senet
