#include "kiosk/paint/line_breaks.hpp"

#include <glib.h>
#include <unicode/ubrk.h>

namespace senet {
namespace {

/// The byte offsets after each line break opportunity, or after each letter with its marks.
std::vector<std::size_t> boundaries(UBreakIteratorType kind, std::string_view text,
                                    const std::string& language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer utf8(
        utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
    const icu::LocalUBreakIteratorPointer breaker(ubrk_open(kind, language.c_str(), nullptr, 0, &status));
    ubrk_setUText(breaker.getAlias(), utf8.getAlias(), &status);
    if (U_FAILURE(status))
        return {text.size()};
    std::vector<std::size_t> ends;
    for (int end = ubrk_next(breaker.getAlias()); end != UBRK_DONE; end = ubrk_next(breaker.getAlias()))
        ends.push_back(end);
    return ends;
}

/// Unicode lets a line end between any two Korean syllables, but readers expect it at spaces.
bool splits_korean_word(const std::string& text, std::size_t at) {
    const gunichar before = g_utf8_get_char(g_utf8_prev_char(text.data() + at));
    const gunichar after = g_utf8_get_char(text.data() + at);
    return at < text.size() && g_unichar_isspace(before) == FALSE &&
           (g_unichar_get_script(before) == G_UNICODE_SCRIPT_HANGUL ||
            g_unichar_get_script(after) == G_UNICODE_SCRIPT_HANGUL);
}

} // namespace

std::vector<std::size_t> line_ends_of(const std::string& text, const std::string& language) {
    std::vector<std::size_t> ends = boundaries(UBRK_LINE, text, language);
    std::erase_if(ends, [&](std::size_t end) { return splits_korean_word(text, end); });
    return ends;
}

std::vector<std::size_t> letter_ends_of(std::string_view text, std::size_t from, std::size_t to,
                                        const std::string& language) {
    std::vector<std::size_t> ends = boundaries(UBRK_CHARACTER, text.substr(from, to - from), language);
    for (std::size_t& end : ends)
        end += from;
    return ends;
}

} // namespace senet
