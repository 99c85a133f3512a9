#include "kiosk/museum/load/stale.hpp"

namespace senet::reading {
namespace {

void warn_of_stale(const Stamps& stamps, Derived kind, const Language& language, const std::string& key,
                   Problems& problems) {
    const Text& text = language.texts.at(key);
    const Report report{problems, language.file};
    const std::string_view name = stamp_attributes[kind];
    const std::string stamp = stamp_text(stamps.current(kind, language.tag, key, text));
    switch (kind) {
    case Derived::translation:
        if (text.stamp(kind).source == unknown_source)
            return report.warning(text.line, because("stale-unapproved", key, name, stamp));
        return report.warning(text.line, because("stale-translation", key,
                                                 stamps.source_language(language.tag, key), name, stamp));
    case Derived::spoken:
        return report.warning(text.line, because("stale-spoken", key, name, stamp));
    case Derived::recording:
        return report.warning(text.line, because("stale-recording", key, name, stamp));
    case Derived::description:
        return report.warning(text.line, because("stale-description", key, name, stamp));
    }
}

} // namespace

std::string fingerprint_of_picture(const Pictures& pictures, const std::string& name) {
    if (const File* own = pictures.own_file(name))
        return fingerprint_of_file(own->path);
    const std::string shipped = pictures.proper_name(name);
    return shipped.empty() ? "" : fingerprint_of(shipped);
}

Wordings wordings_of(const Exhibit& exhibit) {
    Wordings wordings{.default_tag = exhibit.fallback_language, .pictures = exhibit.described_pictures};
    for (const Language& language : exhibit.languages)
        wordings.languages.push_back(&language);
    return wordings;
}

void mark_stale(Exhibit& exhibit, Problems& problems) {
    const Stamps stamps(wordings_of(exhibit));
    for (Language& language : exhibit.languages)
        for (auto& [key, text] : language.texts)
            for (const Derived kind : all_derived) {
                text.stale[kind] = stamps.is_stale(kind, language.tag, key);
                if (text.stale[kind] && !is_only_noted(stamps, kind, language.tag, key))
                    warn_of_stale(stamps, kind, language, key, problems);
            }
}

bool is_only_noted(const Stamps& stamps, Derived kind, const std::string& tag, const std::string& key) {
    return (kind == Derived::translation || kind == Derived::description) && stamps.is_as_shipped(tag, key);
}

} // namespace senet::reading
