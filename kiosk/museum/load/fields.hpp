// Reads one element's attributes and children as values, and reports whatever does not belong.
#pragma once

#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/museum/load/xml.hpp"

#include <map>
#include <span>

namespace senet::reading {

/// What an element may hold.
struct Shape {
    std::vector<std::string_view> required;
    std::vector<std::string_view> optional;
    std::vector<std::string_view> children;
    bool has_text = false;
    /// Its text may have `<p>` and `<i>`, which are not listed among the children.
    bool has_markup = false;
};

struct Child {
    /// One of the shape's names, even if the element misspells it.
    std::string_view name;
    const Element& element;
};

/// An empty attribute counts as absent. A reader that finds a bad value reports it and gives nothing.
/// A misspelt name is reported once and then read as what was meant, so one mistake makes one message.
class Fields {
public:
    Fields(const Element& element, const Shape& shape, const Report& report);

    const std::vector<Child>& children() const { return children_; }
    const Report& report() const { return report_; }

    bool has(std::string_view name) const { return values_.contains(name); }
    /// The attribute's line, or the element's.
    int line(std::string_view name = {}) const;
    /// Reports an error in an attribute, whose name and value are added to the cause.
    void refuse(std::string_view name, Cause cause) const;
    /// The same, as a warning.
    void warn(std::string_view name, Cause cause) const;

    std::string text(std::string_view name) const;
    /// A name made of letters, digits and hyphens.
    std::string id(std::string_view name) const;
    std::optional<bool> flag(std::string_view name) const;
    std::optional<double> number(std::string_view name, int least, int most) const;
    std::optional<int> whole(std::string_view name, int least, int most) const;
    /// Whole numbers in the order written, apart by spaces or commas; `25-27` is a range.
    std::vector<int> wholes(std::string_view name, int least, int most) const;
    Squares squares(std::string_view name) const;
    std::optional<Position> position(std::string_view name, const RuleSet& rules = museum_rules) const;

    std::optional<std::size_t> index_among(std::string_view name,
                                           std::span<const std::string_view> names) const;
    template <typename Value, std::size_t Size>
    std::optional<Value> choice(std::string_view name, const Names<Value, Size>& names) const {
        const auto index = index_among(name, names.all);
        return index ? std::optional{static_cast<Value>(*index)} : std::nullopt;
    }

private:
    Cause about(std::string_view name, Cause cause) const;
    void take_attributes(const Shape& shape);
    void take_children(const Shape& shape);

    const Element& element_;
    const Report& report_;
    std::map<std::string_view, const Attribute*> values_;
    std::vector<Child> children_;
};

} // namespace senet::reading
