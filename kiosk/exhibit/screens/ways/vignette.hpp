// A ruling as a little picture: the two squares that matter, and what passes between them.
#pragma once

#include "kiosk/exhibit/screens/ways/comparison.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

Box vignette(const Canvas& canvas, const Ruling& ruling);

} // namespace senet
