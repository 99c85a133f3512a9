#include "kiosk/museum/load/sources.hpp"

#include "kiosk/museum/load/documents.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

namespace senet::reading {
namespace {

constexpr std::size_t most_total_bytes = std::size_t{32} << 20;
/// The subfolder that holds each kind of file.
constexpr Names<Kind, 8> homes{{"", "rule-books", "lessons", "cards", "languages", "themes", "puzzles", ""}};

std::optional<Kind> kind_named(std::string_view name, const Names<Kind, 8>& names) {
    const auto* found = std::find(names.all.begin(), names.all.end(), name);
    return found == names.all.end() ? std::nullopt
                                    : std::optional{static_cast<Kind>(found - names.all.begin())};
}

/// The id or tag that a file gives itself, folded.
std::string identity_of(const Source& source) {
    if (source.document)
        for (const Attribute& attribute : source.document->root.attributes)
            if (attribute.name == "id" || attribute.name == "tag")
                return canonical_tag(attribute.value);
    return {};
}

Source read_source(const std::filesystem::path& path, const std::string& shown,
                   std::optional<Kind> expected) {
    Source unread{expected.value_or(Kind::exhibit), shown};
    const auto bytes = read_start(path, most_file_bytes + 1, {unread.problems, shown});
    return bytes ? parse_source(*bytes, shown, expected) : unread;
}

/// A file's section and folded name, which together tell it from the others.
using Place = std::pair<std::string, std::string>;

bool is_copy(const File& file, const std::set<Place>& xml_files) {
    const auto original = original_of(file.stem);
    return original && xml_files.contains({file.section, *original});
}

void gather_values(const Element& element, std::initializer_list<std::string_view> names,
                   std::set<std::string>& values) {
    for (const Attribute& attribute : element.attributes)
        if (!attribute.value.empty() && std::ranges::count(names, attribute.name) > 0)
            values.insert(attribute.value);
    for (const Element& child : element.children)
        gather_values(child, names, values);
}

/// Tells of a file that the curator may believe to be in use, though its name keeps it out.
void report_misnamed(const File& file, const std::set<Place>& xml_files, Problems& problems) {
    const std::string name = folded(file.stem);
    const bool hides_xml = name.ends_with(".xml");
    const bool has_original =
        hides_xml && xml_files.contains({file.section, name.substr(0, name.size() - 4)});
    if (file.extension == ".txt" && hides_xml)
        Report{problems, file.shown}.warning(0, because("saved-as-txt", has_original));
}

/// Tells of a translator's or a word processor's file, where only the content's own XML is read.
void report_other_format(const File& file, Kind kind, Problems& problems) {
    constexpr auto formats = std::to_array<std::string_view>(
        {".xlf", ".xliff",   ".sdlxliff",   ".mqxliff", ".po",  ".pot",   ".mo",  ".tmx",  ".ts",  ".resx",
         ".arb", ".strings", ".properties", ".json",    ".yml", ".yaml",  ".csv", ".tsv",  ".xls", ".xlsx",
         ".ods", ".doc",     ".docx",       ".odt",     ".rtf", ".pages", ".htm", ".html", ".xlm", ".xm"});
    if (kind != Kind::exhibit && std::ranges::find(formats, file.extension) != formats.end())
        Report{problems, file.shown}.warning(
            0, because("not-an-xml-file", file.stem + ".xml", root_names[kind],
                       file.extension.starts_with(".xl") && file.extension.ends_with('f')));
}

/// Tells of a lesson, card or language that lies at the top of the folder.
void report_stray(const File& file, Problems& problems) {
    const Source stray = read_source(file.path, file.shown, std::nullopt);
    if (stray.document && !homes[stray.kind].empty())
        Report{problems, file.shown}.warning(
            stray.document->root.line, because("file-misplaced", root_names[stray.kind], homes[stray.kind]));
}

/// A copy is a backup and is not reported, unless it has a new id or tag.
void report_new_in_copy(const File& copy, Kind kind, const std::set<Place>& identities, Problems& problems) {
    const Source source = read_source(copy.path, copy.shown, kind);
    const std::string identity = identity_of(source);
    if (source.document && !identity.empty() && !identities.contains({copy.section, identity}))
        Report{problems, copy.shown}.warning(source.document->root.line,
                                             because("file-is-copy", lower(identity) + ".xml"));
}

} // namespace

std::optional<Kind> kind_expected(const File& file, const std::set<Place>& xml_files) {
    const auto kind = kind_named(file.section, homes);
    if (file.extension != ".xml" || is_copy(file, xml_files))
        return std::nullopt;
    const std::string name = folded(file.stem);
    if (kind != Kind::exhibit || name == "exhibit" || name == "exhibit.xml")
        return kind;
    return name == "release" ? std::optional(Kind::release) : std::nullopt;
}

Language language_in(const Source& source) {
    Problems ignored;
    return read_language(*source.document, {ignored, source.file}).value;
}

std::set<std::string> keys_in(const Element& root) {
    std::set<std::string> keys;
    gather_values(root,
                  {"title", "short-title", "chapter", "text", "after-throw", "success", "retry", "caption",
                   "credit", "description", "date", "material", "location"},
                  keys);
    std::set<std::string> formats;
    if (root.name == root_names[Kind::exhibit])
        gather_values(root, {"id"}, formats);
    for (const std::string& id : formats)
        keys.insert("format." + id);
    return keys;
}

std::set<std::string> pictures_in(const Element& root) {
    std::set<std::string> names;
    gather_values(root, {"picture", "logo"}, names);
    return names;
}

Source parse_source(std::string_view bytes, std::string file, std::optional<Kind> expected) {
    Source source{expected.value_or(Kind::exhibit), std::move(file)};
    const Report report{source.problems, source.file};
    auto document = parse_xml(bytes, report);
    if (!document)
        return source;
    const Element& root = document->root;
    const auto kind = kind_named(root.name, root_names);
    if (!kind) {
        report.error(root.line, because("unknown-root", root.name, nearest(root.name, root_names.all),
                                        expected ? root_names[*expected] : "", root_names.all));
    } else if (expected && kind != expected) {
        report.error(root.line, because("root-misplaced", root_names[*kind], homes[*kind]));
    } else if (has_readable_version(root, report)) {
        source.kind = *kind;
        source.document = std::move(document);
        source.bytes = bytes;
    }
    return source;
}

std::optional<std::vector<Source>> sources_among(const std::vector<File>& files, Problems& problems) {
    std::set<Place> xml_files;
    std::size_t total_bytes = 0;
    for (const File& file : files)
        if (file.extension == ".xml" && kind_named(file.section, homes)) {
            xml_files.emplace(file.section, folded(file.stem));
            std::error_code error;
            const auto size = std::filesystem::file_size(file.path, error);
            total_bytes += error ? 0 : std::min<std::size_t>(size, most_file_bytes);
            if (total_bytes > most_total_bytes) {
                Report{problems, file.shown}.error(0, because("content-too-large", most_total_bytes >> 20));
                return std::nullopt;
            }
        }

    std::vector<Source> sources;
    std::size_t problem_count = 0;
    std::set<Place> identities;
    std::vector<std::pair<const File*, Kind>> copies;
    for (const File& file : files) {
        const auto kind = kind_named(file.section, homes);
        if (!kind)
            continue;
        std::string name = folded(file.stem);
        if (file.extension != ".xml") {
            report_misnamed(file, xml_files, problems);
            report_other_format(file, *kind, problems);
        } else if (is_copy(file, xml_files)) {
            copies.emplace_back(&file, *kind);
        } else if (const auto expected = kind_expected(file, xml_files); !expected) {
            report_stray(file, problems);
        } else {
            sources.push_back(read_source(file.path, file.shown, expected));
            sources.back().path = file.relative;
            // Windows hides extensions, so people type a second one.
            sources.back().name = name.ends_with(".xml") ? name.substr(0, name.size() - 4) : name;
            problem_count += sources.back().problems.size();
            if (problem_count > most_problems)
                throw std::length_error(too_many_problems);
            identities.emplace(file.section, identity_of(sources.back()));
        }
    }
    for (const auto& [file, kind] : copies)
        report_new_in_copy(*file, kind, identities, problems);
    return sources;
}

void replace_source(std::vector<Source>& sources, const std::filesystem::path& replacement,
                    Problems& problems) {
    Source source = read_source(replacement, replacement.string(), std::nullopt);
    source.name = folded(replacement.stem().string());
    // A lesson and a card may share a name. The main element tells them apart or, failing that, the folder.
    const std::string folder = folded(replacement.parent_path().filename().string());
    const std::optional<Kind> home = kind_named(folder, homes);
    const bool known = source.document || (!folder.empty() && home);
    const Kind kind = source.document ? source.kind : home.value_or(source.kind);
    const std::string identity = identity_of(source);
    auto namesake = std::find_if(sources.begin(), sources.end(), [&](const Source& other) {
        return other.name == source.name && (!known || kind == other.kind);
    });
    if (namesake == sources.end() && source.document)
        namesake = std::find_if(sources.begin(), sources.end(), [&](const Source& other) {
            return other.kind == source.kind && identity_of(other) == identity &&
                   (other.document || other.kind == Kind::exhibit);
        });
    if (namesake != sources.end()) {
        source.kind = namesake->kind;
        source.name = namesake->name;
        source.path = namesake->path;
        *namesake = std::move(source);
    } else if (source.document) {
        if (source.kind == Kind::theme && source.name != "high-contrast")
            source.name = "standard";
        sources.push_back(std::move(source));
    } else {
        problems.add(source.problems);
    }
}

} // namespace senet::reading
