// How the staff screen words the editions of the content, and what a release has waiting.
#pragma once

#include "kiosk/exhibit/screens/staff/page.hpp"

namespace senet {

/// Each edition's date and changes, beside a button `edition:NUMBER` unless it is the one on show.
Boxes edition_rows(const Canvas& canvas, const std::vector<Edition>& editions, std::optional<int> asked);

/// A line for each kind of thing that is new and not yet taken.
std::vector<std::string> waiting_lines(const Words& words);

} // namespace senet
