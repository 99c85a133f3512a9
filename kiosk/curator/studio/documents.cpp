#include "kiosk/curator/studio/documents.hpp"

#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

#include <algorithm>

namespace senet::studio {
namespace {

using reading::Attribute;
using reading::Element;

Json tree_of(const Element& element) {
    Json tree{{"name", element.name},
              {"text", element.text},
              {"attributes", Json::object()},
              {"children", Json::array()}};
    for (const Attribute& attribute : element.attributes)
        tree["attributes"][attribute.name] = attribute.value;
    if (element.name != "language")
        for (const Element& child : element.children)
            tree["children"].push_back(tree_of(child));
    return tree;
}

/// The element's attribute that the problem is about, if it has it.
std::string attribute_in(const Problem& problem, const Element& element) {
    const std::string name = problem.cause.argument("attribute");
    const std::string value = problem.cause.argument("value");
    if (!name.empty() && value.empty())
        return element.line == problem.line && problem.cause.argument("element") == element.name ? name : "";
    for (const Attribute& attribute : element.attributes)
        if (!value.empty() && attribute.value == value &&
            (name.empty() ? attribute.line == problem.line : attribute.name == name))
            return attribute.name;
    return {};
}

/// It holds no path of the server's.
Json problem_json(Problem problem, const std::filesystem::path& folder) {
    const std::string file = std::filesystem::path(problem.file).lexically_relative(folder);
    for (auto& [name, value] : problem.cause.arguments)
        value = reading::replace_all(value, folder.string() + '/', "");
    return {{"error", problem.severity == Problem::Severity::error},
            {"kind", problem.cause.kind},
            {"arguments", problem.cause.arguments},
            {"file", file.starts_with('.') ? "" : file},
            {"line", problem.line},
            {"path", Json::array()},
            {"message", message_of(problem)},
            {"attribute", ""},
            {"language", ""},
            {"key", problem.cause.argument("key")}};
}

Json cell_of(const Catalogue& catalogue, const reading::Stamps& stamps, const std::string& tag,
             const std::string& key, const Text& text) {
    const std::vector<std::string> recordings = catalogue.recordings_of(tag, key);
    Json cell{{"forms", written_forms(text)},
              {"spoken", text.spoken},
              {"recording", recordings.empty() ? "" : recordings.front()}};
    for (const Derived kind : all_derived)
        cell["stale"][std::string(derived_names[kind])] = stamps.is_stale(kind, tag, key);
    return cell;
}

} // namespace

Json documents_of(const Catalogue& catalogue) {
    Json documents = Json::array();
    for (const auto& [name, sheet] : catalogue.sheets())
        if (sheet->source.kind != reading::Kind::release)
            documents.push_back(
                {{"file", name}, {"version", sheet->version}, {"root", tree_of(sheet->root())}});
    return documents;
}

std::vector<std::string> files_in(const Catalogue& catalogue, std::string_view section) {
    std::vector<std::string> files;
    for (const auto& [name, file] : catalogue.files())
        if (file.section == section && file.extension != ".xml")
            files.push_back(name);
    return files;
}

std::string texts_version(const Catalogue& catalogue) {
    std::string all;
    for (const Language* language : catalogue.languages())
        all += language->tag + catalogue.sheets().at(language->file)->version;
    for (const std::string& name : files_in(catalogue, "recordings"))
        all += name;
    const reading::Stamps stamps = catalogue.stamps();
    for (const auto& [key, picture] : stamps.wordings().pictures)
        all += key + picture;
    return std::to_string(std::hash<std::string>{}(all));
}

Json written_forms(const Text& text) {
    Json forms = text.forms;
    if (text.lacks_other)
        forms.erase("other");
    return forms;
}

Json rows_of(const Catalogue& catalogue, const std::optional<std::set<std::string>>& only) {
    std::vector<const Language*> languages = catalogue.languages();
    languages.insert(languages.begin() + (languages.empty() ? 0 : 1), shipped_language(catalogue_tag));
    std::map<std::string, const Text*> models;
    for (const std::string& key : only.value_or(std::set<std::string>{}))
        for (const Language* language : languages)
            if (const Text*& model = models[key]; model == nullptr && language->texts.contains(key))
                model = &language->texts.at(key);
    if (!only)
        for (const Language* language : languages)
            for (const auto& [key, text] : language->texts)
                models.emplace(key, &text);

    const reading::Stamps stamps = catalogue.stamps();
    Json rows = Json::array();
    for (const auto& [key, model] : models) {
        Json row{{"key", key},
                 {"place", model != nullptr ? model->line : 0},
                 {"plural", model != nullptr && model->forms.size() > 1},
                 {"original", stamps.original_language(key)},
                 {"texts", Json::object()}};
        for (const Language* language : catalogue.languages())
            if (const auto text = language->texts.find(key); text != language->texts.end())
                row["texts"][language->tag] = cell_of(catalogue, stamps, language->tag, key, text->second);
        rows.push_back(std::move(row));
    }
    return rows;
}

Json unlocated(std::vector<Problem> problems, const std::filesystem::path& folder) {
    constexpr std::size_t most_listed = 100;
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    Json listed = Json::array();
    for (const Problem& problem : problems)
        if (listed.size() < most_listed)
            listed.push_back(problem_json(problem, folder));
    return listed;
}

Json located(const Catalogue& catalogue, const Problem& problem) {
    Json json = problem_json(problem, catalogue.folder());
    const std::string file = json.at("file");
    // Problems cite the lines of the file on the disk, which an upgrade that is not yet written does not
    // have.
    const Sheet* sheet = catalogue.stored_sheet(file);
    if (sheet == nullptr)
        return json;
    const Element* element = &sheet->root();
    if (const auto& language = sheet->language) {
        json["language"] = language->tag;
        for (const auto& [key, text] : language->texts)
            if (text.line == problem.line && text.line != language->line &&
                problem.cause.argument("key").empty())
                json["key"] = key;
    }
    // The last element that starts on the line or before it, or the first on it that the problem is about.
    while (!sheet->language && (element->line != problem.line || attribute_in(problem, *element).empty())) {
        const auto& children = element->children;
        const auto after =
            std::ranges::find_if(children, [&](const Element& child) { return child.line > problem.line; });
        if (after == children.begin() ||
            (element->line == problem.line && attribute_in(problem, *(after - 1)).empty()))
            break;
        json["path"].push_back(after - 1 - children.begin());
        element = &*(after - 1);
    }
    const std::string attribute = attribute_in(problem, *element);
    json["attribute"] = attribute.empty() ? problem.cause.argument("attribute") : attribute;
    return json;
}

} // namespace senet::studio
