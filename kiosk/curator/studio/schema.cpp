// Turns the content's XML schema into the description from which the page builds its forms.
#include "kiosk/curator/studio/documents.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

namespace senet::studio {
namespace {

using reading::attribute_of;
using reading::Element;

class Schema {
public:
    explicit Schema(Element root) : root_(std::move(root)) {}

    Json forms() const {
        Json forms;
        for (const Element& child : root_.children)
            if (child.name == "xs:element")
                forms[attribute_of(child, "name")] = form_of(child);
        return forms;
    }

private:
    /// The definition of that name, or `user` itself if it holds its own.
    const Element& definition(const Element& user, const char* reference) const {
        for (const Element& child : root_.children)
            if (child.name != "xs:element" && attribute_of(child, "name") == attribute_of(user, reference))
                return child;
        return user;
    }

    static void gather_options(const Element& type, Json& options) {
        if (type.name == "xs:enumeration")
            options.push_back(attribute_of(type, "value"));
        for (const Element& child : type.children)
            gather_options(child, options);
    }

    void gather(const Element& part, Json& form) const {
        for (const Element& child : part.children)
            if (child.name == "xs:element") {
                form["children"].push_back(form_of(child));
            } else if (child.name == "xs:attribute" && attribute_of(child, "fixed").empty()) {
                Json field{{"name", attribute_of(child, "name")},
                           {"type", attribute_of(child, "type")},
                           {"options", Json::array()},
                           {"required", attribute_of(child, "use") == "required"},
                           {"usual", attribute_of(child, "default")}};
                gather_options(definition(child, "type"), field["options"]);
                form["fields"].push_back(std::move(field));
            } else {
                gather(child.name == "xs:attributegroup" ? definition(child, "ref") : child, form);
            }
    }

    Json form_of(const Element& element) const {
        Json form{{"name", attribute_of(element, "name")},
                  {"many", !attribute_of(element, "maxoccurs").empty()},
                  {"words", attribute_of(element, "type") == "xs:string"},
                  {"fields", Json::array()},
                  {"children", Json::array()}};
        // A text's markup refers to itself, and has an editor of its own.
        if (form["name"] != "text")
            gather(definition(element, "type"), form);
        return form;
    }

    Element root_;
};

} // namespace

Json forms_from_schema(const std::filesystem::path& schema) {
    reading::Problems problems;
    const reading::Report report{problems, schema};
    const auto bytes = reading::read_start(schema, reading::most_file_bytes, report);
    auto document = bytes ? reading::parse_xml(*bytes, report) : std::nullopt;
    if (!document)
        throw std::runtime_error(to_text(problems.sorted().front()));
    return Schema(std::move(document->root)).forms();
}

} // namespace senet::studio
