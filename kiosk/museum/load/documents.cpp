#include "kiosk/museum/load/documents.hpp"

#include "kiosk/exhibit/content/roles.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <charconv>

namespace senet::reading {
namespace {

/// `#RRGGBB` or `#RGB`, with or without the `#`.
std::optional<std::uint32_t> parse_colour(std::string digits) {
    if (digits.starts_with('#'))
        digits.erase(0, 1);
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    std::uint32_t colour = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, colour, 16).ptr != end)
        return std::nullopt;
    return colour;
}

} // namespace

std::string Context::key(const Fields& fields, std::string_view attribute, WordLimit limit) {
    if (fields.has(attribute))
        uses.push_back({fields.text(attribute), fields.report().file, fields.line(attribute), limit});
    return fields.text(attribute);
}

bool has_readable_version(const Element& root, const Report& report) {
    // Only the version is looked at: a newer file's other attributes are not mistakes.
    Element stamp{root.name, root.line};
    for (const Attribute& attribute : root.attributes)
        if (attribute.name == "version")
            stamp.attributes.push_back(attribute);
    const Fields fields(stamp, {.optional = {"version"}}, report);
    if (!fields.has("version"))
        return true;
    const auto version = fields.number("version", 1, 999);
    if (version && *version > content_version)
        fields.refuse("version", because("newer-format", content_version));
    return version && *version <= content_version;
}

Palette read_theme(const Element& root, const Palette& base, const Report& report) {
    const Fields theme(root, {.optional = {"version"}, .children = {"colour"}}, report);
    Palette own;
    for (const Child& child : theme.children()) {
        const Fields fields(child.element, {.required = {"name", "value"}}, report);
        if (!fields.has("name") || !fields.has("value"))
            continue;
        const std::string name = lower(fields.text("name"));
        const auto colour = parse_colour(fields.text("value"));
        if (!colour)
            fields.refuse("value", because("not-a-colour"));
        if (!base.empty() && !base.contains(name) && std::ranges::find(role_names, name) == role_names.end())
            fields.refuse("name", because("unknown-colour", nearest(name, keys_of(base)), keys_of(base)));
        else if (colour && own.emplace(name, *colour).first->second != *colour)
            fields.refuse("name", because("colour-twice"));
    }
    own.insert(base.begin(), base.end());
    return own;
}

} // namespace senet::reading
