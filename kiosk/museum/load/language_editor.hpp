// Writes texts into a language file, and makes new language files.
#pragma once

#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

namespace senet::reading {

/// A file with no texts yet, for a language that comes after the `others`. The tag must be valid.
std::string new_language_file(const std::string& tag, const std::vector<Language>& others);

/// The wording of a `<text>`, as `Text::forms` would hold it.
decltype(Text::forms) forms_in(const Element& text);

/// Sets each text's wording, spoken form and stamps. One that has none of these is removed. New ones are
/// added in the order given, each after the key that is most like it.
void write_texts(XmlEditor& file, const std::vector<std::pair<std::string, Text>>& texts);

} // namespace senet::reading
