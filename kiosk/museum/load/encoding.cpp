#include "kiosk/museum/load/encoding.hpp"

#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

namespace senet::reading {
namespace {

using icu::UnicodeString;

constexpr const char* western = "windows-1252";

UnicodeString converted(std::string_view bytes, const char* encoding) {
    return {bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding};
}

std::string utf8_of(const UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

/// The bytes from the first that is not UTF-8; empty if they all are.
std::string_view from_first_invalid(std::string_view bytes) {
    const std::string valid = utf8_of(UnicodeString::fromUTF8(bytes));
    return {std::mismatch(bytes.begin(), bytes.end(), valid.begin(), valid.end()).first, bytes.end()};
}

std::string detected_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match ? ucsdet_getName(match, &status) : "";
}

/// The code page that the XML declaration names, if any. A claim of Unicode or ASCII is ignored, because
/// editors leave it in place when they save in a code page.
std::string declared_code_page(std::string_view bytes) {
    static const Pattern declaration(
        R"((?i)<\?xml[^>]*?encoding[\s="']++(?!utf|ucs|unicode|ascii|us-ascii|ansi)([^\s="'?>]++))");
    const auto found = declaration.find(bytes.substr(0, 2000));
    const std::string name = found ? lower(found->at(1)) : "";
    // Windows programs write its curly quotes into files that they call Latin-1.
    return name == "iso-8859-1" || name == "latin1" || name == "latin-1" ? western : name;
}

/// True, with an error, if bytes that are not UTF-8 may be neither the declared code page nor Windows-1252.
/// The detector's guess at a code page is not relied on: it misjudges short files that are mostly markup.
bool report_ambiguity(std::string_view bytes, const std::string& declared, const Report& report) {
    // A Latin letter, a punctuation mark or a word of another script, in UTF-8.
    static const Pattern utf8(R"([\xC2-\xC5][\x80-\xBF]|\xE2[\x80-\x83][\x80-\xBF]|\xEF\xBB\xBF|)"
                              R"((?:[\xC6-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}){2})");
    // A whole word of accented letters, or a code that Windows-1252 does not use.
    static const Pattern not_western(R"([\xC0-\xFF]{4}|[\x81\x8D\x8F\x90\x9D])");
    const std::size_t errors = report.problems.errors();
    UErrorCode status = U_ZERO_ERROR;
    if ((declared.empty() || declared == western) && utf8.find(bytes))
        report.error(line_of(from_first_invalid(bytes), bytes), because("mixed-encodings"));
    else if (const auto foreign = not_western.find(bytes); foreign && declared.empty())
        report.error(line_of(foreign->front(), bytes), because("foreign-encoding"));
    else if (!declared.empty() && ucnv_countAliases(declared.c_str(), &status) == 0)
        report.error(1, because("unknown-encoding", declared));
    return report.problems.errors() > errors;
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
            report.error(line, because("character-lost"));
            return std::nullopt;
        }
        if (!is_text(code) || accents > most_accents) {
            report.error(line, because("not-text", code));
            return std::nullopt;
        }
        line += code == '\n' ? 1 : 0;
        text.append(code);
    }
    return text;
}

/// UTF-8 that was once opened as Windows-1252 and saved again has `Ã©` for `é`.
void report_double_encoding(std::string_view text, const Report& report) {
    static const Pattern garbled("Ã(?:¡|©|¨|\u00AD|³|º|±|§|¼)|Â¿|Â¡|â€™|Ø§");
    if (const auto sign = garbled.find(text))
        report.warning(line_of(sign->front(), text), because("letter-garbled", sign->front()));
}

} // namespace

std::optional<Decoded> decode(std::string_view bytes, const Report& report) {
    for (const auto* mark : {"PK\x03\x04", "{\\rtf", "\xD0\xCF\x11\xE0", "%PDF", "\x89PNG", "\xFF\xD8\xFF"})
        if (bytes.starts_with(mark)) {
            report.error(1, because("binary-file"));
            return std::nullopt;
        }
    Decoded decoded;
    // Only UTF-16 and UTF-32 have zero bytes in their first characters, with or without a byte order mark.
    const std::string_view start = bytes.substr(0, 64);
    std::string encoding = start.find('\0') != std::string_view::npos ? detected_encoding(start) : "";
    if (!encoding.starts_with("UTF-16") && !encoding.starts_with("UTF-32"))
        encoding = "UTF-8";
    if (const auto invalid = from_first_invalid(bytes); encoding == "UTF-8" && !invalid.empty()) {
        const std::string declared = declared_code_page(bytes);
        if (report_ambiguity(bytes, declared, report))
            return std::nullopt;
        encoding = declared.empty() ? western : declared;
        decoded.guessed_line = declared.empty() ? line_of(invalid, bytes) : 0;
    }
    const auto text = cleaned(converted(bytes, encoding.c_str()), report);
    if (!text)
        return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    static const icu::Normalizer2* const composer = icu::Normalizer2::getNFCInstance(status);
    decoded.text = utf8_of(composer->normalize(*text, status));
    report_double_encoding(decoded.text, report);
    return decoded;
}

std::string as_utf8(std::string_view bytes) {
    return from_first_invalid(bytes).empty() ? std::string(bytes) : utf8_of(converted(bytes, western));
}

std::string folded(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    UnicodeString text = UnicodeString::fromUTF8(as_utf8(name));
    constexpr std::array<std::u16string_view, 8> alike{u"’'",  u"‘'", u"´'", u"“\"",
                                                       u"”\"", u"–-", u"—-", u"\\/"};
    for (const auto pair : alike)
        text.findAndReplace(UnicodeString(pair[0]), UnicodeString(pair[1]));
    static const icu::Normalizer2* const folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
    return collapsed(utf8_of(folder->normalize(text, status)));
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
