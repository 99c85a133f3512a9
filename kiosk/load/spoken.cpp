#include "kiosk/load/spoken.hpp"

#include "kiosk/load/encoding.hpp"
#include "kiosk/load/shipped.hpp"
#include "kiosk/load/spelling.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <set>
#include <string>

namespace senet::reading {
namespace {

/// A shorter text may rightly be said in quite other words, as "3 / 5" is.
constexpr std::size_t least_words_compared = 8;

/// Keys are not compared, since a text may have been copied to make a new one.
bool is_left_behind(const Text& text, const std::string& tag) {
    bool is_shipped = false;
    for (const Language& language : shipped_spoken_texts())
        for (const auto& [key, shipped] : language.texts) {
            if (shipped.spoken != text.spoken)
                continue;
            if (shipped.forms == text.forms && primary_tag(language.tag) == primary_tag(tag))
                return false;
            is_shipped = true;
        }
    return is_shipped && folded(text.spoken) != folded(text.forms.at("other"));
}

/// Without case, punctuation or the vowel marks that a spoken form may add.
std::set<std::string> words_of(const std::string& text) {
    const auto letters = icu::UnicodeString::fromUTF8(folded(text));
    icu::UnicodeString kept;
    for (int i = 0; i < letters.length(); i = letters.moveIndex32(i, 1))
        if (u_isalnum(letters.char32At(i)) || u_isUWhiteSpace(letters.char32At(i)))
            kept.append(letters.char32At(i));
    std::string bytes;
    const auto words = split(kept.toUTF8String(bytes), " \n");
    return {words.begin(), words.end()};
}

/// Whether most of the longer one's words are not in the other, or the spoken form has a figure of its own.
bool says_something_else(const Text& text) {
    const auto shown = words_of(text.forms.at("other"));
    const auto spoken = words_of(text.spoken);
    const std::size_t longer = std::max(shown.size(), spoken.size());
    const auto is_shown = [&](const std::string& word) { return shown.contains(word); };
    const auto is_figure = [](const std::string& word) {
        return word.find_first_not_of("0123456789") == std::string::npos;
    };
    const auto is_new_figure = [&](const std::string& word) { return is_figure(word) && !is_shown(word); };
    const auto is_unsaid_figure = [&](const std::string& word) {
        return is_figure(word) && !spoken.contains(word);
    };
    return std::min(shown.size(), spoken.size()) >= least_words_compared &&
           (2 * static_cast<std::size_t>(std::ranges::count_if(spoken, is_shown)) < longer ||
            (std::ranges::any_of(spoken, is_new_figure) && std::ranges::any_of(shown, is_unsaid_figure)));
}

} // namespace

void check_spoken_forms(Language& language, Problems& problems) {
    const Report report{problems, language.file};
    for (auto& [key, text] : language.texts) {
        if (text.spoken.empty())
            continue;
        if (is_left_behind(text, language.tag)) {
            text.spoken.clear();
            report.warning(text.line, cited(key) +
                                          " is read aloud as it is shown, because its spoken=\"...\" was "
                                          "written for the shipped text; remove that, or rewrite it");
        } else if (says_something_else(text)) {
            report.warning(text.line, cited(key) +
                                          " is read aloud from spoken=\"...\", which says something else; "
                                          "if the text was edited, remove that, or rewrite it");
        }
    }
}

} // namespace senet::reading
