// What ICU knows of a language from its tag.
#pragma once

#include "kiosk/exhibit/content/language.hpp"

#include <set>
#include <string>
#include <string_view>

namespace senet::reading {

/// Plural forms are checked for the numbers from 0 to this.
inline constexpr int largest_ordinary_number = 200;

/// A tag as it is properly spelt: `es_mx` gives `es-MX`. Only the case and the separators change.
std::string canonical_tag(std::string_view tag);

/// CLDR's rule. For a language that it lacks, every number is `other`.
PluralRule plural_rule(const std::string& tag);

/// The plural categories that the numbers which an exhibit shows fall into.
std::set<std::string> categories_in_use(const PluralRule& category_of);

/// Whether it has the form of a language tag.
bool is_tag(const std::string& tag);

/// With its likeliest script and region: `de` and `de-DE` both give `de-Latn-DE`.
std::string likely_tag(const std::string& tag);

/// The language's name for itself, or the tag if ICU does not know it.
std::string own_name_of(const std::string& tag);

/// Whether Windows-1252 has the letters that this language is written with.
bool is_western(const std::string& tag);

} // namespace senet::reading
