#include "kiosk/museum/load/xml.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/entities.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/repair.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <tinyxml2.h>

#include <algorithm>

namespace senet::reading {
namespace {

constexpr std::size_t most_levels = 32;

struct XmlFault {
    int line;
    Cause cause;
};

XmlFault too_deep(int line) {
    return {line, because("nested-too-deep", most_levels)};
}

/// tinyxml2 does not say which closing tag failed to match, nor where it is, so this finds it.
std::optional<XmlFault> unmatched_tag(std::string_view xml) {
    static const Pattern next_tag(R"([^<]*+<(/?)([^\s/>]++)(?:[^"/>]++|"[^"]*+")*+(/?)>)");
    std::vector<std::string_view> open;

    for (std::string_view rest = xml; const auto found = next_tag.take(rest);) {
        const std::string_view name = found->at(2);
        if (found->at(1).empty()) {
            if (open.size() == most_levels)
                return too_deep(line_of(name, xml));
            if (found->at(3).empty())
                open.push_back(name);
        } else if (open.empty()) {
            return XmlFault{line_of(name, xml), because("closes-nothing", name)};
        } else if (open.back() == name) {
            open.pop_back();
        } else if (std::find(open.begin(), open.end(), name) == open.end()) {
            return XmlFault{line_of(name, xml),
                            because("tags-mismatched", name, open.back(), line_of(open.back(), xml))};
        } else {
            return XmlFault{line_of(open.back(), xml),
                            because("still-open", name, open.back(), line_of(name, xml))};
        }
    }
    if (open.empty())
        return std::nullopt;
    return XmlFault{line_of(open.back(), xml), because("never-closed", open.back())};
}

XmlFault explained(const tinyxml2::XMLDocument& document, std::string_view xml) {
    if (document.ErrorID() == tinyxml2::XML_ERROR_PARSING_ATTRIBUTE) // the only kind that the repair leaves
        return {document.ErrorLineNum(), because("attribute-twice")};
    return unmatched_tag(xml).value_or(
        XmlFault{document.ErrorLineNum(), because("not-xml", document.ErrorName())});
}

/// tinyxml2 garbles a text that holds a bare `&`, so entities are left to `without_entities`.
std::string text_of(const tinyxml2::XMLNode& node, const Report& report) {
    const std::string_view text = node.Value();
    const std::string_view indent = text.substr(0, text.find_first_not_of(" \t\n"));
    return without_entities(text, node.GetLineNum() - static_cast<int>(std::ranges::count(indent, '\n')),
                            report);
}

/// Stands for the edge of a paragraph until spaces have been collapsed.
constexpr char paragraph_edge = '\f';

std::string in_paragraphs(std::string_view words) {
    std::string joined;
    for (const std::string& piece : split(words, {&paragraph_edge, 1})) {
        const std::string paragraph = collapsed(piece);
        if (!collapsed(markup::with_marks_as(paragraph)).empty())
            joined.append(markup::with_marks_as(joined).empty() ? "" : markup::new_paragraph)
                .append(paragraph);
        else
            joined += replace_all(paragraph, " ", "");
    }
    return markup::with_marks_as(joined).empty() ? "" : joined;
}

/// Adds all that it holds, as it was written, to `words`.
Element copy_of(const tinyxml2::XMLElement& source, std::size_t level, bool in_italics, std::string& words,
                const Report& report) {
    if (level > most_levels)
        throw too_deep(source.GetLineNum());
    Element element{source.Name(), source.GetLineNum()};
    for (const auto* attribute = source.FirstAttribute(); attribute; attribute = attribute->Next()) {
        const int line = attribute->GetLineNum();
        element.attributes.push_back(
            {attribute->Name(), collapsed(without_entities(attribute->Value(), line, report)), line});
    }
    for (const auto* node = source.FirstChild(); node; node = node->NextSibling())
        if (const auto* child = node->ToElement()) {
            const bool italic = std::string_view(child->Name()) == "i";
            std::string inner;
            element.children.push_back(copy_of(*child, level + 1, in_italics || italic, inner, report));
            if (italic)
                words.append(in_italics ? "" : markup::italic_on)
                    .append(inner)
                    .append(in_italics ? "" : markup::italic_off);
            else if (is_markup(element.children.back()))
                words.append(1, paragraph_edge).append(inner).append(1, paragraph_edge);
        } else {
            const std::string text = markup::with_marks_as(text_of(*node, report));
            element.text_line = element.text.empty() ? node->GetLineNum() : element.text_line;
            element.text += text;
            words += text;
        }
    element.text = collapsed(element.text);
    element.marked = std::ranges::any_of(element.children, is_markup) ? in_paragraphs(words) : element.text;
    return element;
}

/// Gives the element and those within it their places, taking tags from `next`.
void locate(Element& element, std::vector<TagPlace>::const_iterator& next) {
    const TagPlace& opening = *next++;
    element.opening = opening.span;
    for (std::size_t index = 0; index < element.attributes.size(); ++index)
        element.attributes[index].span = opening.attributes.at(index);
    for (Element& child : element.children)
        locate(child, next);
    element.closing = opening.closes_itself ? Span{opening.span.end, opening.span.end} : next++->span;
}

/// Throws XmlFault.
Element root_of(const std::string& xml, const Report& report) {
    // Inside an element of ours, tinyxml2 keeps whatever stands round the file's main element, and refuses a
    // closing tag too many. Alone, it would silently stop at one.
    const std::string wrapped = "<_>" + xml + "</_>";
    tinyxml2::XMLDocument document(false);
    if (document.Parse(wrapped.data(), wrapped.size()) != tinyxml2::XML_SUCCESS)
        throw explained(document, xml);
    std::string words;
    Element file = copy_of(*document.RootElement(), 0, false, words, report);
    if (!file.text.empty())
        throw XmlFault{file.text_line, because("words-outside", file.text)};
    if (file.children.empty())
        throw XmlFault{1, because("file-empty")};
    if (file.children.size() > 1)
        throw XmlFault{file.children[1].line, because("element-outside", file.children[1].name)};
    return std::move(file.children[0]);
}

} // namespace

std::optional<Document> parse_xml(std::string_view bytes, const Report& report) {
    if (bytes.size() > most_file_bytes) {
        report.error(0, because("xml-too-large", most_file_bytes >> 20));
        return std::nullopt;
    }
    const auto decoded = decode(bytes, report);
    const auto repaired = decoded ? repair_xml(decoded->text, report) : std::nullopt;
    if (!repaired)
        return std::nullopt;
    try {
        Document document{root_of(repaired->xml, report), decoded->guessed_line, decoded->text};
        auto next = repaired->tags.begin();
        locate(document.root, next);
        return document;
    } catch (const XmlFault& fault) {
        report.error(fault.line, fault.cause);
        return std::nullopt;
    }
}

} // namespace senet::reading
