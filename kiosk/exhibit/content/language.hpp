// One language's texts.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

/// What is made from a text or a picture, and so can outlive it.
enum class Derived : std::uint8_t { translation, spoken, recording, description };

inline constexpr std::array all_derived{Derived::translation, Derived::spoken, Derived::recording,
                                        Derived::description};

template <typename Value>
struct ByDerived {
    std::array<Value, all_derived.size()> all{};

    constexpr Value& operator[](Derived kind) { return all[static_cast<std::size_t>(kind)]; }
    constexpr const Value& operator[](Derived kind) const { return all[static_cast<std::size_t>(kind)]; }
};

/// The fingerprints of a source and of what was made from it, as load/stamps.hpp makes them.
struct Stamp {
    std::string source;
    std::string made;
    /// For a translation: the language of its source.
    std::string language;

    bool empty() const { return source.empty(); }
    bool operator==(const Stamp&) const = default;
};

struct Text {
    /// The wording by plural category (`zero`, `one`, `two`, `few`, `many`, `other`). A text that does
    /// not vary has only `other`. Paragraphs and italics are as markup.hpp says.
    std::map<std::string, std::string, std::less<>> forms;
    /// The file has no `other`, and the last form stands in for it.
    bool lacks_other = false;
    /// What to say aloud, if not the wording.
    std::string spoken;
    /// The curator's recording of it, if there is one.
    std::filesystem::path recording;
    int line = 0;
    std::map<Derived, Stamp> stamps;
    /// Its source has changed since. A stale translation is still shown, but nothing else that is stale is
    /// heard.
    ByDerived<bool> stale;

    Stamp stamp(Derived kind) const { return stamps.contains(kind) ? stamps.at(kind) : Stamp{}; }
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
    /// Texts without words. They are never shown, but keep their spoken forms and stamps until they have
    /// words again.
    std::map<std::string, Text, std::less<>> blank_texts;
};

/// Null if there is no such language or text.
const Text* text_in(const Language* language, std::string_view key);
/// Also one of `blank_texts`. An empty text if there is none.
Text copy_of_text(const Language& language, std::string_view key);

/// Of the languages that have a text, the one that it was most likely written in. Null if none has it.
const Language* language_with(const std::vector<Language>& languages, std::string_view key);

/// The part of a tag that names the language: `es` of `es-MX`.
std::string_view primary_tag(std::string_view tag);

/// The language with that tag, in any case; else one that differs only by region; else null.
const Language* find_language(const std::vector<Language>& languages, std::string_view tag);

} // namespace senet
