#include "kiosk/load/xml.hpp"

#include "kiosk/load/encoding.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/tidy.hpp"

#include <tinyxml2.h>

namespace senet::reading {
namespace {

Element copy_of(const tinyxml2::XMLElement& source) {
    Element element{source.Name(), source.GetLineNum()};
    for (const auto* attribute = source.FirstAttribute(); attribute; attribute = attribute->Next())
        element.attributes.push_back(
            {attribute->Name(), collapsed(attribute->Value()), attribute->GetLineNum()});
    for (const auto* node = source.FirstChild(); node; node = node->NextSibling())
        if (const auto* child = node->ToElement()) {
            element.children.push_back(copy_of(*child));
        } else {
            element.text_line = element.text.empty() ? node->GetLineNum() : element.text_line;
            element.text += node->Value();
        }
    element.text = collapsed(element.text);
    return element;
}

} // namespace

std::optional<Document> parse_xml(std::string_view bytes, const Report& report) {
    if (bytes.size() > most_file_bytes) {
        report.error(0,
                     "the file is larger than the limit of " + std::to_string(most_file_bytes >> 20) + " MB");
        return std::nullopt;
    }
    const auto decoded = decode(bytes, report);
    const auto tidied = decoded ? tidy_xml(decoded->text, report) : std::nullopt;
    if (!tidied)
        return std::nullopt;
    tinyxml2::XMLDocument document;
    if (document.Parse(tidied->data(), tidied->size()) != tinyxml2::XML_SUCCESS || !document.RootElement()) {
        report.error(document.ErrorLineNum(), std::string("this is not XML (") + document.ErrorName() + ")");
        return std::nullopt;
    }
    return Document{copy_of(*document.RootElement()), decoded->guessed_line};
}

} // namespace senet::reading
