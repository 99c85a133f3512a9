// The shipped texts, built into the program: the catalogue that content is checked against, and the
// fallback for content that is older than the program.
#pragma once

#include "kiosk/exhibit/language.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace senet {

/// Whether the program asks for this key itself, as against a lesson, a card or a format.
bool is_own_key(std::string_view key);

/// The exhibit's own texts in each shipped language.
std::shared_ptr<const std::vector<Language>> shipped_languages();

/// One of those (`es-MX` finds `es`), or null.
const Language* shipped_language(std::string_view tag);

/// Whether this release or an earlier one shipped a text with this key.
bool was_shipped(std::string_view key);

/// Whether this release ships that wording under the key or, for English, an earlier one did.
bool is_shipped_wording(const std::string& tag, const std::string& key, const Text& text);

/// The texts that this release or an earlier one shipped with a spoken form. A tag may repeat.
const std::vector<Language>& shipped_spoken_texts();

// The build defines these as the bytes of content/languages/*.xml and of the files in kiosk/load/released.
std::vector<std::string_view> shipped_language_files();
std::vector<std::string_view> released_spoken_files();
/// A line for each released text: its key, and the fingerprint of its English.
std::vector<std::string_view> released_key_files();

} // namespace senet
