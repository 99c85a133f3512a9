// Checked content as bytes, which the browser edition reads in place of the XML.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

namespace senet {

std::string pack_exhibit(const Exhibit& exhibit);

/// Nothing if the bytes are cut short, or of another version.
std::optional<Exhibit> unpack_exhibit(std::string_view bytes);

} // namespace senet
