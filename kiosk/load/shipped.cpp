#include "kiosk/load/shipped.hpp"

#include "kiosk/load/documents.hpp"
#include "kiosk/load/stale.hpp"

#include <set>
#include <sstream>
#include <string>
#include <unordered_set>

namespace senet {
namespace {

std::vector<Language> read_languages(const std::vector<std::string_view>& files) {
    std::vector<Language> languages;
    for (const std::string_view bytes : files) {
        reading::Problems ignored;
        const reading::Report report{ignored, ""};
        if (const auto document = reading::parse_xml(bytes, report))
            languages.push_back(reading::read_language(*document, report).value);
    }
    return languages;
}

struct Shipped {
    std::shared_ptr<const std::vector<Language>> own_texts;
    std::vector<Language> spoken_texts = read_languages(released_spoken_files());
    std::set<std::string, std::less<>> keys;
    /// Each is a tag, a key and the fingerprint of a text that was shipped under them.
    std::unordered_set<std::string> wordings;

    Shipped() {
        for (const std::string_view file : released_key_files()) {
            std::istringstream lines{std::string(file)};
            for (std::string key, fingerprint; lines >> key >> fingerprint;) {
                wordings.insert(std::string(catalogue_tag).append(key).append(fingerprint));
                keys.insert(key);
            }
        }
        std::vector<Language> languages = read_languages(shipped_language_files());
        for (Language& language : languages) {
            Language& spoken = spoken_texts.emplace_back(Language{.tag = language.tag});
            for (const auto& [key, text] : language.texts) {
                keys.insert(key);
                wordings.insert(language.tag + key + reading::fingerprint_of(text));
                if (!text.spoken.empty())
                    spoken.texts.emplace(key, text);
            }
            std::erase_if(language.texts, [](const auto& text) { return !is_own_key(text.first); });
        }
        own_texts = std::make_shared<const std::vector<Language>>(std::move(languages));
    }
};

const Shipped& shipped() {
    static const Shipped read_once;
    return read_once;
}

} // namespace

bool is_own_key(std::string_view key) {
    return !key.starts_with("lesson.") && !key.starts_with("card.") && !key.starts_with("format.");
}

std::shared_ptr<const std::vector<Language>> shipped_languages() {
    return shipped().own_texts;
}

const Language* shipped_language(std::string_view tag) {
    return find_language(*shipped().own_texts, tag);
}

bool was_shipped(std::string_view key) {
    return shipped().keys.contains(key);
}

bool is_shipped_wording(const std::string& tag, const std::string& key, const Text& text) {
    return shipped().wordings.contains(tag + key + reading::fingerprint_of(text));
}

const std::vector<Language>& shipped_spoken_texts() {
    return shipped().spoken_texts;
}

} // namespace senet
