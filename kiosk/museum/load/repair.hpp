// The repair step in front of tinyxml2, for XML as people type it.
#pragma once

#include "kiosk/museum/load/report.hpp"
#include "kiosk/museum/load/xml.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace senet::reading {

/// Where a tag stands in the text before its repair.
struct TagPlace {
    Span span;
    std::vector<Span> attributes;
    /// It ends with `/>`.
    bool closes_itself = false;
};

struct Repaired {
    std::string xml;
    /// Opening and closing tags, in order.
    std::vector<TagPlace> tags;
};

/// Puts names in small letters, straightens the quotes round values, and escapes a `<` that opens no tag.
/// Removes comments, declarations and CDATA marks, at which tinyxml2 would cut a text or lose a space.
/// Every tag and attribute stays on its line. Entities and a bare `&` are left for `without_entities`.
/// Nothing, and an error, if a tag is past repair.
std::optional<Repaired> repair_xml(std::string_view text, const Report& report);

} // namespace senet::reading
