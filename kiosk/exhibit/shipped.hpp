// The exhibit's own texts as they were when the program was built: the catalogue that content is
// checked against, and the fallback for content that is older than the program.
#pragma once

#include "kiosk/exhibit/language.hpp"

#include <string_view>
#include <vector>

namespace senet {

/// The language whose own texts are the catalogue, and the last fallback.
inline constexpr std::string_view catalogue_tag = "en";

/// Whether the program asks for this key itself, as against a lesson, a card or a format.
bool is_own_key(std::string_view key);

/// The own texts shipped for that language (`es-MX` finds `es`), or null.
const Language* shipped_language(std::string_view tag);

/// The bytes of each shipped language file. The build writes its definition.
std::vector<std::string_view> shipped_language_files();

} // namespace senet
