#include "kiosk/studio/documents.hpp"

#include "kiosk/load/shipped.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/xml_editor.hpp"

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

/// The attribute that a message names, or whose value it quotes.
std::string attribute_in(const Problem& problem, const Element& element) {
    for (const bool by_name : {true, false})
        for (const Attribute& attribute : element.attributes)
            if (by_name ? problem.message.starts_with(attribute.name + "=\"")
                        : attribute.line == problem.line &&
                              problem.message.find(reading::cited(attribute.value)) != std::string::npos)
                return attribute.name;
    return {};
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

Json located(const Catalogue& catalogue, const Problem& problem) {
    const std::string file = std::filesystem::path(problem.file).lexically_relative(catalogue.folder());
    Json json{{"error", problem.severity == Problem::Severity::error},
              {"file", file},
              {"line", problem.line},
              {"path", Json::array()},
              {"message", reading::replace_all(problem.message, catalogue.folder().string() + '/', "")},
              {"attribute", ""},
              {"language", ""},
              {"key", ""}};
    // Problems cite the lines of the file on the disk, which an upgrade that is not yet written does not
    // have.
    const Sheet* sheet = catalogue.stored_sheet(file);
    if (sheet == nullptr)
        return json;
    const Element* element = &sheet->root();
    if (const auto& language = sheet->language) {
        json["language"] = language->tag;
        for (const auto& [key, text] : language->texts)
            if (text.line == problem.line)
                json["key"] = key;
    }
    // The last element that starts on the line or before it, or the first on it that the message speaks of.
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
    json["attribute"] = attribute_in(problem, *element);
    return json;
}

} // namespace senet::studio
