// What `check` and `import` say of content that is no problem, but is worth knowing.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

namespace senet {

/// Such as `the card "Queen Nefertari"`.
std::string described(const Change& change);

/// On standard output: the shipped texts that the museum's changes have outdated, and what an upgrade would
/// add. `folder` is the content's as the user knows it.
void print_notes(const Exhibit& exhibit, const std::filesystem::path& folder);

} // namespace senet
