#include "kiosk/load/encoding.hpp"

#include "kiosk/load/spelling.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ulocdata.h>
#include <unicode/unistr.h>
#include <unicode/uset.h>

#include <algorithm>
#include <array>

namespace senet::reading {
namespace {

using namespace std::string_view_literals;
using icu::UnicodeString;

constexpr const char* western = "windows-1252";
constexpr const char* resave = "; save the file as UTF-8 (in Notepad: File, Save as, Encoding)";
constexpr auto none = std::string_view::npos;

UnicodeString converted(std::string_view bytes, const char* encoding) {
    return {bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding};
}

std::string utf8_of(const UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

int line_at(std::string_view bytes, std::size_t offset) {
    int line = 1;
    for (std::size_t i = 0; i < offset; ++i)
        if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n'))
            ++line;
    return line;
}

/// How far some bytes are UTF-8.
struct Survey {
    std::size_t sound = 0;
    std::size_t unsound = 0;
    std::size_t first_unsound = none;
    /// The first sound character that Windows-1252 text would not spell by accident.
    std::size_t first_telling = none;
};

Survey survey(std::string_view bytes) {
    Survey found;
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    for (std::size_t next = 0; next < bytes.size();) {
        const std::size_t start = next;
        UChar32 code = 0;
        U8_NEXT(data, next, bytes.size(), code);
        if (code < 0) {
            ++found.unsound;
            found.first_unsound = std::min(found.first_unsound, start);
        } else if (code >= 0x80) {
            ++found.sound;
            if (code < 0x180 || (code >= 0x2000 && code < 0x2100) || code == 0xFEFF)
                found.first_telling = std::min(found.first_telling, start);
        }
    }
    return found;
}

/// UTF-16 or UTF-32, known by its byte order mark or by the zeros beside its first characters.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.size() < 4)
        return nullptr;
    if (bytes.starts_with("\0\0"sv))
        return bytes[3] != 0 ? "UTF-32BE" : nullptr;
    if (bytes.substr(2, 2) == "\0\0"sv)
        return "UTF-32LE";
    if (bytes.starts_with("\xFF\xFE") || (bytes[1] == 0 && bytes[3] == 0))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[2] == 0))
        return "UTF-16BE";
    return nullptr;
}

/// The encoding that the declaration names, unless it is one that bytes which are not Unicode belie.
std::string declared_code_page(std::string_view bytes) {
    const std::string head = lower(bytes.substr(0, 2000));
    const auto start = head.find("<?xml");
    if (start == none)
        return {};
    const auto words =
        split(std::string_view(head).substr(start, head.find('>', start) - start), " \t\r\n=\"'?");
    const auto name = std::find(words.begin(), words.end(), "encoding");
    if (name == words.end() || name + 1 == words.end())
        return {};
    for (const auto* belied : {"utf", "ucs", "unicode", "ascii", "us-ascii", "ansi"})
        if (name[1].starts_with(belied))
            return {};
    // Windows programs write its curly quotes into files that they call Latin-1.
    return name[1] == "iso-8859-1" || name[1] == "latin1" || name[1] == "latin-1" ? western : name[1];
}

/// Where Western text would not have these bytes: a whole word of accented letters, or an unused code.
std::size_t first_foreign(std::string_view bytes) {
    std::size_t run = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        run = static_cast<unsigned char>(bytes[i]) >= 0xC0 ? run + 1 : 0;
        if (run == 4 || "\x81\x8D\x8F\x90\x9D"sv.find(bytes[i]) != none)
            return i;
    }
    return none;
}

/// The encoding of bytes that are not all UTF-8, if it can be told.
std::optional<std::string> code_page(std::string_view bytes, const Survey& found, const Report& report) {
    const std::string declared = declared_code_page(bytes);
    const bool is_latin = declared.empty() || declared == western;
    const int line = line_at(bytes, found.first_unsound);
    if (is_latin && (found.first_telling != none || found.sound > found.unsound)) {
        report.error(line, "this line is not UTF-8, but other parts of the file are: it mixes two encodings; "
                           "retype the line's accented letters" +
                               std::string(resave));
        return std::nullopt;
    }
    if (const auto foreign = first_foreign(bytes); declared.empty() && foreign != none) {
        report.error(line_at(bytes, foreign), "the file's encoding is neither UTF-8 nor Western European "
                                              "(Windows-1252), and it does not say which it is" +
                                                  std::string(resave));
        return std::nullopt;
    }
    if (is_latin)
        return declared;
    UErrorCode status = U_ZERO_ERROR;
    const bool is_known = ucnv_countAliases(declared.c_str(), &status) > 0;
    if (!is_known) {
        report.error(1, "the encoding " + cited(declared) + " is unknown" + resave);
        return std::nullopt;
    }
    return declared;
}

bool is_text(UChar32 code) {
    return code == '\t' || code == '\n' ||
           (!u_isISOControl(code) && U_IS_UNICODE_CHAR(code) && code != 0xFFFD);
}

/// With one kind of line end and no byte order marks, if it is all text.
std::optional<UnicodeString> cleaned(const UnicodeString& raw, const Report& report) {
    // Composing a run of accents takes time that grows with the square of its length.
    constexpr int most_accents = 30;
    int end = raw.length();
    while (end > 0 && (raw[end - 1] == 0 || raw[end - 1] == 0x1A)) // padding, and DOS's end mark
        --end;
    UnicodeString text;
    int line = 1;
    int accents = 0;
    for (int i = 0; i < end; i = raw.moveIndex32(i, 1)) {
        UChar32 code = raw.char32At(i);
        if (code == 0xFEFF || (code == '\r' && raw[i + 1] == '\n'))
            continue;
        code = code == '\r' ? '\n' : code == '\v' || code == '\f' || code == 0x2028 ? ' ' : code;
        accents = code >= 0x300 && (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0 ? accents + 1 : 0;
        if (code == 0xFFFD) {
            report.error(
                line, "a character here was lost when the file was saved in the wrong encoding; retype it" +
                          std::string(resave));
            return std::nullopt;
        }
        if (!is_text(code) || accents > most_accents) {
            report.error(line, "this line holds something that is not text (character number " +
                                   std::to_string(code) +
                                   "); retype the line, in a plain text editor such as Notepad");
            return std::nullopt;
        }
        line += code == '\n' ? 1 : 0;
        text.append(code);
    }
    return text;
}

/// UTF-8 that was once opened as Windows-1252 and saved again has `Ã©` for `é`.
void report_double_encoding(std::string_view text, const Report& report) {
    for (const std::string_view sign : {"Ã¡"sv, "Ã©"sv, "Ã¨"sv, "Ã\u00AD"sv, "Ã³"sv, "Ãº"sv, "Ã±"sv, "Ã§"sv,
                                        "Ã¼"sv, "Â¿"sv, "Â¡"sv, "â€™"sv, "Ø§"sv})
        if (const auto at = text.find(sign); at != none) {
            report.warning(line_at(text, at), cited(sign) +
                                                  " is a letter garbled by opening the file in the wrong "
                                                  "encoding; retype it and any like it" +
                                                  resave);
            return;
        }
}

} // namespace

std::optional<Decoded> decode(std::string_view bytes, const Report& report) {
    for (const auto* mark : {"PK\x03\x04", "{\\rtf", "\xD0\xCF\x11\xE0", "%PDF", "\x89PNG", "\xFF\xD8\xFF"})
        if (bytes.starts_with(mark)) {
            report.error(1, "this is a word processor's document, an archive or a picture, not XML; an XML "
                            "file is saved as plain text");
            return std::nullopt;
        }
    Decoded decoded;
    std::string encoding = "UTF-8";
    if (const char* wide = wide_encoding(bytes)) {
        encoding = wide;
    } else if (const Survey found = survey(bytes); found.unsound > 0) {
        const auto page = code_page(bytes, found, report);
        if (!page)
            return std::nullopt;
        encoding = page->empty() ? western : *page;
        decoded.guessed_line = page->empty() ? line_at(bytes, found.first_unsound) : 0;
    }
    const auto text = cleaned(converted(bytes, encoding.c_str()), report);
    if (!text)
        return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    decoded.text = utf8_of(icu::Normalizer2::getNFCInstance(status)->normalize(*text, status));
    report_double_encoding(decoded.text, report);
    return decoded;
}

std::string as_utf8(std::string_view bytes) {
    return survey(bytes).unsound == 0 ? std::string(bytes) : utf8_of(converted(bytes, western));
}

std::string folded(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    UnicodeString text = UnicodeString::fromUTF8(as_utf8(name));
    constexpr std::array<std::u16string_view, 8> alike{u"’'",  u"‘'", u"´'", u"“\"",
                                                       u"”\"", u"–-", u"—-", u"\\/"};
    for (const auto pair : alike)
        text.findAndReplace(UnicodeString(pair[0]), UnicodeString(pair[1]));
    return collapsed(utf8_of(icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(text, status)));
}

std::string character(unsigned long code) {
    if (code == '\n' || code == '\r')
        return " ";
    if (code > 0x10FFFF)
        return {};
    const bool is_windows_code = code >= 0x80 && code < 0xA0;
    const UChar32 meant = is_windows_code ? converted(std::string(1, static_cast<char>(code)), western)[0]
                                          : static_cast<UChar32>(code);
    return is_text(meant) ? utf8_of(UnicodeString(meant)) : "";
}

} // namespace senet::reading
