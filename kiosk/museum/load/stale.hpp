// Marks, and tells of, what was made from a text or picture that has since changed.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/stamps.hpp"

namespace senet::reading {

/// For `Wordings::pictures`. The shipped art is known by its name, since a release may redraw it.
/// Empty if there is no such picture.
std::string fingerprint_of_picture(const Pictures& pictures, const std::string& name);

/// The exhibit must outlive the result.
Wordings wordings_of(const Exhibit& exhibit);

/// Sets `stale` on the exhibit's texts. It warns of each, unless that is only noted.
void mark_stale(Exhibit& exhibit, Problems& problems);

/// A stale translation or description that is still as we shipped it is a note, and fails no check.
bool is_only_noted(const Stamps& stamps, Derived kind, const std::string& tag, const std::string& key);

} // namespace senet::reading
