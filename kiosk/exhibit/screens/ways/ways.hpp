// The way into the comparison of the rule sets.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// Nothing if no other way to play is on offer.
Box ways_button(const Canvas& canvas);

} // namespace senet
