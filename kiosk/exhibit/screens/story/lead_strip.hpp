// The strip of who was ahead, from the first throw to the last.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// Move `ply` of the record is framed and named.
Box lead_strip(const Canvas& canvas, const Match& match, const ai::Story& story, std::size_t ply);

/// The same for a phone, where the move is not named.
Box small_lead_strip(const Canvas& canvas, const Match& match, const ai::Story& story, std::size_t ply);

} // namespace senet
