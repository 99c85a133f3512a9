#include "kiosk/museum/load/upgrade.hpp"

#include "kiosk/museum/load/documents.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stamps.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/load/upgrade_texts.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

const Element& root_in(const Source& source) {
    return source.document->root;
}

/// A chapter's title is shared, so it belongs to no lesson.
std::set<std::string> keys_owned_by(const Source& source) {
    std::set<std::string> keys = keys_in(root_in(source));
    keys.erase(attribute_of(root_in(source), "chapter"));
    return keys;
}

std::vector<std::string> children_of(const Source& source, std::string_view name) {
    std::vector<std::string> fingerprints;
    for (const Element& child : root_in(source).children)
        if (child.name == name)
            fingerprints.push_back(fingerprint_of(child));
    return fingerprints;
}

class Upgrader {
public:
    Upgrader(const Lineage& lineage, const std::vector<const Source*>& sources,
             const std::vector<File>& files)
        : lineage_(lineage), sources_(sources), texts_(lineage, shipped_, sources, files) {
        for (const File& file : files)
            paths_.insert(folded(file.relative));
        for (const File& file : files)
            if (file.section == "art")
                replaced_art_.insert(folded(file.stem));
    }

    Upgrade plan(Additions additions) {
        // What the museum's own and changed files ask for must stay, even where it is one of our texts.
        for (const Source* source : sources_)
            if (is_page(source->kind) && !is_as_shipped(*source))
                hold_texts_of(*source);
        for (const Source* source : sources_)
            if (is_page(source->kind))
                follow_page(*source);
            else if (source->kind == Kind::exhibit)
                follow_settings(*source);
        for (const Source& shipped : shipped_)
            if (is_new(shipped))
                add(shipped, additions);
        texts_.carry_out(orders_, default_tag_, upgrade_);
        if (lineage_.is_behind() || additions == Additions::take)
            declare(additions == Additions::take || upgrade_.additions.empty());
        return std::move(upgrade_);
    }

private:
    void hold_texts_of(const Source& page) {
        for (const std::string& key : keys_owned_by(page))
            if (!is_own_key(key))
                orders_.held.insert(key);
    }

    const Source* shipped_namesake(const std::string& subject) const {
        const auto found = std::ranges::find(shipped_, subject, subject_of);
        return found != shipped_.end() ? &*found : nullptr;
    }

    /// By its shipped English title.
    Change change_to(const Source& source, Change::How how) const {
        const Element& root = root_in(source);
        Change change{.what = subject_for(source.kind),
                      .how = how,
                      .id = attribute_of(root, source.kind == Kind::language ? "tag" : "id"),
                      .title = attribute_of(root, "name"),
                      .file = source.path};
        for (const Element& text :
             root_in(*shipped_namesake("language:" + std::string(catalogue_tag))).children)
            if (root.name != "puzzle" && attribute_of(text, "key") == attribute_of(root, "title"))
                change.title = text.text;
        return change;
    }

    bool is_as_shipped(const Source& source) const {
        return lineage_.shipped_by(subject_of(source) + " file", fingerprint_of(root_in(source))) != nullptr;
    }

    /// The museum's words for a step are about that step, so other steps cannot come under them.
    bool can_move(const Source& own, const Source* shipped) const {
        const std::set<std::string> keys = keys_owned_by(own);
        const bool keeps_steps =
            shipped != nullptr && children_of(own, "step") == children_of(*shipped, "step");
        const std::set<std::string> new_keys =
            shipped != nullptr ? keys_in(root_in(*shipped)) : std::set<std::string>{};
        // Our hotspots point at details of our drawing.
        const bool fits_picture = shipped == nullptr ||
                                  children_of(own, "hotspot") == children_of(*shipped, "hotspot") ||
                                  !replaced_art_.contains(folded(attribute_of(root_in(own), "picture")));
        return is_as_shipped(own) && fits_picture &&
               std::ranges::none_of(keys,
                                    [&](const std::string& key) {
                                        return orders_.held.contains(key) ||
                                               (texts_.has_own_work(key) &&
                                                !(keeps_steps && new_keys.contains(key)));
                                    }) &&
               std::ranges::all_of(new_keys, [&](const std::string& key) { return texts_.can_supply(key); });
    }

    /// Our file, in the museum's place for it and with the museum's notes.
    std::string moved(const Source& own, const Source& shipped) const {
        XmlEditor editor(*shipped.document, own.bytes);
        for (const std::string_view name : placing_attributes)
            if (const std::string value = attribute_of(root_in(own), name);
                lineage_.shipped_by((subject_of(own) + " @").append(name),
                                    value.empty() ? "" : fingerprint_of(value)) == nullptr)
                editor.set_attribute(editor.root(), name, value);
        for (const std::string& comment : comments_in(*own.document))
            if (lineage_.shipped_by("note:" + fingerprint_of(collapsed(comment)) + " file", "-") == nullptr)
                editor.add_before(editor.root(), comment);
        return editor.bytes();
    }

    void follow_page(const Source& own) {
        const std::string subject = subject_of(own);
        const Source* shipped = shipped_namesake(subject);
        if (!lineage_.base().has(subject + " file") && !is_as_shipped(own))
            return;
        if (!can_move(own, shipped)) {
            hold_texts_of(own);
            if (shipped != nullptr && has_changed(*shipped))
                upgrade_.left.push_back(change_to(own, Change::How::changed));
        } else if (shipped == nullptr) {
            upgrade_.files[own.path] = "";
        } else {
            for (const std::string& key : keys_in(root_in(*shipped)))
                orders_.wanted.insert(key);
            if (const std::string bytes = moved(own, *shipped);
                record_of(parse_source(bytes, "", own.kind)) != record_of(own))
                upgrade_.files[own.path] = bytes;
        }
    }

    /// Whether the release has changed it, or its English texts, since the museum made its copy.
    bool has_changed(const Source& shipped) const {
        Record entries = record_of(shipped);
        for (const std::string& key : keys_owned_by(shipped))
            entries[text_entry(key, catalogue_tag)] = releases().back().at(text_entry(key, catalogue_tag));
        return std::ranges::any_of(
            entries, [&](const auto& entry) { return lineage_.base().at(entry.first) != entry.second; });
    }

    void follow_settings(const Source& own) {
        XmlEditor editor(*own.document, own.bytes);
        const auto shipped = settings_in(root_in(*shipped_namesake("exhibit:")));
        bool changed = false;
        for (const auto& [subject, element] : settings_in(editor.root())) {
            if (subject == "settings:language")
                default_tag_ = canonical_tag(attribute_of(*element, "default"));
            if (shipped.contains(subject))
                changed = follow_values(subject, *element, *shipped.at(subject), editor) || changed;
        }
        for (const std::string& key : keys_in(editor.root()))
            orders_.wanted.insert(key);
        if (changed)
            upgrade_.files[own.path] = editor.bytes();
    }

    /// A setting that is not written has its default, so none is added.
    bool follow_values(const std::string& subject, const Element& own, Element shipped,
                       XmlEditor& editor) const {
        std::erase_if(shipped.attributes,
                      [&](const Attribute& attribute) { return attribute_of(own, attribute.name).empty(); });
        return follow_attributes(lineage_, subject, own, shipped, editor);
    }

    bool is_new(const Source& shipped) const {
        const std::string subject = subject_of(shipped);
        if (lineage_.taken().has(subject + " file"))
            return false;
        if (shipped.kind == Kind::language)
            return !texts_.has_language(attribute_of(root_in(shipped), "tag"));
        return is_page(shipped.kind) &&
               std::ranges::none_of(sources_,
                                    [&](const Source* own) { return subject_of(*own) == subject; }) &&
               std::ranges::all_of(keys_in(root_in(shipped)),
                                   [&](const std::string& key) { return texts_.can_supply(key); });
    }

    void add(const Source& shipped, Additions additions) {
        upgrade_.additions.push_back(change_to(shipped, Change::How::added));
        if (additions != Additions::take)
            return;
        for (const std::string& key : keys_in(root_in(shipped)))
            orders_.taken.insert(key);
        upgrade_.files[free_path(shipped.path)] = shipped.bytes;
    }

    /// In the folder as the museum spells it, and under a name that it has not used.
    std::string free_path(const std::string& wanted) {
        const File file = file_at(wanted);
        std::string folder = file.section;
        for (const Source* own : sources_)
            if (file_at(own->path).section == file.section)
                folder = std::filesystem::path(own->path).parent_path();
        std::string path = folder + '/' + file.stem;
        while (!paths_.insert(folded(path + ".xml")).second)
            path += "-new";
        return path + ".xml";
    }

    void declare(bool all_taken) {
        const Source& shipped = *shipped_namesake("release:");
        XmlEditor editor(*shipped.document, shipped.bytes);
        editor.set_attribute(editor.root(), "taken", all_taken ? "" : lineage_.taken().version);
        const auto own = std::ranges::find(sources_, Kind::release, &Source::kind);
        upgrade_.files[own != sources_.end() ? (*own)->path : shipped.path] = editor.bytes();
    }

    const Lineage& lineage_;
    const std::vector<const Source*>& sources_;
    const std::vector<Source> shipped_ = shipped_sources();
    TextUpgrade texts_;
    /// Folded.
    std::set<std::string> paths_;
    std::set<std::string> replaced_art_;
    std::string default_tag_{catalogue_tag};
    TextOrders orders_;
    Upgrade upgrade_;
};

void set_lines(Element& element, int line) {
    element.line = element.text_line = line;
    for (Attribute& attribute : element.attributes)
        attribute.line = line;
    for (Element& child : element.children)
        set_lines(child, line);
}

/// Messages cite the museum's file as it is on the disk. What is not in it yet is cited at its main element.
void keep_lines(const Element& old, Element& upgraded) {
    if (upgraded.name == root_names[Kind::exhibit])
        return;
    std::multimap<std::string, int> lines;
    for (const Element& child : old.children)
        lines.emplace(child.name + attribute_of(child, "key") + attribute_of(child, "text"), child.line);
    set_lines(upgraded, old.line);
    for (Element& child : upgraded.children)
        if (const auto name = child.name + attribute_of(child, "key") + attribute_of(child, "text");
            lines.contains(name))
            set_lines(child, lines.extract(lines.lower_bound(name)).mapped());
}

} // namespace

Upgrade plan_upgrade(const std::vector<const Source*>& sources, const std::vector<File>& files,
                     Additions additions) {
    if (std::ranges::any_of(sources, [](const Source* source) { return !source->document; }))
        return {};
    // Writing a language file back would settle a guess at its encoding, or a mistake in it, without a word.
    const auto has_errors = [](const Source* source) {
        Problems problems = source->problems;
        if (source->kind == Kind::language)
            read_language(*source->document, {problems, source->file});
        return problems.errors() > 0;
    };
    const Lineage lineage(sources);
    if (lineage.is_up_to_date() || std::ranges::any_of(sources, has_errors))
        return {};
    return Upgrader(lineage, sources, files).plan(additions);
}

std::vector<Change> follow_release(std::vector<Source>& sources, std::vector<File>& files,
                                   const std::filesystem::path& folder) {
    std::vector<const Source*> all;
    all.reserve(sources.size());
    for (const Source& source : sources)
        all.push_back(&source);
    Upgrade upgrade = plan_upgrade(all, files, Additions::wait);
    std::erase_if(sources, [&](const Source& source) {
        return upgrade.files.contains(source.path) && upgrade.files.at(source.path).empty();
    });
    for (Source& source : sources) {
        if (!upgrade.files.contains(source.path))
            continue;
        if (auto upgraded = parse_source(upgrade.files.at(source.path), source.file, source.kind).document) {
            keep_lines(source.document->root, upgraded->root);
            source.document = std::move(upgraded);
        }
    }
    for (const auto& [path, original] : upgrade.copies) {
        files.push_back(file_at(path));
        files.back().path = original.path;
        files.back().shown = folder / original.relative;
    }
    return std::move(upgrade.additions);
}

} // namespace senet::reading
