#include "kiosk/curator/print/figures.hpp"

#include <unicode/datefmt.h>
#include <unicode/numberformatter.h>
#include <unicode/timezone.h>

#include <memory>

namespace senet {
namespace {

icu::Locale locale_of(const std::string& language) {
    return {((language == "en" ? "en-GB" : language) + "@calendar=gregorian;numbers=latn").c_str()};
}

} // namespace

std::string number_in(const std::string& language, std::int64_t number) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    return icu::number::NumberFormatter::withLocale(locale_of(language))
        .formatInt(number, status)
        .toString(status)
        .toUTF8String(text);
}

std::string date_in(const std::string& language, std::chrono::sys_days day, const char* skeleton) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::DateFormat> format(
        icu::DateFormat::createInstanceForSkeleton(skeleton, locale_of(language), status));
    format->setTimeZone(*icu::TimeZone::getGMT());
    icu::UnicodeString written;
    std::string text;
    return format->format(std::chrono::duration<double, std::milli>(day.time_since_epoch()).count(), written)
        .toUTF8String(text);
}

} // namespace senet
