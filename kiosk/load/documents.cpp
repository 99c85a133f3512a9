#include "kiosk/load/documents.hpp"

#include "kiosk/load/pictures.hpp"
#include "kiosk/load/spelling.hpp"

#include <charconv>

namespace senet::reading {
namespace {

constexpr int most_card_words = 70;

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

std::string Context::key(const Fields& fields, std::string_view attribute, int most_words) {
    if (fields.has(attribute))
        uses.push_back({fields.text(attribute), fields.report().file, fields.line(attribute), most_words});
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
        fields.refuse("version", "is newer than this program, which reads version " +
                                     std::to_string(content_version) + "; upgrade the program");
    return version && *version <= content_version;
}

Ordered<Card> read_card(const Element& root, Context& context, const Report& report) {
    const Fields fields(root,
                        {.required = {"id", "title", "text"},
                         .optional = {"version", "order", "caption", "credit", "picture", "description"},
                         .children = {"source"}},
                        report);
    Card card{.id = fields.id("id"),
              .title = context.key(fields, "title"),
              .text = context.key(fields, "text", most_card_words),
              .caption = context.key(fields, "caption"),
              .credit = context.key(fields, "credit"),
              .picture = context.pictures.named_by(fields, "picture"),
              .description = context.key(fields, "description"),
              .file = report.file,
              .line = root.line};
    for (const Child& source : fields.children()) {
        const Fields checked(source.element, {.has_text = true}, report);
        if (!source.element.text.empty())
            card.sources.push_back(source.element.text);
    }
    return {card, fields.whole("order", 0, last_order).value_or(last_order), card.id, root.line};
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
            fields.refuse("value", "is not a colour; write it as #RRGGBB, such as #17357A");
        if (!base.empty() && !base.contains(name))
            fields.refuse("name", "is not one of the exhibit's colours" + suggestion(name, keys_of(base)));
        else if (colour && own.emplace(name, *colour).first->second != *colour)
            fields.refuse("name", "already has another value above; remove one");
    }
    own.insert(base.begin(), base.end());
    return own;
}

} // namespace senet::reading
