#include "kiosk/exhibit/content/language.hpp"

#include <algorithm>

namespace senet {
namespace {

/// In small letters and with hyphens, so that `es_MX` equals `es-mx`.
std::string comparable(std::string_view tag) {
    std::string result(tag);
    std::transform(result.begin(), result.end(), result.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z'   ? static_cast<char>(letter - 'A' + 'a')
               : letter == '_' || letter == ' ' ? '-'
                                                : letter;
    });
    return result;
}

} // namespace

const Text* text_in(const Language* language, std::string_view key) {
    if (language == nullptr)
        return nullptr;
    const auto found = language->texts.find(key);
    return found == language->texts.end() ? nullptr : &found->second;
}

Text copy_of_text(const Language& language, std::string_view key) {
    for (const auto* texts : {&language.texts, &language.blank_texts})
        if (const auto found = texts->find(key); found != texts->end())
            return found->second;
    return {};
}

const Language* language_with(const std::vector<Language>& languages, std::string_view key) {
    const Language* translated = nullptr;
    for (const Language& language : languages)
        if (const auto text = language.texts.find(key); text != language.texts.end()) {
            if (!text->second.stamps.contains(Derived::translation))
                return &language;
            translated = translated != nullptr ? translated : &language;
        }
    return translated;
}

std::string_view primary_tag(std::string_view tag) {
    return tag.substr(0, tag.find('-'));
}

const Language* find_language(const std::vector<Language>& languages, std::string_view tag) {
    const std::string wanted = comparable(tag);
    const std::string_view primary = primary_tag(wanted);
    const Language* related = nullptr;
    for (const Language& language : languages) {
        if (comparable(language.tag) == wanted)
            return &language;
        if (language.tag == primary || (!related && primary_tag(language.tag) == primary))
            related = &language;
    }
    return related;
}

} // namespace senet
