// The shipped content, built into the program: the catalogue that content is checked against, the fallback
// for a text that it lacks, and what an upgrade brings.
#pragma once

#include "kiosk/exhibit/content/language.hpp"

#include <memory>

namespace senet {

/// Whether the program asks for this key itself, as against a lesson, a card or a format.
bool is_own_key(std::string_view key);

/// The exhibit's own texts in each shipped language.
std::shared_ptr<const std::vector<Language>> shipped_languages();

/// One of those (`es-MX` finds `es`), or null.
const Language* shipped_language(std::string_view tag);

/// The tag of the shipped language that has the same language and script, or an empty string.
std::string shipped_tag_for(const std::string& tag);

/// The build defines these, by their paths: the files of `content`, and those of
/// `kiosk/museum/load/released`.
using BuiltInFiles = std::map<std::string_view, std::string_view>;
const BuiltInFiles& shipped_files();
const BuiltInFiles& released_files();
/// Only `problems.json`.
const BuiltInFiles& problem_files();

} // namespace senet
