// The names in a ZIP file. Windows Explorer writes them in the computer's own code page, and does not say
// which that is.
#pragma once

#include <zip.h>

#include <string>
#include <vector>

namespace senet::studio {

/// In UTF-8, by index. Unmarked names are read in the code page that gives the most of the names that
/// the ZIP's XML files ask for.
std::vector<std::string> names_in(zip_t* zip);

} // namespace senet::studio
