// From the characters of a unit to a text's wording, and what can be told from the words alone.
#pragma once

#include "kiosk/curator/translate/xliff.hpp"

namespace senet::xliff {

/// Stands before and after the id of an inline tag that does not say what it stands for. Like the marks of
/// italics, it is a code point that no text holds.
inline constexpr std::string_view blank_mark = "\xEF\xB7\x92";

/// Makes the unit's source and target into wordings. `original` is the text that was exported, which tells
/// what bare tags stand for. `has_italics` says that `<i>` as text is a tag that a tool has flattened.
void read_wordings(XliffUnit& unit, const std::string& original, bool has_italics);

/// The same for a wording as it is exported and as it comes back untouched.
std::string unit_fingerprint(std::string_view wording);

/// Without spaces, marks and placeholders, which tools rewrite.
std::string letters_of(std::string_view wording);

/// Whether an empty line is in it.
bool has_paragraph_break(std::string_view characters);

/// What stands between two sentences: a space, except beside Chinese or Japanese characters.
std::string_view space_between(std::string_view before, std::string_view after);

/// How likely words are to be the same in another language.
enum class Phrasing { figures, word, name, sentence };
Phrasing phrasing_of(std::string_view wording);

} // namespace senet::xliff
