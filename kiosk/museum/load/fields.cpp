#include "kiosk/museum/load/fields.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"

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

} // namespace

Fields::Fields(const Element& element, const Shape& shape, const Report& report)
    : element_(element), report_(report) {
    take_attributes(shape);
    take_children(shape);
    if (!shape.has_text && !element.text.empty())
        report.error(element.text_line, because("stray-words", element.text, element.name));
    else if (element.marked.size() > longest_text && shape.has_text)
        report.error(element.line, because("text-too-large", longest_text));
}

void Fields::take_attributes(const Shape& shape) {
    std::vector<std::string_view> known = shape.required;
    known.insert(known.end(), shape.optional.begin(), shape.optional.end());
    for (const Attribute& attribute : element_.attributes) {
        if (const auto name = among(attribute.name, known)) {
            values_[*name] = &attribute;
        } else if (!is_for_editors(attribute.name)) {
            report_.error(attribute.line, because("unknown-attribute", element_.name, attribute.name,
                                                  nearest(attribute.name, known), known));
            if (const auto meant = nearest(attribute.name, known))
                values_.emplace(*meant, &attribute);
        }
    }
    std::erase_if(values_, [](const auto& entry) { return entry.second->value.empty(); });
    for (const std::string_view name : shape.required)
        if (!has(name))
            report_.error(line(), because("attribute-needed", element_.name, name));
}

void Fields::take_children(const Shape& shape) {
    for (const Element& child : element_.children) {
        if (shape.has_markup && is_markup(child)) {
            const Fields checked(child, {.has_text = true, .has_markup = true}, report_);
            continue;
        }
        auto name = among(child.name, shape.children);
        if (!name) {

            report_.error(child.line, because("unknown-element", child.name, element_.name,
                                              nearest(child.name, shape.children), shape.children,
                                              shape.has_markup, shape.has_text));
            name = nearest(child.name, shape.children);
        }
        if (name)
            children_.push_back({*name, child});
    }
}

int Fields::line(std::string_view name) const {
    return has(name) ? values_.at(name)->line : element_.line;
}

Cause Fields::about(std::string_view name, Cause cause) const {
    cause.arguments["attribute"] = name;
    cause.arguments["value"] = text(name);
    return cause;
}

void Fields::refuse(std::string_view name, Cause cause) const {
    report_.error(line(name), about(name, std::move(cause)));
}

void Fields::warn(std::string_view name, Cause cause) const {
    report_.warning(line(name), about(name, std::move(cause)));
}

std::string Fields::text(std::string_view name) const {
    return has(name) ? values_.at(name)->value : "";
}

std::string Fields::id(std::string_view name) const {
    std::string value = text(name);
    constexpr std::size_t longest = 60;
    if (value.size() > longest || value.find_first_of(" !\"#$%&'()*+,/:;<=>?@[\\]^`{|}~") != none)
        refuse(name, because("not-an-id", longest));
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
    refuse(name, because("not-a-flag"));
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
            refuse(name, because("ambiguous-number", value));
            return std::nullopt;
        }
        if (fits(thousands))
            return thousands;
    }
    if (fits(number))
        return number;
    refuse(name, number ? because("out-of-range", least, most) : because("not-a-number", least, most));
    return std::nullopt;
}

std::optional<int> Fields::whole(std::string_view name, int least, int most) const {
    const auto value = number(name, least, most);
    if (value && *value == std::floor(*value))
        return static_cast<int>(*value);
    if (value)
        refuse(name, because("not-whole"));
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
            refuse(name, because("not-a-list", item, least, most));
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

std::optional<Position> Fields::position(std::string_view name, const RuleSet& rules) const {
    if (!has(name))
        return std::nullopt;
    try {
        // Folding undoes a word processor's ellipsis and dash.
        return parse_position(folded(text(name)), rules);
    } catch (const NotationError& error) {
        refuse(name, because("not-a-position", error.what()));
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
    refuse(name, because("unknown-choice", nearest(value, names), names));
    return std::nullopt;
}

} // namespace senet::reading
