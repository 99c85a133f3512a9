// The sixteen ways that four sticks can fall, by value.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

Box odds_figure(const Canvas& canvas, const Throws& throws);

} // namespace senet
