// What ICU knows of a language from its tag.
#pragma once

#include "kiosk/exhibit/language.hpp"

#include <string>
#include <string_view>

namespace senet::reading {

/// Plural forms are checked for the numbers from 0 to this.
inline constexpr int largest_ordinary_number = 200;

/// A tag as it is properly spelt: `es_mx` gives `es-MX`. Only the case and the separators change.
std::string canonical_tag(std::string_view tag);

/// CLDR's rule. For a language that it lacks, every number is `other`.
PluralRule plural_rule(const std::string& tag);

/// Whether Windows-1252 has the letters that this language is written with.
bool is_western(const std::string& tag);

} // namespace senet::reading
