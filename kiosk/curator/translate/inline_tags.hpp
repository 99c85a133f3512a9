// Flattens the inline tags and segments of a unit's source and target.
#pragma once

#include "kiosk/curator/translate/nodes.hpp"
#include "kiosk/curator/translate/xliff.hpp"

#include <map>

namespace senet::xliff {

/// What inline tags stand for, by their ids. A closing tag's id starts with `/`.
using Codes = std::map<std::string, std::string>;

/// Trados describes its tags in the header of each `<file>`.
Codes codes_in_header(const xmlNode* file);

/// Sets the unit's source and target, and what its segments tell.
void read_words(const xmlNode* node, const Codes& header, XliffUnit& unit);

} // namespace senet::xliff
