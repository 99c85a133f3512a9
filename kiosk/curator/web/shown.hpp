// Cuts the content down to what a visitor can meet, since the browser edition is public.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <set>

namespace senet::web {

/// Without the words of staff and of print, whatever is not on offer, pictures that nothing shows, and the
/// names of the content's files. Pictures, fonts and recordings still have their paths.
Exhibit shown_part_of(Exhibit exhibit, const std::filesystem::path& assets);

/// Every string in the lessons, cards, formats and rule books: keys, and what is shown as written.
std::set<std::string, std::less<>> strings_in(const Exhibit& exhibit);

bool is_shipped_art(const std::string& name, const std::filesystem::path& assets);

} // namespace senet::web
