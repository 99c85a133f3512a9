// An XML file as a plain tree with line numbers.
#pragma once

#include "kiosk/museum/load/report.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace senet::reading {

inline constexpr std::size_t most_file_bytes = std::size_t{4} << 20;

/// A stretch of `Document::text`, in bytes.
struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
};

struct Attribute {
    std::string name;
    std::string value;
    int line = 0;
    /// From the space before its name to the end of its value.
    Span span;
};

/// Names are in small letters. Values and text have their spaces collapsed.
struct Element {
    std::string name;
    int line = 0;
    std::vector<Attribute> attributes;
    std::vector<Element> children;
    /// The words directly inside it, and the line that they start on.
    std::string text;
    int text_line = 0;
    /// Its words together with those of any `<p>` and `<i>` inside it, marked as markup.hpp says.
    std::string marked;
    /// Its two tags. With no closing tag, that span is empty and lies at the end of the other.
    Span opening;
    Span closing;
};

struct Document {
    Element root;
    /// If the encoding had to be assumed, the first line that depends on it; else 0.
    int guessed_line = 0;
    /// The whole file, decoded.
    std::string text;
};

inline bool is_markup(const Element& element) {
    return element.name == "p" || element.name == "i";
}

/// Nothing, and an error in the report, if the bytes cannot be read as XML.
std::optional<Document> parse_xml(std::string_view bytes, const Report& report);

} // namespace senet::reading
