#include "kiosk/museum/state/differences.hpp"

#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

#include <algorithm>

namespace senet {
namespace {

using reading::attribute_of;
using reading::Element;
using Siblings = std::vector<const Element*>;

constexpr int unmatched = -1;

bool is_list_member(const std::string& name) {
    constexpr auto names =
        std::to_array<std::string_view>({"step", "hotspot", "source", "format", "key", "open"});
    return std::ranges::count(names, name) > 0;
}

Siblings children_named(const Element& parent, const std::string& name) {
    Siblings found;
    for (const Element& child : parent.children)
        if (child.name == name)
            found.push_back(&child);
    return found;
}

/// Its attributes by name, and its own words under an empty one.
std::map<std::string, std::string> values_in(const Element& element) {
    std::map<std::string, std::string> values{{"", element.text}};
    for (const reading::Attribute& attribute : element.attributes)
        values[attribute.name] = attribute.value;
    return values;
}

void give_if_absent(Element& element, const std::string& name, const std::string& value) {
    if (!values_in(element).contains(name))
        element.attributes.push_back({.name = name, .value = value});
}

/// With what it leaves unsaid: a step has the position before it, and a setting its shipped value.
Element spelt_out(const Sheet& sheet) {
    Element root = sheet.root();
    std::string position;
    for (Element& child : root.children)
        if (child.name == "step") {
            give_if_absent(child, "position", position);
            position = attribute_of(child, "position");
        }
    if (sheet.source.kind != reading::Kind::exhibit)
        return root;
    static const reading::Source shipped =
        reading::parse_source(shipped_files().at("exhibit.xml"), "exhibit.xml", std::nullopt);
    for (const Element& usual : shipped.document->root.children) {
        if (children_named(root, usual.name).empty())
            root.children.push_back({.name = usual.name});
        for (const reading::Attribute& attribute : usual.attributes)
            give_if_absent(*std::ranges::find(root.children, usual.name, &Element::name), attribute.name,
                           attribute.value);
    }
    return root;
}

/// Empty for an element that is known only by its values.
std::string identity_of(const Element& element) {
    return attribute_of(element, element.name == "colour" ? "name" : "text");
}

/// For each of `now`, its index in `old`.
std::vector<int> matches_between(const Siblings& old, const Siblings& now) {
    std::vector<int> matches(now.size(), unmatched);
    std::vector<bool> taken(old.size());
    const auto match_by = [&](const auto& mark_of) {
        std::multimap<decltype(mark_of(Element{})), int> free;
        for (int index = 0; index < std::ssize(old); ++index)
            if (auto mark = mark_of(*old[index]); !taken[index] && !mark.empty())
                free.emplace(std::move(mark), index);
        for (std::size_t index = 0; index < now.size(); ++index)
            if (const auto [first, last] = free.equal_range(mark_of(*now[index]));
                matches[index] == unmatched && first != last) {
                taken[matches[index] = first->second] = true;
                free.erase(first);
            }
    };
    match_by(values_in);
    match_by(identity_of);
    match_by([](const Element& element) { return attribute_of(element, "id"); });
    // One with no identity was changed if it stands where another has gone.
    for (std::size_t index = 0, next = 0; index < now.size(); ++index) {
        if (matches[index] == unmatched && next < old.size() && !taken[next] &&
            identity_of(*now[index]).empty() && identity_of(*old[next]).empty()) {
            matches[index] = static_cast<int>(next);
            taken[next] = true;
        }
        next = matches[index] != unmatched ? matches[index] + 1 : next;
    }
    return matches;
}

/// The longest run of matches that have kept their order. The others have moved.
std::set<int> kept_in_order(const std::vector<int>& matches) {
    std::vector<int> ends;
    std::map<int, int> previous;
    for (const int match : matches)
        if (match != unmatched) {
            const auto end = std::ranges::lower_bound(ends, match);
            previous[match] = end == ends.begin() ? unmatched : *(end - 1);
            if (end == ends.end())
                ends.push_back(match);
            else
                *end = match;
        }
    std::set<int> kept;
    for (int match = ends.empty() ? unmatched : ends.back(); match != unmatched; match = previous.at(match))
        kept.insert(match);
    return kept;
}

class TreeComparison {
public:
    explicit TreeComparison(const std::function<std::string(const std::string&)>& words_for)
        : words_for_(words_for) {}

    Differences run(const Element& old, const Element& now) && {
        compare(old, now, 0);
        const std::set<std::string> kept = keys_in(now);
        std::erase_if(found_.keys, [&, had = keys_in(old)](const std::string& key) {
            return had.contains(key) && kept.contains(key);
        });
        found_.details.insert(found_.details.end(), attributes_.begin(), attributes_.end());
        return std::move(found_);
    }

private:
    void compare(const Element& old, const Element& now, int number) {
        auto old_values = values_in(old);
        auto new_values = values_in(now);
        for (const auto& [name, value] : old_values)
            new_values.try_emplace(name);
        for (const auto& [name, value] : new_values)
            if (old_values[name] != value)
                attributes_.push_back({now.name, number, name, "", "", old_values[name], value});
        std::set<std::string> names;
        for (const Element* side : {&old, &now})
            for (const Element& child : side->children)
                if (child.name != "text" && names.insert(child.name).second)
                    compare_lists(children_named(old, child.name), children_named(now, child.name), number);
    }

    void compare_lists(const Siblings& old, const Siblings& now, int parents_number) {
        const std::string& name = (old.empty() ? now : old).front()->name;
        const Element none{.name = name};
        const bool is_list = is_list_member(name);
        const std::vector<int> matches = matches_between(old, now);
        const std::set<int> matched(matches.begin(), matches.end());
        const std::set<int> kept = kept_in_order(matches);
        for (int index = 0; index < std::ssize(old); ++index)
            if (!matched.contains(index))
                is_list ? note_member(*old[index], index + 1, false)
                        : compare(*old[index], none, parents_number);
        for (int index = 0; index < std::ssize(now); ++index) {
            const int match = matches[index];
            // A goal takes its step's number.
            const int number = name == "goal" ? parents_number : index + 1;
            if (is_list && match != unmatched && !kept.contains(match))
                found_.details.push_back(
                    {name, number, "moved", "", "", std::to_string(match + 1), std::to_string(number)});
            if (is_list && match == unmatched)
                note_member(*now[index], number, true);
            else
                compare(match != unmatched ? *old[match] : none, *now[index], number);
        }
    }

    void note_member(const Element& member, int number, bool is_new) {
        const std::string key =
            member.name == "format" ? "format." + attribute_of(member, "id") : attribute_of(member, "text");
        const std::string words = key.empty() ? member.text : words_for_(key);
        found_.keys.merge(keys_in(member));
        found_.keys.insert(key);
        found_.details.push_back({member.name, number, is_new ? "added" : "removed", "", "",
                                  is_new ? "" : words, is_new ? words : ""});
    }

    const std::function<std::string(const std::string&)>& words_for_;
    Differences found_;
    std::vector<Change::Detail> attributes_;
};

} // namespace

Differences differences_between(const Sheet& before, const Sheet& after,
                                const std::function<std::string(const std::string&)>& words_for) {
    return TreeComparison(words_for).run(spelt_out(before), spelt_out(after));
}

} // namespace senet
