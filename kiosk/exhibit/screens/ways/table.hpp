// The comparison of the rule sets, as a table or, where that has no room, a point at a time.
#pragma once

#include "kiosk/exhibit/ui/layout/pages.hpp"

namespace senet {

/// The button of the `suggested` way is gold. It may be null.
Pages comparison_pages(const Lesson* suggested);

/// The whole comparison, for reading aloud.
std::vector<Phrase> comparison_in_words(const Words& words);

} // namespace senet
