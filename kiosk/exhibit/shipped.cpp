#include "kiosk/exhibit/shipped.hpp"

#include "kiosk/load/documents.hpp"

namespace senet {
namespace {

std::vector<Language> read_shipped() {
    std::vector<Language> languages;
    for (const std::string_view bytes : shipped_language_files()) {
        reading::Problems unheard;
        const reading::Report report{unheard, ""};
        const auto document = reading::parse_xml(bytes, report);
        if (!document)
            continue;
        Language language = reading::read_language(*document, report).value;
        std::erase_if(language.texts, [](const auto& text) { return !is_own_key(text.first); });
        languages.push_back(std::move(language));
    }
    return languages;
}

} // namespace

bool is_own_key(std::string_view key) {
    return !key.starts_with("lesson.") && !key.starts_with("card.") && !key.starts_with("format.");
}

const Language* shipped_language(std::string_view tag) {
    static const std::vector<Language> languages = read_shipped();
    return find_language(languages, tag);
}

} // namespace senet
