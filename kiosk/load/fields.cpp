#include "kiosk/load/fields.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/load/encoding.hpp"
#include "kiosk/load/spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace senet::reading {
namespace {

constexpr auto none = std::string::npos;
constexpr std::size_t longest_text = 10'000;

std::optional<std::string_view> among(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional{*found};
}

/// What XML editors add to tie a file to its schema.
bool is_for_editors(std::string_view name) {
    return name.starts_with("xmlns") || name.starts_with("xsi:") || name.starts_with("xml:");
}

/// Folded, and with the digits and decimal mark of an Arabic keyboard made Western.
std::string plain(std::string_view value) {
    std::string text = replace_all(folded(value), "\u066B", ".");
    for (int digit = 0; digit < 10; ++digit)
        for (const int zero : {0x660, 0x6F0})
            text = replace_all(text, character(zero + digit), std::to_string(digit));
    return text;
}

template <typename Number>
std::optional<Number> parsed(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::string range_of(int least, int most) {
    return "from " + std::to_string(least) + " to " + std::to_string(most);
}

} // namespace

Fields::Fields(const Element& element, const Shape& shape, const Report& report)
    : element_(element), report_(report) {
    take_attributes(shape);
    take_children(shape);
    if (!shape.has_text && !element.text.empty())
        report.error(element.text_line, "the words " + cited(element.text) + " do not belong inside <" +
                                            element.name +
                                            ">; remove them, or make them a comment between <!-- and -->");
    else if (element.marked.size() > longest_text && shape.has_text)
        report.error(element.line, "a text may be at most " + std::to_string(longest_text) + " bytes long");
}

void Fields::take_attributes(const Shape& shape) {
    std::vector<std::string_view> known = shape.required;
    known.insert(known.end(), shape.optional.begin(), shape.optional.end());
    for (const Attribute& attribute : element_.attributes) {
        if (const auto name = among(attribute.name, known)) {
            values_[*name] = &attribute;
        } else if (!is_for_editors(attribute.name)) {
            report_.error(attribute.line, "<" + element_.name + "> has no attribute " +
                                              cited(attribute.name) + suggestion(attribute.name, known));
            if (const auto meant = nearest(attribute.name, known))
                values_.emplace(*meant, &attribute);
        }
    }
    std::erase_if(values_, [](const auto& entry) { return entry.second->value.empty(); });
    for (const std::string_view name : shape.required)
        if (!has(name))
            report_.error(line(), "<" + element_.name + "> needs " + std::string(name) + "=\"...\"; add it");
}

void Fields::take_children(const Shape& shape) {
    for (const Element& child : element_.children) {
        if (shape.has_markup && is_markup(child)) {
            const Fields checked(child, {.has_text = true, .has_markup = true}, report_);
            continue;
        }
        auto name = among(child.name, shape.children);
        if (!name) {
            const std::string advice = shape.has_markup
                                           ? "a text takes only <p> and <i>: to show a \"<\", write &lt;"
                                       : shape.has_text ? "this is plain text: to show a \"<\", write &lt;"
                                                        : "";
            report_.error(child.line, "<" + child.name + "> does not belong inside <" + element_.name + ">" +
                                          suggestion(child.name, shape.children, advice));
            name = nearest(child.name, shape.children);
        }
        if (name)
            children_.push_back({*name, child});
    }
}

int Fields::line(std::string_view name) const {
    return has(name) ? values_.at(name)->line : element_.line;
}

void Fields::refuse(std::string_view name, const std::string& complaint) const {
    report_.error(line(name), std::string(name) + "=" + cited(text(name)) + " " + complaint);
}

void Fields::warn(std::string_view name, const std::string& complaint) const {
    report_.warning(line(name), std::string(name) + "=" + cited(text(name)) + " " + complaint);
}

std::string Fields::text(std::string_view name) const {
    return has(name) ? values_.at(name)->value : "";
}

std::string Fields::id(std::string_view name) const {
    std::string value = text(name);
    constexpr std::size_t longest = 60;
    if (value.size() > longest || value.find_first_of(" !\"#$%&'()*+,/:;<=>?@[\\]^`{|}~") != none)
        refuse(name, "is not a short plain name; use up to " + std::to_string(longest) +
                         " letters, digits and hyphens");
    return value;
}

std::optional<bool> Fields::flag(std::string_view name) const {
    constexpr std::array<std::string_view, 11> yes{"yes", "true", "1",         "on",  "y",   "t",
                                                   "sí",  "si",   "verdadero", "oui", "vrai"};
    constexpr std::array<std::string_view, 9> no{"no", "false", "0", "off", "n", "f", "falso", "non", "faux"};
    if (!has(name))
        return std::nullopt;
    const std::string value = plain(text(name));
    if (among(value, yes) || among(value, no))
        return among(value, yes).has_value();
    refuse(name, "is neither yes nor no; write one of them");
    return std::nullopt;
}

std::optional<double> Fields::number(std::string_view name, int least, int most) const {
    if (!has(name))
        return std::nullopt;
    std::string value = plain(text(name));
    if (value.starts_with('+'))
        value.erase(0, 1);
    std::replace(value.begin(), value.end(), ',', '.');
    const auto fits = [&](std::optional<double> number) {
        return number && *number >= least && *number <= most;
    };
    const auto number = parsed<double>(value);
    // In "1,920" or "1 920" the mark may part the thousands.
    if (const auto mark = value.find_first_of(". '");
        mark != none && mark > 0 && mark + 4 == value.size() && value[0] != '0') {
        const auto thousands = parsed<double>(value.erase(mark, 1));
        if (fits(thousands) && fits(number)) {
            refuse(name, "could be a decimal or thousands; write " + value + ", or use fewer decimals");
            return std::nullopt;
        }
        if (fits(thousands))
            return thousands;
    }
    if (fits(number))
        return number;
    refuse(name, number ? "is out of range; use a number " + range_of(least, most)
                        : "is not a number; write only a number " + range_of(least, most));
    return std::nullopt;
}

std::optional<int> Fields::whole(std::string_view name, int least, int most) const {
    const auto value = number(name, least, most);
    if (value && *value == std::floor(*value))
        return static_cast<int>(*value);
    if (value)
        refuse(name, "is not a whole number; round it");
    return std::nullopt;
}

std::vector<int> Fields::wholes(std::string_view name, int least, int most) const {
    const std::string list = replace_all(replace_all(plain(text(name)), " -", "-"), "- ", "-");
    std::vector<int> numbers;
    for (const std::string& item : split(list, " ,;")) {
        const auto dash = item.find('-');
        const auto first = parsed<int>(item.substr(0, dash));
        const auto last = dash == none ? first : parsed<int>(item.substr(dash + 1));
        if (!first || !last || std::min(*first, *last) < least || std::max(*first, *last) > most) {
            refuse(name, "holds " + cited(item) + "; list whole numbers " + range_of(least, most) +
                             ", with spaces between");
            return {};
        }
        const int stride = *first <= *last ? 1 : -1;
        for (int number = *first; number != *last + stride; number += stride)
            numbers.push_back(number);
    }
    return numbers;
}

Squares Fields::squares(std::string_view name) const {
    Squares set = 0;
    for (const Square square : wholes(name, first_square, last_square))
        set |= only(square);
    return set;
}

std::optional<Position> Fields::position(std::string_view name) const {
    if (!has(name))
        return std::nullopt;
    try {
        // Folding undoes a word processor's ellipsis and dash.
        return parse_position(folded(text(name)));
    } catch (const NotationError& error) {
        refuse(name, std::string("cannot be used: ") + error.what());
        return std::nullopt;
    }
}

std::optional<std::size_t> Fields::index_among(std::string_view name,
                                               std::span<const std::string_view> names) const {
    if (!has(name))
        return std::nullopt;
    std::string value = folded(text(name));
    std::replace_if(
        value.begin(), value.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
    if (const auto found = std::find(names.begin(), names.end(), value); found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    refuse(name, "is unknown" + suggestion(value, names));
    return std::nullopt;
}

} // namespace senet::reading
