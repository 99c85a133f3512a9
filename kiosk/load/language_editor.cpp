#include "kiosk/load/language_editor.hpp"

#include "kiosk/exhibit/markup.hpp"
#include "kiosk/exhibit/names.hpp"
#include "kiosk/load/documents.hpp"
#include "kiosk/load/shipped.hpp"
#include "kiosk/load/tags.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

std::string contents_of(const Text& text) {
    if (text.forms.size() == 1)
        return markup::as_xml(text.forms.begin()->second);
    std::string xml;
    for (const std::string_view category : plural_categories)
        if (const auto form = text.forms.find(category); form != text.forms.end())
            xml.append("<")
                .append(category)
                .append(">")
                .append(markup::as_xml(form->second))
                .append("</")
                .append(category)
                .append(">");
    return xml;
}

bool has_wording(const Element& element, const Text& text) {
    decltype(Text::forms) forms;
    for (const Element& child : element.children)
        if (!is_markup(child))
            forms[child.name] = child.marked;
    if (forms.empty())
        forms["other"] = element.marked;
    return forms == text.forms;
}

/// The last text whose key starts with the most of the same parts, or null.
const Element* neighbour_of(std::string_view key, const Element& root) {
    for (std::size_t dot = key.rfind('.'); dot != key.npos; dot = key.rfind('.')) {
        const std::string_view start = key.substr(0, dot + 1);
        const auto last =
            std::find_if(root.children.rbegin(), root.children.rend(),
                         [&](const Element& child) { return attribute_of(child, "key").starts_with(start); });
        if (last != root.children.rend())
            return &*last;
        key = key.substr(0, dot);
    }
    return root.children.empty() ? nullptr : &root.children.back();
}

} // namespace

std::string new_language_file(const std::string& tag, const std::vector<Language>& others) {
    int order = 1;
    for (const Language& other : others)
        order = std::max(order, std::min(other.order + 1, last_order));
    const Language* shipped = shipped_language(tag);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<language version=\"1\"" + attribute_xml("tag", tag) +
           attribute_xml("name", own_name_of(tag)) +
           attribute_xml("font", shipped != nullptr && shipped->tag == tag ? shipped->font : "") +
           attribute_xml("order", std::to_string(order)) + ">\n</language>\n";
}

void write_texts(XmlEditor& file, const std::vector<std::pair<std::string, Text>>& texts) {
    std::multimap<std::string, const Element*> written;
    for (const Element& child : file.root().children)
        written.emplace(attribute_of(child, "key"), &child);
    std::map<const Element*, std::vector<std::string>> added;
    for (const auto& [key, text] : texts) {
        if (!written.contains(key) && !text.forms.empty())
            added[neighbour_of(key, file.root())].push_back(
                "<text" + attribute_xml("key", key) + attribute_xml("spoken", text.spoken) +
                attribute_xml("source", text.stamp) + ">" + contents_of(text) + "</text>");
        for (auto [entry, end] = written.equal_range(key); entry != end; ++entry) {
            const Element& element = *entry->second;
            if (text.forms.empty()) {
                file.remove(element);
                continue;
            }
            file.set_attribute(element, "spoken", text.spoken);
            file.set_attribute(element, "source", text.stamp);
            if (!has_wording(element, text))
                file.set_contents(element, contents_of(text));
        }
    }
    for (const auto& [after, children] : added)
        file.add_children(file.root(), after, children);
}

} // namespace senet::reading
