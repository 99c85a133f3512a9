// The attract loop's invitations: a gold one in the language now being shown, and one in each of the
// others. Touching one starts the visit in its language.
#pragma once

#include "kiosk/ui/canvas.hpp"

namespace senet {

/// `speaker` is the index of the language being shown, and `top` where the row starts.
void draw_invitations(Canvas& canvas, std::size_t speaker, float top);

} // namespace senet
