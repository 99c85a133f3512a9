#include "kiosk/studio/catalogue.hpp"

#include "kiosk/check/picture_cache.hpp"
#include "kiosk/load/documents.hpp"
#include "kiosk/load/encoding.hpp"
#include "kiosk/load/shipped.hpp"
#include "kiosk/load/sources.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/stale.hpp"
#include "kiosk/load/tags.hpp"
#include "kiosk/load/xml_editor.hpp"

namespace senet::studio {
namespace {

namespace fs = std::filesystem;
using namespace reading;

std::optional<Sheet> read_sheet(const File& file) {
    Problems ignored;
    const Report report{ignored, file.shown};
    // The version is taken first, so that a save in between makes it old and never the contents.
    std::string version = fingerprint(file.path);
    const auto bytes = read_start(file.path, most_file_bytes + 1, report);
    Source source = bytes ? parse_source(*bytes, file.shown, std::nullopt) : Source{};
    const std::string home = source.kind == Kind::exhibit ? "" : std::string(root_names[source.kind]) + 's';
    if (!source.document || file.section != home ||
        (home.empty() && !folded(file.stem).starts_with("exhibit")))
        return std::nullopt;
    Sheet sheet{std::move(version)};
    if (source.kind == Kind::language) {
        sheet.language = read_language(*source.document, report).value;
        source.document->root.children.clear();
    }
    sheet.root = std::move(source.document->root);
    return sheet;
}

Json tree_of(const Element& element) {
    Json tree{{"name", element.name},
              {"text", element.text},
              {"attributes", Json::object()},
              {"children", Json::array()}};
    for (const Attribute& attribute : element.attributes)
        tree["attributes"][attribute.name] = attribute.value;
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
                              problem.message.find(cited(attribute.value)) != std::string::npos)
                return attribute.name;
    return {};
}

} // namespace

void Catalogue::refresh() {
    Problems ignored;
    const std::vector<File> files = reading::files_in(folder_, ignored).value_or(std::vector<File>{});
    std::set<std::string> names;
    for (const File& file : files)
        names.insert(file.section + '/' + folded(file.stem) + file.extension);
    std::map<std::string, std::string> stamps;
    others_.clear();
    recordings_.clear();
    for (const File& file : files) {
        const std::string name = fs::path(file.shown).lexically_relative(folder_);
        if (file.section == "recordings")
            recordings_[folded(file.stem)] = name;
        if (file.extension != ".xml") {
            others_.emplace_back(file.section, name);
            continue;
        }
        if (const auto original = original_of(file.stem);
            original && names.contains(file.section + '/' + *original + ".xml"))
            continue;
        std::error_code gone;
        const std::string& stamp = stamps[name] =
            std::to_string(fs::file_size(file.path, gone)) + ' ' +
            std::to_string(fs::last_write_time(file.path, gone).time_since_epoch().count());
        // A file's time is too coarse to tell two quick saves apart.
        const bool is_recent =
            fs::file_time_type::clock::now() - fs::last_write_time(file.path, gone) < std::chrono::seconds(3);
        if (stamps_[name] == stamp &&
            (!is_recent || (sheets_.contains(name) && sheets_.at(name).version == fingerprint(file.path))))
            continue;
        sheets_.erase(name);
        if (auto sheet = read_sheet(file))
            sheets_.emplace(name, std::move(*sheet));
    }
    stamps_ = std::move(stamps);
    std::erase_if(sheets_, [&](const auto& sheet) { return !stamps_.contains(sheet.first); });
}

std::vector<std::string> Catalogue::files_in(std::string_view section) const {
    std::vector<std::string> files;
    for (const auto& [home, name] : others_)
        if (home == section)
            files.push_back(name);
    return files;
}

std::vector<std::pair<std::string, const Language*>> Catalogue::languages() const {
    std::string first(catalogue_tag);
    std::vector<std::pair<std::string, const Language*>> languages;
    for (const auto& [name, sheet] : sheets_) {
        if (sheet.language && !sheet.language->tag.empty())
            languages.emplace_back(name, &*sheet.language);
        for (const Element& child : sheet.root.children)
            if (sheet.root.name == "exhibit" && child.name == "language")
                first = canonical_tag(attribute_of(child, "default"));
    }
    std::ranges::sort(languages, {}, [&](const auto& each) {
        return std::tuple(each.second->tag != first, each.second->order, each.second->tag);
    });
    return languages;
}

std::string Catalogue::recording_of(const std::string& tag, const std::string& key) const {
    const auto found =
        recordings_.empty() ? recordings_.end() : recordings_.find(lower(tag) + '/' + folded(key));
    return found == recordings_.end() ? "" : found->second;
}

Json Catalogue::documents() const {
    Json documents = Json::array();
    for (const auto& [name, sheet] : sheets_)
        documents.push_back({{"file", name}, {"version", sheet.version}, {"root", tree_of(sheet.root)}});
    return documents;
}

std::string Catalogue::texts_version() const {
    std::string all;
    for (const auto& [name, language] : languages())
        all += sheets_.at(name).version;
    for (const auto& [text, name] : recordings_)
        all += name;
    return std::to_string(std::hash<std::string>{}(all));
}

Json Catalogue::texts(const std::optional<std::set<std::string>>& only) const {
    const auto all = languages();
    Json rows = Json::array();
    if (all.empty())
        return rows;
    const Language& source = *all.front().second;
    std::map<std::string, const Text*> models;
    for (const Language* language : {&source, shipped_language(catalogue_tag)})
        for (const auto& [key, text] : language->texts)
            if (!only || only->contains(key))
                models.emplace(key, &text);
    for (const std::string& key : only.value_or(std::set<std::string>{}))
        models.emplace(key, nullptr);
    for (const auto& [key, model] : models) {
        Json row{{"key", key},
                 {"place", model != nullptr ? model->line : 0},
                 {"plural", model != nullptr && model->forms.size() > 1},
                 {"texts", Json::object()}};
        for (const auto& [name, language] : all)
            if (const auto text = language->texts.find(key); text != language->texts.end())
                row["texts"][language->tag] = {
                    {"forms", text->second.forms},
                    {"spoken", text->second.spoken},
                    {"recording", recording_of(language->tag, key)},
                    {"stale", language != &source && model != nullptr &&
                                  is_stale(key, language->tag, text->second, source.tag, *model)}};
        rows.push_back(std::move(row));
    }
    return rows;
}

Json Catalogue::located(const Problem& problem) const {
    const std::string file = fs::path(problem.file).lexically_relative(folder_);
    Json json{{"error", problem.severity == Problem::Severity::error},
              {"file", file},
              {"line", problem.line},
              {"path", Json::array()},
              {"message", replace_all(problem.message, folder_.string() + '/', "")},
              {"attribute", ""},
              {"language", ""},
              {"key", ""}};
    const auto sheet = sheets_.find(file);
    if (sheet == sheets_.end())
        return json;
    if (const auto& language = sheet->second.language) {
        json["language"] = language->tag;
        for (const auto& [key, text] : language->texts)
            if (text.line == problem.line)
                json["key"] = key;
    }
    // The last element that starts on the line or before it, or the first on it that the message speaks of.
    const Element* element = &sheet->second.root;
    while (element->line != problem.line || attribute_in(problem, *element).empty()) {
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
