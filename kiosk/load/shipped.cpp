#include "kiosk/load/shipped.hpp"

#include "kiosk/load/documents.hpp"
#include "kiosk/load/sources.hpp"
#include "kiosk/load/tags.hpp"

namespace senet {

const std::vector<reading::Source>& reading::shipped_sources() {
    static const std::vector<Source> sources = [] {
        std::vector<Source> parsed;
        for (const auto& [path, bytes] : shipped_files())
            if (path.ends_with(".xml")) {
                parsed.push_back(parse_source(bytes, std::string(path), std::nullopt));
                parsed.back().path = path;
                parsed.back().name = std::filesystem::path(path).stem();
            }
        return parsed;
    }();
    return sources;
}

bool is_own_key(std::string_view key) {
    return !key.starts_with("lesson.") && !key.starts_with("card.") && !key.starts_with("format.");
}

std::shared_ptr<const std::vector<Language>> shipped_languages() {
    static const auto own_texts = [] {
        std::vector<Language> languages;
        for (const reading::Source& source : reading::shipped_sources())
            if (source.kind == reading::Kind::language) {
                languages.push_back(reading::language_in(source));
                std::erase_if(languages.back().texts,
                              [](const auto& text) { return !is_own_key(text.first); });
            }
        return std::make_shared<const std::vector<Language>>(std::move(languages));
    }();
    return own_texts;
}

const Language* shipped_language(std::string_view tag) {
    return find_language(*shipped_languages(), tag);
}

std::string shipped_tag_for(const std::string& tag) {
    const auto without_region = [](const std::string& given) {
        const std::string likely = reading::likely_tag(given);
        return likely.substr(0, likely.find('-', likely.find('-') + 1));
    };
    const Language* related = shipped_language(tag);
    return related != nullptr && (related->tag == tag || without_region(related->tag) == without_region(tag))
               ? related->tag
               : "";
}

} // namespace senet
