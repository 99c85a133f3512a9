// Paragraphs and italics, as a loaded text holds them. Italics stand between two code points that Unicode
// keeps for a program's own use, so no character of a text is ever taken for markup.
#pragma once

#include <string>
#include <string_view>

namespace senet::markup {

inline constexpr std::string_view italic_on = "\xEF\xB7\x90";
inline constexpr std::string_view italic_off = "\xEF\xB7\x91";
inline constexpr std::string_view new_paragraph = "\n\n";

inline bool has_italics(std::string_view text) {
    return text.find(italic_on) != std::string_view::npos;
}

/// With each mark of italics replaced, by default with nothing.
std::string with_marks_as(std::string_view text, std::string_view on = {}, std::string_view off = {});

/// The part of `text` from `start` to `end`, still in italics if it starts within them.
std::string part_of(std::string_view text, std::size_t start, std::size_t end);

/// As a language file writes it, with `<p>`, `<i>` and entities.
std::string as_xml(std::string_view text);

/// With `&`, `<`, `>` and, for an attribute, `"` as entities.
std::string escaped(std::string_view text, bool in_attribute = false);

} // namespace senet::markup
