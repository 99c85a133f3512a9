// Finds where a text may be broken, by ICU's rules and dictionaries.
#pragma once

#include "kiosk/exhibit/ui/text.hpp"

namespace senet {

/// `advances` holds each character's width in ems, at the index of its first byte. The text is valid UTF-8.
std::vector<Segment> segments_of(const std::string& text, const std::string& language,
                                 const std::vector<float>& advances);

} // namespace senet
