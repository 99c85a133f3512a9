#include "kiosk/studio/changes.hpp"

#include "kiosk/studio/workspace.hpp"

namespace senet::studio {
namespace {

/// By where they stand: an element's name, its number among its like, and an attribute's name; or "text", 0
/// and a key.
using Values = std::map<std::tuple<std::string, int, std::string>, std::string>;

void gather(const reading::Element& element, int number, Values& values) {
    for (const reading::Attribute& attribute : element.attributes)
        values[{element.name, number, attribute.name}] = attribute.value;
    values[{element.name, number, ""}] = element.text;
    std::map<std::string, int> counts;
    for (const reading::Element& child : element.children)
        gather(child, number > 1 && element.children.size() == 1 ? number : ++counts[child.name], values);
}

Values values_of(const Catalogue& catalogue, const std::string& file) {
    Values values;
    const auto sheet = catalogue.sheets().find(file);
    if (sheet == catalogue.sheets().end())
        return values;
    gather(sheet->second.root, 0, values);
    if (const auto& language = sheet->second.language)
        for (const auto& [key, text] : language->texts) {
            std::string& words = values[{"text", 0, key}];
            for (const auto& [category, form] : text.forms)
                words.append(words.empty() ? "" : " / ").append(form);
        }
    return values;
}

} // namespace

Json changes_between(const std::filesystem::path& published, const std::filesystem::path& draft) {
    constexpr std::size_t most_details = 100;
    Catalogue before(published);
    Catalogue after(draft);
    before.refresh();
    after.refresh();
    std::map<std::string, const char*> files;
    for (const std::string& file : files_of(published))
        files[file] = "removed";
    for (const std::string& file : files_of(draft))
        files[file] = files.contains(file) ? "changed" : "added";
    Json changes = Json::array();
    for (const auto& [file, how] : files) {
        if (have_same_bytes(published / file, draft / file))
            continue;
        Json details = Json::array();
        Values old_values = values_of(before, file);
        Values new_values = values_of(after, file);
        for (const auto& [place, value] : old_values)
            new_values.try_emplace(place);
        for (const auto& [place, value] : new_values)
            if (std::string_view(how) == "changed" && old_values[place] != value &&
                details.size() < most_details)
                details.push_back({{"element", std::get<0>(place)},
                                   {"number", std::get<1>(place)},
                                   {"name", std::get<2>(place)},
                                   {"before", old_values[place]},
                                   {"after", value}});
        changes.push_back({{"file", file}, {"how", how}, {"details", std::move(details)}});
    }
    return changes;
}

} // namespace senet::studio
