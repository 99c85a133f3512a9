#include "kiosk/museum/load/releases.hpp"

#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stamps.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>
#include <cstring>

namespace senet::reading {
namespace {

constexpr std::string_view record_heading = "senet-release 1";

void describe_tree(const Element& element, bool is_root, std::string& description) {
    std::map<std::string, std::string> attributes;
    for (const Attribute& attribute : element.attributes)
        if (const bool is_aside = is_root && (attribute.name == "version" ||
                                              std::ranges::count(placing_attributes, attribute.name) > 0);
            !is_aside && !attribute.value.empty())
            attributes[attribute.name] = attribute.value;
    description.append("<").append(element.name);
    for (const auto& [name, value] : attributes)
        description.append("\t").append(name).append("=").append(value);
    description.append("\n").append(element.text);
    for (const Element& child : element.children)
        describe_tree(child, false, description);
    description += "\n>";
}

void record_attributes(const std::string& subject, const Element& element, Record& record) {
    for (const Attribute& attribute : element.attributes)
        if (!attribute.value.empty() && attribute.name != "version" && attribute.name != "tag")
            record[subject + " @" + attribute.name] = fingerprint_of(attribute.value);
}

void record_language(const Element& root, const std::string& tag, Record& record) {
    record["language:" + tag + " file"] = "-";
    record_attributes("language:" + tag, root, record);
    for (const Element& child : root.children) {
        const std::string key = attribute_of(child, "key");
        record[text_entry(key, tag)] = fingerprint_of(Text{.forms = forms_in(child)});
        if (const std::string spoken = attribute_of(child, "spoken"); !spoken.empty())
            record[text_entry(key, tag + "/spoken")] = fingerprint_of(spoken);
    }
}

} // namespace

const std::string& Release::at(const std::string& entry) const {
    static const std::string none;
    const auto found = record.find(entry);
    return found == record.end() ? none : found->second;
}

const std::vector<Release>& releases() {
    static const std::vector<Release> all = [] {
        Release present = present_release();
        std::vector<Release> list;
        for (const auto& [name, bytes] : released_files())
            if (const std::string version = std::filesystem::path(name).stem();
                name.ends_with(".record") && version != present.version)
                list.push_back({version, read_record(bytes)});
        std::ranges::sort(list, [](const Release& a, const Release& b) {
            return ::strverscmp(a.version.c_str(), b.version.c_str()) < 0;
        });
        list.push_back(std::move(present));
        return list;
    }();
    return all;
}

bool was_shipped(std::string_view key) {
    const std::string entry = text_entry(key, catalogue_tag);
    return std::ranges::any_of(releases(), [&](const Release& release) { return release.has(entry); });
}

const std::set<std::string>& wordings_shipped_with(const std::string& spoken) {
    constexpr std::string_view suffix = "/spoken";
    static const auto wordings = [&] {
        std::map<std::string, std::set<std::string>> found{{"", {}}};
        for (const Release& release : releases())
            for (const auto& [entry, fingerprint] : release.record)
                if (entry.ends_with(suffix)) {
                    const std::string text = entry.substr(0, entry.size() - suffix.size());
                    found[fingerprint].insert(text.substr(text.find(' ') + 1) + ' ' + release.at(text));
                }
        return found;
    }();
    return wordings.at(wordings.contains(spoken) ? spoken : "");
}

std::string subject_of(const Source& source) {
    const Element& root = source.document->root;
    return root.name + ':' +
           (source.kind == Kind::language ? canonical_tag(attribute_of(root, "tag"))
                                          : attribute_of(root, "id"));
}

std::map<std::string, const Element*> settings_in(const Element& root) {
    std::map<std::string, const Element*> settings;
    for (const Element& child : root.children) {
        settings["settings:" + child.name] = &child;
        for (const Element& format : child.children)
            if (format.name == "format")
                settings["settings:format." + attribute_of(format, "id")] = &format;
    }
    return settings;
}

std::string fingerprint_of(const Element& root) {
    std::string description;
    describe_tree(root, true, description);
    return fingerprint_of(description);
}

std::string fingerprint_of_schema(std::string_view bytes) {
    return fingerprint_of(collapsed(bytes));
}

std::vector<std::string> comments_in(const Document& document) {
    static const Pattern next(".*?(<!--.*?-->)");
    std::vector<std::string> comments;
    for (std::string_view rest = document.text; const auto found = next.take(rest);)
        comments.emplace_back(found->at(1));
    return comments;
}

Record record_of(const Source& source, const std::string& tag) {
    Record record;
    const Element& root = source.document->root;
    if (source.kind == Kind::language) {
        record_language(root, tag.empty() ? attribute_of(root, "tag") : tag, record);
    } else if (source.kind == Kind::exhibit) {
        for (const auto& [subject, element] : settings_in(root))
            record_attributes(subject, *element, record);
    } else if (is_page(source.kind)) {
        const std::string subject = subject_of(source);
        record[subject + " file"] = fingerprint_of(root);
        for (const std::string_view name : placing_attributes)
            if (const std::string value = attribute_of(root, name); !value.empty())
                record[(subject + " @").append(name)] = fingerprint_of(value);
        for (const std::string& comment : comments_in(*source.document))
            record["note:" + fingerprint_of(collapsed(comment)) + " file"] = "-";
        if (const std::string key = attribute_of(root, "description"); !key.empty())
            record[text_entry(key, "picture")] = fingerprint_of(attribute_of(root, "picture"));
    }
    return record;
}

std::string write_record(const std::filesystem::path& content) {
    Problems problems;
    const auto sources = sources_among(files_in(content, problems).value_or(std::vector<File>{}), problems);
    const auto schema = read_start(content / schema_file, most_file_bytes, {problems, content / schema_file});
    for (const Source& source : sources.value_or(std::vector<Source>{}))
        problems.add(source.problems);
    if (problems.size() > 0)
        throw std::runtime_error(to_text(problems.sorted().front()));

    Record record{{schema_entry, fingerprint_of_schema(*schema)}};
    for (const Source& source : *sources)
        record.merge(record_of(source));
    // A line for each subject, with PART=FINGERPRINT for each of its parts.
    std::string written(record_heading);
    std::string subject;
    for (const auto& [entry, fingerprint] : std::map(record.begin(), record.end())) {
        const std::size_t space = entry.find(' ');
        if (entry.substr(0, space) != subject)
            written.append("\n").append(subject = entry.substr(0, space));
        written.append(entry, space).append("=").append(fingerprint);
    }
    return written + '\n';
}

Record read_record(std::string_view written) {
    Record record;
    for (const std::string& line : split(written.substr(record_heading.size()), "\n")) {
        const std::vector<std::string> words = split(line, " =");
        for (std::size_t part = 1; part + 1 < words.size(); part += 2)
            record.emplace(words[0] + ' ' + words[part], words[part + 1]);
    }
    return record;
}

} // namespace senet::reading
