// Reads a rule book, and plays each example to prove that it is legal.
#include "kiosk/museum/load/documents.hpp"

#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/shipped.hpp"

#include <algorithm>
#include <utility>

namespace senet::reading {
namespace {

/// The program has its own texts in every language, so only other keys are asked of the content.
std::string rule_key(const Fields& fields, std::string_view attribute, Context& context) {
    const std::string key = fields.text(attribute);
    return shipped_language(catalogue_tag)->texts.contains(key) ? key : context.key(fields, attribute);
}

std::optional<Move> read_example(const Fields& fields, const RuleSet& rules) {
    const auto position = fields.position("position", rules);
    const Square from = fields.whole("from", first_square, last_square).value_or(no_move);
    const Throw value = fields.whole("throw", 1, die_face_count).value_or(1);
    if (position &&
        (from == no_move || (rules.throws.has(value) && holds(movable(*position, value, rules), from))))
        return move_of(*position, from, value, rules);
    if (position)
        fields.refuse("from", because("rule-example"));
    return std::nullopt;
}

Rule read_rule(const Fields& fields, int most, const RuleSet& rules, bool pairs, Context& context) {
    const bool alone = !pairs && fields.has("text-without-pairs");
    return {fields.whole("number", 1, most).value_or(0),
            context.pictures.named_by(
                fields, alone && fields.has("picture-without-pairs") ? "picture-without-pairs" : "picture"),
            rule_key(fields, alone ? "text-without-pairs" : "text", context),
            alone ? "" : rule_key(fields, "reading", context),
            read_example(fields, rules),
            fields.whole("least-pieces", 1, most_pieces).value_or(0),
            fields.flag("opening").value_or(false)};
}

/// What a book leaves out here, it keeps from the one that it replaces.
void read_about(const Fields& fields, const RuleSet& rules, RuleBook& book, Context& context) {
    if (fields.has("name"))
        book.name = book.short_name = rule_key(fields, "name", context);
    if (fields.has("short-name"))
        book.short_name = rule_key(fields, "short-name", context);
    std::vector<std::string> sources;
    for (const auto& [name, element] : fields.children()) {
        if (name == "source") {
            const Fields checked(element, {.has_text = true}, fields.report());
            if (!element.text.empty())
                sources.push_back(element.text);
        } else if (name == "formats" && rules.name == RuleSet{}.name) {
            fields.report().error(element.line, because("rule-book-formats"));
        } else if (name == "formats") {
            book.formats = read_formats(element, rules, context, fields.report());
        } else if (name == "house") {
            const Fields house(element, {.required = {"square", "text"}, .optional = {"arrival"}},
                               fields.report());
            const Square square = house.whole("square", first_square, last_square).value_or(house_of_rebirth);
            if (square != house_of_rebirth && square < house_of_happiness)
                house.refuse("square", because("rule-book-house"));
            std::erase_if(book.houses, [&](const RuleBook::House& old) { return old.square == square; });
            book.houses.push_back(
                {square, rule_key(house, "text", context), rule_key(house, "arrival", context)});
        }
    }
    if (!sources.empty())
        book.sources = std::move(sources);
}

} // namespace

void read_rule_book(const Element& root, Exhibit& exhibit, Context& context, const Report& report) {
    const Shape section_shape{.required = {"heading"}, .children = {"rule"}};
    const Shape rule_shape{.required = {"number", "text", "picture"},
                           .optional = {"reading", "position", "from", "throw", "least-pieces", "opening",
                                        "text-without-pairs", "picture-without-pairs"}};
    const Fields fields(root,
                        {.required = {"rules"},
                         .optional = {"version", "school", "school-readings", "name", "short-name"},
                         .children = {"source", "formats", "house", "section"}},
                        report);
    const RuleSet& rules = rule_sets.at(fields.index_among("rules", rule_set_names).value_or(0));
    int most = 0;
    for (const Child& section : fields.children())
        if (section.name == "section")
            most += static_cast<int>(section.element.children.size());
    if (most == 0)
        return fields.refuse("rules", because("rule-book-empty"));

    RuleBook& book = exhibit.rule_books[std::string(rules.name)];
    read_about(fields, rules, book, context);
    book.rules.assign(most, {});
    book.sections.clear();
    book.for_school.clear();
    for (const Child& child : fields.children()) {
        if (child.name != "section")
            continue;
        const Fields section(child.element, section_shape, report);
        book.sections.push_back({rule_key(section, "heading", context)});
        for (const Child& each : section.children()) {
            const Fields entry(each.element, rule_shape, report);
            const Rule rule = read_rule(entry, most, rules, exhibit.offer.pairs, context);
            if (rule.number == 0)
                continue;
            if (std::exchange(book.rules.at(rule.number - 1), rule).number != 0)
                entry.refuse("number", because("rule-number-taken"));
            book.sections.back().numbers.push_back(rule.number);
        }
    }
    const std::vector<int> readings = fields.wholes("school-readings", 1, most);
    for (const int number : fields.wholes("school", 1, most))
        if (Rule& rule = book.for_school.emplace_back(book.rules.at(number - 1));
            std::ranges::count(readings, number) == 0)
            rule.reading.clear();
}

} // namespace senet::reading
