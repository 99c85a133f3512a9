// One language's texts.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

struct Text {
    /// The wording by plural category (`zero`, `one`, `two`, `few`, `many`, `other`). A text that does
    /// not vary has only `other`. Paragraphs and italics are as markup.hpp says.
    std::map<std::string, std::string, std::less<>> forms;
    /// What to say aloud, if not the wording.
    std::string spoken;
    /// The curator's recording of it, if there is one.
    std::filesystem::path recording;
    int line = 0;
    /// For a translation: a record of what it was translated from, as load/stale.hpp makes it. May be empty.
    std::string stamp;
    /// The default language's text has changed since.
    bool stale = false;
};

/// Gives the plural category of a whole number, such as `few`.
using PluralRule = std::function<std::string(int)>;

/// The language whose shipped texts are the catalogue of the exhibit's own texts, and the last fallback.
inline constexpr std::string_view catalogue_tag = "en";

struct Language {
    std::string tag;
    /// Its name for itself.
    std::string name;
    bool right_to_left = false;
    /// A font family, or empty for the exhibit's own.
    std::string font;
    /// An espeak-ng voice.
    std::string voice;
    std::map<std::string, Text, std::less<>> texts;
    PluralRule plural_category = [](int) { return "other"; };
    /// Its file, for messages.
    std::string file;
    int line = 0;
    /// What places it among the others.
    int order = 0;
};

/// The part of a tag that names the language: `es` of `es-MX`.
std::string_view primary_tag(std::string_view tag);

/// The language with that tag, in any case; else one that differs only by region; else null.
const Language* find_language(const std::vector<Language>& languages, std::string_view tag);

} // namespace senet
