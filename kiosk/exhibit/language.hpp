// One language's texts.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

struct Text {
    /// The wording by plural category (`zero`, `one`, `two`, `few`, `many`, `other`). A text that does
    /// not vary has only `other`.
    std::map<std::string, std::string, std::less<>> forms;
    /// What to say aloud, if not the wording.
    std::string spoken;
    /// The curator's recording of it, if there is one.
    std::filesystem::path recording;
    int line = 0;
};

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
    /// Its file, for messages.
    std::string file;
    int line = 0;
};

/// A tag as it is properly spelt: `es_mx` gives `es-MX`.
std::string canonical_tag(std::string_view tag);

/// The part of a tag that names the language: `es` of `es-MX`.
std::string_view primary_tag(std::string_view tag);

/// The language with that tag, in any case; else one that differs only by region; else null.
const Language* find_language(const std::vector<Language>& languages, std::string_view tag);

/// The plural category of a whole number in that language.
std::string plural_category(const std::string& tag, int number);

} // namespace senet
