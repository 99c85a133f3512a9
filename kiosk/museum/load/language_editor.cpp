#include "kiosk/museum/load/language_editor.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/museum/load/documents.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/stamps.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

using WrittenTexts = std::multimap<std::string, const Element*>;

std::string contents_of(const Text& text) {
    if (text.forms.size() == 1)
        return markup::as_xml(text.forms.begin()->second);
    std::string xml;
    for (const std::string_view category : plural_categories)
        if (const auto form = text.forms.find(category);
            form != text.forms.end() && !(text.lacks_other && category == "other"))
            xml.append("<")
                .append(category)
                .append(">")
                .append(markup::as_xml(form->second))
                .append("</")
                .append(category)
                .append(">");
    return xml;
}

bool lacks_other(const Element& text) {
    const auto has_words = [](const Element& form) { return !is_markup(form) && !form.marked.empty(); };
    return std::ranges::any_of(text.children, has_words) &&
           std::ranges::none_of(text.children,
                                [&](const Element& form) { return has_words(form) && form.name == "other"; });
}

std::string attributes_of(const Text& text) {
    std::string xml = attribute_xml("spoken", text.spoken);
    for (const auto& [kind, stamp] : text.stamps)
        xml += attribute_xml(stamp_attributes[kind], stamp_text(stamp));
    return xml;
}

/// The last text whose key starts with the most of the same parts, or null.
const Element* neighbour_of(std::string_view key, const WrittenTexts& written, const Element& root) {
    for (std::size_t dot = key.rfind('.'); dot != key.npos; dot = key.rfind('.')) {
        const std::string start(key.substr(0, dot + 1));
        const Element* last = nullptr;
        for (auto each = written.lower_bound(start); each != written.end() && each->first.starts_with(start);
             ++each)
            last = std::max(last, each->second, std::less<>());
        if (last != nullptr)
            return last;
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

decltype(Text::forms) forms_in(const Element& text) {
    decltype(Text::forms) forms;
    for (const Element& child : text.children)
        if (!is_markup(child) && !child.marked.empty())
            forms[child.name] = child.marked;
    if (forms.empty() && !text.marked.empty())
        forms["other"] = text.marked;
    std::string last;
    for (const std::string_view category : plural_categories)
        last = forms.contains(category) ? forms.find(category)->second : last;
    if (!forms.empty())
        forms.emplace("other", last);
    return forms;
}

void write_texts(XmlEditor& file, const std::vector<std::pair<std::string, Text>>& texts) {
    WrittenTexts written;
    for (const Element& child : file.root().children)
        written.emplace(attribute_of(child, "key"), &child);
    std::map<const Element*, std::vector<std::string>> added;
    for (const auto& [key, text] : texts) {
        const bool is_nothing = text.forms.empty() && attributes_of(text).empty();
        if (!written.contains(key) && !is_nothing)
            added[neighbour_of(key, written, file.root())].push_back("<text" + attribute_xml("key", key) +
                                                                     attributes_of(text) + ">" +
                                                                     contents_of(text) + "</text>");
        for (auto [entry, end] = written.equal_range(key); entry != end; ++entry) {
            const Element& element = *entry->second;
            if (is_nothing) {
                file.remove(element);
                continue;
            }
            file.set_attribute(element, "spoken", text.spoken);
            for (const Derived kind : all_derived)
                file.set_attribute(element, stamp_attributes[kind], stamp_text(text.stamp(kind)));
            if (forms_in(element) != text.forms || lacks_other(element) != text.lacks_other)
                file.set_contents(element, contents_of(text));
        }
    }
    for (const auto& [after, children] : added)
        file.add_children(file.root(), after, children);
}

} // namespace senet::reading
