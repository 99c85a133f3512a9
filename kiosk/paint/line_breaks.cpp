#include "kiosk/paint/line_breaks.hpp"

#include <glib.h>
#include <unicode/ubrk.h>

#include <numeric>
#include <string_view>
#include <utility>

namespace senet {
namespace {

/// A word wider than this many ems is also given breaks between its letters, as a last resort.
constexpr float longest_whole_word = 6;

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

struct Segmenter {
    const std::string& text;
    const std::string& language;
    const std::vector<float>& advances;
    std::vector<Segment> segments;

    float width_of(std::size_t from, std::size_t to) const {
        return std::accumulate(advances.data() + from, advances.data() + to, 0.F);
    }

    void add_unbreakable(std::size_t start, std::size_t next) {
        constexpr std::string_view no_break_space = "\u00A0";
        constexpr std::string_view soft_hyphen = "\u00AD";
        const std::string_view whole = std::string_view(text).substr(0, next);
        const std::size_t last = whole.find_last_not_of(" \t\r\n");
        std::size_t end = last == std::string_view::npos || last < start ? start : last + 1;
        Break after = next == text.size() || whole.ends_with('\n') ? Break::forced : Break::usual;
        if (after == Break::usual && whole.ends_with(soft_hyphen)) {
            after = Break::hyphen;
            end -= soft_hyphen.size();
        }
        for (auto joint = whole.find(no_break_space, start); joint < end;
             joint = whole.find(no_break_space, start)) {
            add_word(start, joint, joint + no_break_space.size(), Break::no_break_space);
            start = joint + no_break_space.size();
        }
        add_word(start, end, next, after);
    }

    void add_word(std::size_t start, std::size_t end, std::size_t next, Break after) {
        if (width_of(start, end) > longest_whole_word) {
            const std::size_t first = start;
            for (const std::size_t letter :
                 boundaries(UBRK_CHARACTER, std::string_view(text).substr(first, end - first), language))
                if (const std::size_t cut = first + letter; cut < end) {
                    segments.push_back({cut, cut, width_of(start, cut), 0, Break::inside_word});
                    start = cut;
                }
        }
        segments.push_back({end, next, width_of(start, end), width_of(end, next), after});
    }
};

} // namespace

std::vector<Segment> segments_of(const std::string& text, const std::string& language,
                                 const std::vector<float>& advances) {
    Segmenter segmenter{text, language, advances};
    std::size_t start = 0;
    for (const std::size_t next : boundaries(UBRK_LINE, text, language))
        if (!splits_korean_word(text, next))
            segmenter.add_unbreakable(std::exchange(start, next), next);
    return std::move(segmenter.segments);
}

} // namespace senet
