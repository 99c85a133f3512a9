// The one sentence under a board.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

#include <string_view>
#include <vector>

namespace senet {

/// The keys of the exhibit's own texts that start with one of `families`.
std::vector<std::string> keys_in(const Exhibit& exhibit, const std::vector<std::string_view>& families);

/// A text with wide, but possible, values in its placeholders.
Phrase sample_of(const Words& words, std::string_view key);

/// In a box with room for the `others` too, and for every text of those `families`, so that the board
/// stays still as sentences come and go.
Box sentence(const Canvas& canvas, Phrase phrase, const std::vector<std::string_view>& families,
             const std::vector<Phrase>& others = {}, bool lit = true);

} // namespace senet
