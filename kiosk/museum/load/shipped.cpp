#include "kiosk/museum/load/shipped.hpp"

#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

namespace senet {

namespace {

/// All that is needed of the shipped content at every start, from one reading of it.
struct Shipped {
    std::shared_ptr<const std::vector<Language>> own_texts;
    reading::Release release;

    Shipped() {
        std::vector<Language> languages;
        for (const reading::Source& source : reading::shipped_sources()) {
            release.record.merge(record_of(source));
            if (source.kind == reading::Kind::release)
                release.version = attribute_of(source.document->root, "follows");
            if (source.kind != reading::Kind::language)
                continue;
            languages.push_back(language_in(source));
            std::erase_if(languages.back().texts, [](const auto& text) { return !is_own_key(text.first); });
        }
        release.record[reading::schema_entry] =
            reading::fingerprint_of_schema(shipped_files().at(reading::schema_file));
        own_texts = std::make_shared<const std::vector<Language>>(std::move(languages));
    }
};

Shipped& shipped_content() {
    static Shipped read_once;
    return read_once;
}

} // namespace

std::vector<reading::Source> reading::shipped_sources() {
    std::vector<Source> sources;
    for (const auto& [path, bytes] : shipped_files())
        if (path.ends_with(".xml")) {
            sources.push_back(parse_source(bytes, std::string(path), std::nullopt));
            sources.back().path = path;
        }
    return sources;
}

reading::Release reading::present_release() {
    return std::move(shipped_content().release);
}

bool is_own_key(std::string_view key) {
    return !key.starts_with("lesson.") && !key.starts_with("card.") && !key.starts_with("format.");
}

std::shared_ptr<const std::vector<Language>> shipped_languages() {
    return shipped_content().own_texts;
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
