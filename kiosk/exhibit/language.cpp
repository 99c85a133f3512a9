#include "kiosk/exhibit/language.hpp"

#include "kiosk/load/spelling.hpp"

#include <unicode/upluralrules.h>

#include <array>
#include <cctype>
#include <memory>

namespace senet {

std::string canonical_tag(std::string_view tag) {
    std::string canonical;
    for (std::string& part : reading::split(reading::lower(tag), "-_ ")) {
        // A region is written in capitals, and a script with one.
        const std::size_t capitals = canonical.empty() ? 0 : part.size() == 2 ? 2 : part.size() == 4 ? 1 : 0;
        for (std::size_t i = 0; i < capitals; ++i)
            part[i] = static_cast<char>(std::toupper(static_cast<unsigned char>(part[i])));
        canonical += (canonical.empty() ? "" : "-") + part;
    }
    return canonical;
}

std::string_view primary_tag(std::string_view tag) {
    return tag.substr(0, tag.find('-'));
}

const Language* find_language(const std::vector<Language>& languages, std::string_view tag) {
    const std::string wanted = canonical_tag(tag);
    const Language* kin = nullptr;
    for (const Language& language : languages) {
        if (language.tag == wanted)
            return &language;
        if (language.tag == primary_tag(wanted) || (!kin && primary_tag(language.tag) == primary_tag(wanted)))
            kin = &language;
    }
    return kin;
}

std::string plural_category(const std::string& tag, int number) {
    using Rules = std::unique_ptr<UPluralRules, void (*)(UPluralRules*)>;
    thread_local std::map<std::string, Rules> cache;
    UErrorCode status = U_ZERO_ERROR;
    auto rules = cache.find(tag);
    if (rules == cache.end())
        rules = cache.emplace(tag, Rules{uplrules_open(tag.c_str(), &status), uplrules_close}).first;
    if (!rules->second)
        return "other";
    std::array<UChar, 8> keyword{};
    const int length = uplrules_select(rules->second.get(), number, keyword.data(), keyword.size(), &status);
    return U_SUCCESS(status) ? std::string(keyword.begin(), keyword.begin() + length) : "other";
}

} // namespace senet
