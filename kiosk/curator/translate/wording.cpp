#include "kiosk/curator/translate/wording.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/placeholder_check.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stamps.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <map>

namespace senet::xliff {
namespace {

using namespace reading;

/// The pieces between each `separator`, with the empty ones.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    pieces.push_back(text);
    return pieces;
}

using Meanings = std::map<std::string, std::string, std::less<>>;

std::string with_blanks_as(std::string_view characters, const Meanings& meanings) {
    std::string text;
    bool is_id = false;
    for (const std::string_view piece : pieces_of(characters, blank_mark)) {
        if (!is_id)
            text += piece;
        else if (const auto meaning = meanings.find(piece); meaning != meanings.end())
            text += meaning->second;
        is_id = !is_id;
    }
    return text;
}

std::string without_placeholders(std::string_view wording) {
    std::string text;
    std::size_t from = 0;
    for (auto found = next_placeholder(wording); found; found = next_placeholder(wording, from)) {
        text += wording.substr(from, found->start - from);
        from = found->end;
    }
    return text.append(wording.substr(from));
}

/// Each bare tag of `source` stands for the placeholder or mark that `original` has after the same letters.
Meanings meanings_of_blanks(const std::string& source, std::string_view original) {
    const NameSet spelt = placeholders_in(source);
    std::multimap<std::string, std::string> lacking;
    for (std::size_t at = 0; at < original.size(); ++at) {
        const std::string_view rest = original.substr(at);
        const auto found = rest.starts_with('{') ? next_placeholder(rest) : std::nullopt;
        if (found && found->start == 0 && !spelt.contains(found->name))
            lacking.emplace(letters_of(original.substr(0, at)), rest.substr(0, found->end));
        for (const std::string_view mark : {markup::italic_on, markup::italic_off})
            if (rest.starts_with(mark) && !markup::has_italics(source))
                lacking.emplace(letters_of(original.substr(0, at)), mark);
    }
    Meanings meanings;
    std::string letters;
    const auto pieces = pieces_of(source, blank_mark);
    for (std::size_t index = 1; index < pieces.size(); index += 2) {
        letters += letters_of(pieces[index - 1]);
        if (const auto first = lacking.lower_bound(letters);
            first != lacking.end() && first->first == letters) {
            meanings.emplace(pieces[index], first->second);
            lacking.erase(first);
        }
    }
    return meanings;
}

std::vector<std::string> paragraphs_of(std::string_view characters, bool each_line) {
    std::vector<std::string> paragraphs{""};
    for (const std::string_view line : pieces_of(characters, "\n")) {
        paragraphs.back().append(line).append(" ");
        if (each_line || collapsed(markup::with_marks_as(line)).empty())
            paragraphs.emplace_back();
    }
    return paragraphs;
}

/// As a language file would give it back: each paragraph has its own pairs of marks, with words in them.
std::string tidied(const std::vector<std::string>& paragraphs) {
    std::string wording;
    bool italic = false;
    for (const std::string& paragraph : paragraphs) {
        std::string text;
        bool is_open = false;
        for (std::string_view rest = paragraph; !rest.empty();) {
            if (rest.starts_with(markup::italic_on) || rest.starts_with(markup::italic_off)) {
                italic = rest.starts_with(markup::italic_on);
                rest.remove_prefix(markup::italic_on.size());
                if (is_open && !italic) {
                    text.insert(text.find_last_not_of(" \t") + 1, markup::italic_off);
                    is_open = false;
                }
                continue;
            }
            if (italic && !is_open && rest.front() != ' ' && rest.front() != '\t') {
                text += markup::italic_on;
                is_open = true;
            }
            text += rest.front();
            rest.remove_prefix(1);
        }
        text = collapsed(text).append(is_open ? markup::italic_off : "");
        if (!collapsed(markup::with_marks_as(text)).empty())
            wording.append(wording.empty() ? "" : markup::new_paragraph).append(text);
    }
    return wording;
}

std::string with_tags_as_marks(std::string_view text) {
    return replace_all(replace_all(text, "<i>", markup::italic_on), "</i>", markup::italic_off);
}

icu::UnicodeString plain_characters(std::string_view text) {
    return icu::UnicodeString::fromUTF8(markup::with_marks_as(with_blanks_as(text, {})));
}

} // namespace

void read_wordings(XliffUnit& unit, const std::string& original, bool has_italics) {
    const Meanings meanings = meanings_of_blanks(unit.source, original);
    const std::size_t paragraphs = pieces_of(original, markup::new_paragraph).size();
    for (std::string* text : {&unit.source, &unit.target}) {
        std::string characters = with_blanks_as(*text, meanings);
        if (has_italics)
            characters = with_tags_as_marks(characters);
        *text = tidied(paragraphs_of(characters, false));
        // A translator who presses Enter once for each of the source's paragraphs means paragraphs.
        if (unit.keeps_spaces && paragraphs > 1 && !has_paragraph_break(*text))
            if (std::string lines = tidied(paragraphs_of(characters, true));
                pieces_of(lines, markup::new_paragraph).size() == paragraphs)
                *text = std::move(lines);
    }
}

std::string unit_fingerprint(std::string_view wording) {
    return fingerprint_of(tidied(paragraphs_of(with_tags_as_marks(wording), false)));
}

std::string letters_of(std::string_view wording) {
    std::string letters =
        without_placeholders(markup::with_marks_as(with_tags_as_marks(with_blanks_as(wording, {}))));
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return letters;
}

bool has_paragraph_break(std::string_view characters) {
    std::string packed(characters);
    std::erase_if(packed, [](char letter) { return letter == ' ' || letter == '\t'; });
    return packed.find(markup::new_paragraph) != packed.npos;
}

std::string_view space_between(std::string_view before, std::string_view after) {
    const auto is_wide = [](UChar32 code) {
        const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
        return (width == U_EA_WIDE || width == U_EA_FULLWIDTH) &&
               ublock_getCode(code) != UBLOCK_HANGUL_SYLLABLES;
    };
    const icu::UnicodeString first = plain_characters(before);
    return is_wide(first.char32At(first.length() - 1)) || is_wide(plain_characters(after).char32At(0)) ? ""
                                                                                                       : " ";
}

Phrasing phrasing_of(std::string_view wording) {
    const icu::UnicodeString text = plain_characters(without_placeholders(wording));
    int capitalised = 0;
    int small = 0;
    bool is_in_word = false;
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 code = text.char32At(at);
        // Chinese has no spaces, so each of its characters counts as a word.
        if (u_isalpha(code) != 0 && (!is_in_word || u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) != 0))
            ++(u_isupper(code) != 0 ? capitalised : small);
        is_in_word = u_isalpha(code) != 0 || (is_in_word && u_isUWhiteSpace(code) == 0);
    }
    if (capitalised + small == 0)
        return Phrasing::figures;
    if (u_hasBinaryProperty(text.char32At(text.length() - 1), UCHAR_S_TERM) != 0)
        return Phrasing::sentence;
    return capitalised + small == 1 ? Phrasing::word
           : capitalised > small    ? Phrasing::name
                                    : Phrasing::sentence;
}

} // namespace senet::xliff
