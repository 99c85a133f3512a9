// The eighteen rules as they are shown, on screen and on paper.
#pragma once

#include "kiosk/exhibit/words.hpp"

#include <vector>

namespace senet {

struct RuleEntry {
    int number;
    std::string picture;
    Phrase text;
    /// Our decision where the museum's rules sheet is silent. May be empty.
    Phrase reading;
};

std::vector<RuleEntry> rule_book(const Words& words);

} // namespace senet
