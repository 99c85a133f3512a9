// Reads a card.
#include "kiosk/museum/load/documents.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/spelling.hpp"

namespace senet::reading {
namespace {

constexpr int most_paragraph_words = 70;
constexpr std::size_t most_hotspots = 24;

Hotspot read_hotspot(const Element& element, Context& context, const Report& report) {
    const Fields fields(element, {.required = {"x", "y", "text"}, .optional = {"title", "width", "height"}},
                        report);
    const auto fraction = [&](std::string_view name) {
        return static_cast<float>(fields.number(name, 0, 1).value_or(0));
    };
    if (fields.has("width") != fields.has("height"))
        fields.refuse(fields.has("width") ? "width" : "height", because("half-region"));
    return {fraction("x"),
            fraction("y"),
            context.key(fields, "text", {most_paragraph_words, true}),
            context.key(fields, "title"),
            fraction("width"),
            fraction("height")};
}

Squares read_houses(const Fields& fields) {
    const Squares squares = fields.squares("house");
    if ((squares & ~marked_squares) != 0)
        fields.refuse("house", because("not-a-house"));
    return squares & marked_squares;
}

} // namespace

Ordered<Card> read_card(const Element& root, Context& context, const Report& report) {
    const Fields fields(root,
                        {.required = {"id", "title", "text"},
                         .optional = {"version", "order", "caption", "credit", "picture", "description",
                                      "date", "material", "number", "location", "house", "lesson", "ways"},
                         .children = {"source", "hotspot"}},
                        report);
    Card card{.id = fields.id("id"),
              .title = context.key(fields, "title"),
              .text = context.key(fields, "text", {most_paragraph_words, true}),
              .caption = context.key(fields, "caption"),
              .credit = context.key(fields, "credit"),
              .description = context.key(fields, "description"),
              .date = context.key(fields, "date"),
              .material = context.key(fields, "material"),
              .location = context.key(fields, "location"),
              .number = fields.text("number"),
              .picture = context.pictures.named_by(fields, "picture"),
              .houses = read_houses(fields),
              .lessons = split(fields.text("lesson"), " ,;"),
              .ways = fields.flag("ways").value_or(false),
              .file = report.file,
              .line = root.line};
    for (const std::string& lesson : card.lessons)
        context.lessons_named.push_back({lesson, report.file, fields.line("lesson")});
    for (const auto& [name, element] : fields.children()) {
        if (name == "source") {
            const Fields checked(element, {.has_text = true}, report);
            if (!element.text.empty())
                card.sources.push_back(element.text);
        } else if (card.hotspots.size() == most_hotspots) {
            report.error(element.line, because("too-many-hotspots", most_hotspots));
            break;
        } else {
            card.hotspots.push_back(read_hotspot(element, context, report));
        }
    }
    if (!card.hotspots.empty() && !fields.has("picture"))
        report.warning(root.line, because("hotspots-without-picture"));
    return {card, fields.whole("order", 0, last_order).value_or(last_order), card.id, root.line};
}

} // namespace senet::reading
