#include "kiosk/museum/load/xml_editor.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

Span whole(const Element& element) {
    return {element.opening.start, element.closing.end};
}

bool closes_itself(const Element& element) {
    return element.closing.start == element.closing.end;
}

} // namespace

std::string attribute_of(const Element& element, std::string_view name) {
    const auto found = std::ranges::find(element.attributes, name, &Attribute::name);
    return found == element.attributes.end() ? "" : found->value;
}

std::string attribute_xml(std::string_view name, std::string_view value) {
    return value.empty() ? "" : " " + std::string(name) + "=\"" + markup::escaped(value, true) + '"';
}

std::optional<XmlEditor> XmlEditor::open(std::string_view bytes, const Report& report) {
    auto document = parse_xml(bytes, report);
    return document ? std::optional(XmlEditor(std::move(*document), bytes)) : std::nullopt;
}

XmlEditor::XmlEditor(Document document, std::string_view bytes)
    : document_(std::move(document)), has_byte_order_mark_(bytes.starts_with("\xEF\xBB\xBF")),
      has_windows_line_ends_(bytes.find('\r') != bytes.npos) {}

std::string XmlEditor::indent_of(const Element& element) const {
    const std::size_t start = element.opening.start;
    const std::size_t before =
        start == 0 ? std::string::npos : document_.text.find_last_not_of(" \t", start - 1);
    return before != std::string::npos && document_.text[before] == '\n'
               ? document_.text.substr(before + 1, start - before - 1)
               : "";
}

std::string XmlEditor::xml_of(const Element& element) const {
    return document_.text.substr(element.opening.start, element.closing.end - element.opening.start);
}

void XmlEditor::set_attribute(const Element& element, std::string_view name, std::string_view value) {
    const auto found = std::ranges::find(element.attributes, name, &Attribute::name);
    const std::string xml = attribute_xml(name, value);
    if (found == element.attributes.end()) {
        const std::size_t end = element.attributes.empty() ? element.opening.start + 1 + element.name.size()
                                                           : element.attributes.back().span.end;
        changes_.push_back({{end, end}, xml});
    } else if (xml.empty()) {
        changes_.push_back({found->span, ""});
    } else if (found->value != value) {
        // The space before it may be a line end.
        changes_.push_back(
            {{document_.text.find_first_not_of(" \t\n", found->span.start), found->span.end}, xml.substr(1)});
    }
}

void XmlEditor::set_contents(const Element& element, const std::string& xml) {
    if (closes_itself(element))
        changes_.push_back({{document_.text.rfind('/', element.opening.end - 1), element.opening.end},
                            ">" + xml + "</" + element.name + ">"});
    else
        changes_.push_back({{element.opening.end, element.closing.start}, xml});
}

void XmlEditor::add_children(const Element& parent, const Element* after,
                             const std::vector<std::string>& children) {
    if (after == nullptr && !parent.children.empty())
        after = &parent.children.back();
    std::string xml;
    for (const std::string& child : children)
        xml.append("\n")
            .append(after != nullptr ? indent_of(*after) : indent_of(parent) + "  ")
            .append(child);
    if (after != nullptr) {
        // A comment at the end of the line stays with the element before it.
        static const Pattern comment(R"([ \t]*<!--[^\n]*?-->)");
        std::string_view rest = std::string_view(document_.text).substr(after->closing.end);
        comment.take(rest);
        const std::size_t end = document_.text.size() - rest.size();
        changes_.push_back({{end, end}, xml});
    } else if (closes_itself(parent)) {
        set_contents(parent, xml + "\n" + indent_of(parent));
    } else {
        const std::size_t end = document_.text.find_last_not_of(" \t\n", parent.closing.start - 1) + 1;
        changes_.push_back({{end, parent.closing.start}, xml + "\n" + indent_of(parent)});
    }
}

void XmlEditor::add_before(const Element& element, const std::string& xml) {
    changes_.push_back({{element.opening.start, element.opening.start}, xml + '\n' + indent_of(element)});
}

void XmlEditor::remove(const Element& element) {
    Span span = whole(element);
    const std::size_t line_start = span.start - indent_of(element).size();
    if (line_start > 0 && document_.text[line_start - 1] == '\n' && document_.text[span.end] == '\n')
        span.start = line_start - 1;
    changes_.push_back({span, ""});
}

void XmlEditor::swap(const Element& first, const Element& second) {
    changes_.push_back({whole(first), xml_of(second)});
    changes_.push_back({whole(second), xml_of(first)});
}

std::string XmlEditor::bytes() const {
    std::vector<Change> changes = changes_;
    std::ranges::stable_sort(
        changes, {}, [](const Change& change) { return std::pair(change.span.start, change.span.end); });
    std::string text;
    std::size_t copied = 0;
    for (const Change& change : changes) {
        text.append(document_.text, copied, change.span.start - copied).append(change.text);
        copied = change.span.end;
    }
    text.append(document_.text, copied);
    static const Pattern other_encoding(R"((?i)^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-8)([-\w]+))");
    if (const auto found = other_encoding.find(text))
        text.replace(found->at(1).data() - text.data(), found->at(1).size(), "UTF-8");
    return (has_byte_order_mark_ ? "\xEF\xBB\xBF" : "") +
           (has_windows_line_ends_ ? replace_all(text, "\n", "\r\n") : text);
}

} // namespace senet::reading
