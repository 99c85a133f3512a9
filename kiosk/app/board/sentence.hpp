// The one sentence under a board.
#pragma once

#include "kiosk/ui/layout/box.hpp"

#include <string_view>
#include <vector>

namespace senet {

/// The few longest texts whose keys start with one of `families`, with wide values in their placeholders.
std::vector<Phrase> longest_texts(const Canvas& canvas, const std::vector<std::string_view>& families);

/// A text with wide, but possible, values in its placeholders.
Phrase sample_of(const Words& words, std::string_view key);

/// In a box with room for the `others` too, so that the board stays still as sentences come and go.
Box sentence(Phrase phrase, const std::vector<Phrase>& others, bool lit = true);

} // namespace senet
