// The attract loop's invitations: a gold one in the language now being shown, and a few in others.
// Touching one starts the visit in its language.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// `language` is the index of the one being shown. The gold invitation stands above the others, or below.
Box invitations(const Canvas& canvas, std::size_t language, bool gold_above);

} // namespace senet
