#include "kiosk/museum/load/tags.hpp"

#include "kiosk/museum/load/spelling.hpp"

#include <unicode/locid.h>
#include <unicode/plurrule.h>
#include <unicode/ulocdata.h>
#include <unicode/uset.h>

#include <memory>
#include <unicode/locdspnm.h>
#include <unicode/uchar.h>

namespace senet::reading {

std::string canonical_tag(std::string_view tag) {
    std::string small;
    for (const std::string& part : split(lower(tag), "-_ "))
        small += (small.empty() ? "" : "-") + part;
    // ICU would also respell the language (`deu` as `de`), so it is given "und" in the language's place.
    constexpr std::string_view placeholder = "und";
    const std::string language(primary_tag(small));
    const std::string rest = std::string(placeholder) + small.substr(language.size());
    UErrorCode status = U_ZERO_ERROR;
    const auto cased = icu::Locale::forLanguageTag(rest, status).toLanguageTag<std::string>(status);
    return lower(cased) == rest ? language + cased.substr(placeholder.size()) : small;
}

PluralRule plural_rule(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<const icu::PluralRules> rules(icu::PluralRules::forLocale(tag.c_str(), status));
    return [rules](int number) {
        std::string category;
        return rules ? rules->select(number).toUTF8String(category) : "other";
    };
}

std::set<std::string> categories_in_use(const PluralRule& category_of) {
    std::set<std::string> categories;
    for (int number = 0; number <= largest_ordinary_number; ++number)
        categories.insert(category_of(number));
    return categories;
}

bool is_tag(const std::string& tag) {
    constexpr std::size_t longest = 35;
    const std::string_view primary = primary_tag(tag);
    return tag.size() <= longest && primary.size() >= 2 && primary.size() <= 3 &&
           primary.find_first_of("0123456789") == std::string::npos &&
           lower(tag).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

std::string likely_tag(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale(tag.c_str());
    locale.addLikelySubtags(status);
    return locale.toLanguageTag<std::string>(status);
}

std::string own_name_of(const std::string& tag) {
    const icu::Locale locale(tag.c_str());
    const std::unique_ptr<icu::LocaleDisplayNames> names(icu::LocaleDisplayNames::createInstance(locale));
    icu::UnicodeString name;
    names->localeDisplayName(locale, name);
    std::string bytes;
    return name.isEmpty() ? tag : name.replace(0, 1, u_totitle(name.charAt(0))).toUTF8String(bytes);
}

bool is_western(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(tag.c_str(), &status));
    if (U_FAILURE(status) || status == U_USING_DEFAULT_WARNING)
        return true;
    const icu::LocalUSetPointer letters(
        ulocdata_getExemplarSet(data.getAlias(), nullptr, 0, ULOCDATA_ES_STANDARD, &status));
    if (U_FAILURE(status))
        return true;
    for (const UChar32 extra : std::u32string_view(U"œšž"))
        uset_remove(letters.getAlias(), extra);
    uset_removeRange(letters.getAlias(), 0, 0xFF);
    uset_removeAllStrings(letters.getAlias());
    return uset_isEmpty(letters.getAlias()) != 0;
}

} // namespace senet::reading
