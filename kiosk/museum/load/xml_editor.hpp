// Changes an XML file in place, so that its comments, order, spacing and line ends stay as they were.
#pragma once

#include "kiosk/museum/load/xml.hpp"

namespace senet::reading {

/// Every element given to it must be one of `root()`'s. Changes are gathered, and must not overlap.
class XmlEditor {
public:
    /// Nothing, and an error in the report, if the bytes cannot be read as XML.
    static std::optional<XmlEditor> open(std::string_view bytes, const Report& report);

    /// `document` is what `bytes` were parsed as.
    XmlEditor(Document document, std::string_view bytes);

    const Element& root() const { return document_.root; }

    /// An empty value removes the attribute.
    void set_attribute(const Element& element, std::string_view name, std::string_view value);
    void set_contents(const Element& element, const std::string& xml);
    /// Each is on a line of its own: after `after` or, if that is null, last.
    void add_children(const Element& parent, const Element* after, const std::vector<std::string>& children);
    /// On a line of its own.
    void add_before(const Element& element, const std::string& xml);
    void remove(const Element& element);
    void swap(const Element& first, const Element& second);

    /// The file with the changes, as UTF-8.
    std::string bytes() const;

private:
    /// The element as it is written.
    std::string xml_of(const Element& element) const;
    /// The spaces between the start of its line and the element.
    std::string indent_of(const Element& element) const;

    struct Change {
        Span span;
        std::string text;
    };

    Document document_;
    std::vector<Change> changes_;
    bool has_byte_order_mark_;
    bool has_windows_line_ends_;
};

/// The value of an attribute, or an empty string.
std::string attribute_of(const Element& element, std::string_view name);

/// ` name="value"`, or nothing for an empty value.
std::string attribute_xml(std::string_view name, std::string_view value);

} // namespace senet::reading
