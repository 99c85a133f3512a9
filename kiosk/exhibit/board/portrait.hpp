// A rival's face, and the bubble that it speaks in.
#pragma once

#include "kiosk/exhibit/board/rivals.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// A round picture, and beside it a bubble that points at it.
Box speaking(const Box& face, const Box& words);

/// The item `opponent`: a rival's face, as large as there is room for, looking along the direction of
/// reading.
Box portrait(const Words& words, const Rival& rival, Mood mood, float least);

} // namespace senet
