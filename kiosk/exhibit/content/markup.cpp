#include "kiosk/exhibit/content/markup.hpp"

namespace senet::markup {

std::string with_marks_as(std::string_view text, std::string_view on, std::string_view off) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const bool opens = text.starts_with(italic_on);
        const bool is_mark = opens || text.starts_with(italic_off);
        result += is_mark ? (opens ? on : off) : text.substr(0, 1);
        text.remove_prefix(is_mark ? italic_on.size() : 1);
    }
    return result;
}

std::string part_of(std::string_view text, std::size_t start, std::size_t end) {
    const std::string_view before = text.substr(0, start);
    const std::size_t opened = before.rfind(italic_on);
    const bool within = opened != before.npos && before.find(italic_off, opened) == before.npos;
    return std::string(within && end > start ? italic_on : "").append(text.substr(start, end - start));
}

std::string escaped(std::string_view text, bool in_attribute) {
    std::string result;
    for (const char letter : text)
        if (letter == '&')
            result += "&amp;";
        else if (letter == '<')
            result += "&lt;";
        else if (letter == '>')
            result += "&gt;";
        else if (letter == '"' && in_attribute)
            result += "&quot;";
        else
            result += letter;
    return result;
}

std::string as_xml(std::string_view text) {
    const bool has_paragraphs = text.find(new_paragraph) != text.npos;
    std::string xml;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(new_paragraph, start), text.size());
        std::string paragraph = part_of(text, start, end);
        const std::size_t opened = paragraph.rfind(italic_on);
        if (opened != paragraph.npos && paragraph.find(italic_off, opened) == paragraph.npos)
            paragraph += italic_off;
        xml.append(has_paragraphs ? "<p>" : "")
            .append(with_marks_as(escaped(paragraph), "<i>", "</i>"))
            .append(has_paragraphs ? "</p>" : "");
        start = end + new_paragraph.size();
    }
    return xml;
}

} // namespace senet::markup
