#include "kiosk/curator/translate/target_language.hpp"

#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>

namespace senet {
namespace {

using namespace reading;

/// `zh-TW` gives `zh-Hant`, and `es-MX` gives `es-Latn`.
std::string with_script_only(const std::string& tag) {
    const std::vector<std::string> parts = split(likely_tag(tag), "-");
    return parts.size() > 1 ? parts[0] + '-' + parts[1] : tag;
}

/// Tools add or drop a region: they send de back as de-DE, ar as ar-SA, and zh-Hans as zh-CN.
std::vector<std::string_view> languages_that_fit(const Exhibit& exhibit, const Xliff& file) {
    const std::string& tag = file.target_language;
    if (!file.exported_for.empty() && with_script_only(file.exported_for) == with_script_only(tag))
        return {file.exported_for};
    if (std::ranges::count(exhibit.languages, tag, &Language::tag) > 0)
        return {tag};
    // British English that is made from English is a language of its own.
    const bool is_adaptation = with_script_only(file.source_language) == with_script_only(tag);
    for (const auto reduced : {&likely_tag, &with_script_only}) {
        std::vector<std::string_view> fitting;
        for (const Language& language : exhibit.languages)
            if (reduced(language.tag) == reduced(tag) &&
                !(is_adaptation && likely_tag(language.tag) == likely_tag(file.source_language)))
                fitting.emplace_back(language.tag);
        if (!fitting.empty())
            return fitting;
    }
    return {tag};
}

} // namespace

std::string target_language(const Exhibit& exhibit, const Xliff& file, const std::string& given,
                            const Report& report) {
    const std::string& named = file.target_language.empty() ? file.exported_for : file.target_language;
    std::string tag = given.empty() ? named : canonical_tag(given);
    if (tag.empty()) {
        report.error(0, because("target-unstated"));
        return {};
    }
    if (!is_tag(tag)) {
        report.error(0, because("target-unknown", tag));
        return {};
    }
    if (!named.empty() && primary_tag(named) != primary_tag(tag)) {
        report.error(0, because("target-differs", named, tag));
        return {};
    }
    if (!given.empty() || file.target_language.empty())
        return tag;
    const std::vector<std::string_view> fitting = languages_that_fit(exhibit, file);
    if (fitting.size() > 1) {
        report.error(0, because("target-ambiguous", tag, fitting));
        return {};
    }
    std::string found(fitting.front());
    if (found != tag)
        report.warning(0, because("target-taken-as", tag, found));
    return found;
}

} // namespace senet
