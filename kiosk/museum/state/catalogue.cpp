#include "kiosk/museum/state/catalogue.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/recordings.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stale.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/state/folder_copy.hpp"

#include <algorithm>

namespace senet {

namespace fs = std::filesystem;

namespace {

using FilesByPath = std::map<std::string, reading::File>;

std::vector<reading::File> listed_files(const FilesByPath& files) {
    std::vector<reading::File> list;
    list.reserve(files.size());
    for (const auto& [path, file] : files)
        list.push_back(file);
    return list;
}

/// The files that the loader would read as XML.
std::map<std::string, reading::Kind> kinds_among(const FilesByPath& files) {
    std::set<std::pair<std::string, std::string>> xml_files;
    for (const auto& [path, file] : files)
        if (file.extension == ".xml")
            xml_files.emplace(file.section, reading::folded(file.stem));
    std::map<std::string, reading::Kind> kinds;
    for (const auto& [path, file] : files)
        if (file.extension == ".xml" && file.stem.find('/') == std::string::npos &&
            file.stem.find_first_of("~#") != 0)
            if (const auto kind = kind_expected(file, xml_files))
                kinds[path] = *kind;
    return kinds;
}

std::string start_of(const fs::path& file) {
    reading::Problems ignored;
    return reading::read_start(file, reading::most_file_bytes + 1, {ignored, ""}).value_or("");
}

std::shared_ptr<const Sheet> parse_sheet(const std::string& path, reading::Kind kind,
                                         const std::string& bytes, std::string version) {
    Sheet sheet{std::move(version), reading::parse_source(bytes, path, kind)};
    sheet.source.path = path;
    if (sheet.source.document && kind == reading::Kind::language)
        sheet.language = std::make_shared<const Language>(reading::language_in(sheet.source));
    return std::make_shared<const Sheet>(std::move(sheet));
}

std::vector<FileChange> changes_of(const reading::Upgrade& upgrade) {
    std::vector<FileChange> changes;
    changes.reserve(upgrade.files.size() + upgrade.copies.size());
    for (const auto& [path, bytes] : upgrade.files)
        changes.push_back({path, bytes.empty() ? std::nullopt : std::optional(bytes)});
    for (const auto& [path, original] : upgrade.copies)
        changes.push_back({.file = path, .copy_of = original.path});
    return changes;
}

} // namespace

Catalogue::Catalogue(fs::path folder) : folder_(std::move(folder)) {
    refresh();
}

void Catalogue::refresh() {
    pictures_.reset();
    reading::Problems ignored;
    FilesByPath files;
    for (reading::File& file : reading::files_in(folder_, ignored).value_or(std::vector<reading::File>{}))
        files[file.relative] = std::move(file);
    for (const std::string& path : files_of(folder_))
        if (const auto [file, is_new] = files.try_emplace(path, reading::file_at(path)); is_new)
            file->second.shown = file->second.path = folder_ / path;

    // An upgrade takes long to plan, and the words that were just saved cannot have changed it.
    bool may_upgrade = !std::ranges::equal(files, stored_files_, {}, &FilesByPath::value_type::first,
                                           &FilesByPath::value_type::first);
    Sheets sheets;
    for (const auto& [path, kind] : kinds_among(files)) {
        const fs::path& file = files.at(path).path;
        std::error_code gone;
        const auto written = fs::last_write_time(file, gone);
        const std::string time = std::to_string(fs::file_size(file, gone)) + ' ' +
                                 std::to_string(written.time_since_epoch().count());
        // A file's time is too coarse to tell two quick saves apart.
        const bool is_recent = fs::file_time_type::clock::now() - written < std::chrono::seconds(3);
        const bool is_known = stored_sheets_.contains(path) && std::exchange(times_[path], time) == time;
        // The version is taken first, so that a save in between makes it old and never the contents.
        const std::string version =
            is_known && !is_recent ? stored_sheets_.at(path)->version : version_of(file);
        if (stored_sheets_.contains(path) && stored_sheets_.at(path)->version == version) {
            sheets[path] = stored_sheets_.at(path);
        } else if (const std::string bytes = start_of(file);
                   parsed_.contains(path) && parsed_.at(path)->source.bytes == bytes) {
            sheets[path] = std::make_shared<const Sheet>(
                Sheet{version, parsed_.at(path)->source, parsed_.at(path)->language});
            may_upgrade = may_upgrade || kind != reading::Kind::language || !upgrade_.empty();
        } else {
            sheets[path] = parse_sheet(path, kind, bytes, version);
            may_upgrade = true;
        }
    }
    if (!may_upgrade && sheets == stored_sheets_ && !has_plans_)
        return;
    stored_files_ = std::move(files);
    stored_sheets_ = std::move(sheets);
    *this = as_stored();
    if (may_upgrade) {
        reading::Upgrade upgrade = plan_upgrade(reading::Additions::wait);
        upgrade_ = changes_of(upgrade);
        waiting_ = std::move(upgrade.additions);
    }
    if (!upgrade_.empty())
        apply(upgrade_);
    has_plans_ = false;
}

Catalogue Catalogue::as_stored() const {
    Catalogue stored = *this;
    stored.planned_.clear();
    stored.parsed_.clear();
    stored.sheets_.clear();
    stored.unreadable_.clear();
    stored.files_ = stored_files_;
    for (const auto& [path, sheet] : stored_sheets_)
        (sheet->source.document ? stored.sheets_ : stored.unreadable_)[path] = sheet;
    stored.has_plans_ = true;
    stored.index();
    return stored;
}

reading::Upgrade Catalogue::plan_upgrade(reading::Additions additions) const {
    std::vector<const reading::Source*> sources;
    for (const Sheets* sheets : {&sheets_, &unreadable_})
        for (const auto& [path, sheet] : *sheets)
            sources.push_back(&sheet->source);
    return reading::plan_upgrade(sources, listed_files(files_), additions);
}

const reading::Pictures& Catalogue::pictures() const {
    reading::Problems ignored;
    static const auto art =
        reading::files_in(shipped_locations().assets, ignored).value_or(std::vector<reading::File>{});
    if (!pictures_)
        pictures_ = std::make_shared<const reading::Pictures>(art, listed_files(files_), ignored);
    return *pictures_;
}

void Catalogue::index() {
    pictures_.reset();
    recordings_.clear();
    std::set<std::string> recorded;
    for (const auto& [path, file] : files_)
        if (file.section == "recordings") {
            const std::string name = reading::folded(file.stem);
            recordings_.emplace(name, path);
            recorded.insert(name.substr(0, name.find('/')));
        }
    std::string start(catalogue_tag);
    std::vector<Language> with_recordings;
    languages_.clear();
    for (const auto& [path, sheet] : sheets_) {
        if (sheet->language && recorded.contains(reading::lower(sheet->language->tag)))
            with_recordings.push_back(*sheet->language);
        else if (sheet->language && !sheet->language->tag.empty())
            languages_.push_back(sheet->language);
        if (sheet->source.kind == reading::Kind::exhibit)
            for (const reading::Element& child : sheet->root().children)
                if (child.name == "language")
                    start = reading::canonical_tag(reading::attribute_of(child, "default"));
    }
    reading::Problems ignored;
    if (!with_recordings.empty())
        reading::attach_recordings(listed_files(files_), with_recordings, ignored);
    for (Language& language : with_recordings)
        languages_.push_back(std::make_shared<const Language>(std::move(language)));
    order_.clear();
    for (const auto& language : languages_)
        order_.push_back(language.get());
    std::ranges::sort(order_, {}, [&](const Language* language) {
        return std::tuple(language->tag != start, language->order, language->tag);
    });
}

const Sheet* Catalogue::stored_sheet(const std::string& file) const {
    const auto found = stored_sheets_.find(file);
    return found != stored_sheets_.end() && found->second->source.document ? found->second.get() : nullptr;
}

const Language* Catalogue::language(std::string_view tag) const {
    const auto found = std::ranges::find(order_, tag, &Language::tag);
    return found != order_.end() ? *found : nullptr;
}

std::vector<std::string> Catalogue::recordings_of(const std::string& tag, const std::string& key) const {
    std::vector<std::string> paths;
    if (!recordings_.empty())
        for (auto [each, end] = recordings_.equal_range(reading::lower(tag) + '/' + reading::folded(key));
             each != end; ++each)
            paths.push_back(each->second);
    return paths;
}

std::map<std::string, std::string> Catalogue::pictures_in_use() const {
    std::map<std::string, std::string> paths;
    for (const auto& [path, sheet] : sheets_)
        if (!sheet->language)
            for (const std::string& name : reading::pictures_in(sheet->root()))
                if (const reading::File* file = pictures().own_file(name);
                    file != nullptr && !pictures().replaces_art(*file))
                    paths[name] = file->relative;
    return paths;
}

reading::Stamps Catalogue::stamps() const {
    reading::Wordings wordings{.languages = order_, .default_tag = order_.empty() ? "" : order_.front()->tag};
    for (const auto& [path, sheet] : sheets_) {
        const std::string key = reading::attribute_of(sheet->root(), "description");
        if (const std::string name = reading::attribute_of(sheet->root(), "picture");
            !key.empty() && !name.empty())
            if (std::string fingerprint = reading::fingerprint_of_picture(pictures(), name);
                !fingerprint.empty())
                wordings.pictures[key] = std::move(fingerprint);
    }
    return reading::Stamps(std::move(wordings));
}

bool Catalogue::has_same(const std::string& file, const Catalogue& other) const {
    const FileChange own = copy_of(file);
    const FileChange theirs = other.copy_of(file);
    if (own.removes() || theirs.removes())
        return own.removes() == theirs.removes();
    if (!own.bytes && !theirs.bytes)
        return have_same_bytes(own.copy_of, theirs.copy_of);
    return (own.bytes ? *own.bytes : start_of(own.copy_of)) ==
           (theirs.bytes ? *theirs.bytes : start_of(theirs.copy_of));
}

FileChange Catalogue::copy_of(const std::string& file) const {
    if (sheets_.contains(file))
        return {file, sheets_.at(file)->source.bytes};
    if (planned_.contains(file))
        return planned_.at(file);
    return {.file = file, .copy_of = files_.contains(file) ? files_.at(file).path : ""};
}

void Catalogue::apply(const std::vector<FileChange>& changes) {
    has_plans_ = true;
    for (const FileChange& change : changes) {
        planned_[change.file] = change;
        sheets_.erase(change.file);
        unreadable_.erase(change.file);
        files_.erase(change.file);
        if (!change.removes()) {
            reading::File& file = files_[change.file] = reading::file_at(change.file);
            file.shown = file.path = change.copy_of;
        }
    }
    const auto kinds = kinds_among(files_);
    for (const FileChange& change : changes) {
        if (!kinds.contains(change.file))
            continue;
        const auto stored = stored_sheets_.find(change.file);
        const auto sheet = parse_sheet(change.file, kinds.at(change.file),
                                       change.bytes ? *change.bytes : start_of(change.copy_of),
                                       stored != stored_sheets_.end() ? stored->second->version : "");
        (sheet->source.document ? sheets_ : unreadable_)[change.file] = sheet;
        if (sheet->source.document)
            parsed_[change.file] = sheet;
    }
    index();
}

void Catalogue::set_texts(const reading::TextsByLanguage& texts) {
    std::vector<FileChange> changes;
    for (const auto& [tag, own] : texts)
        if (const Language* known = language(tag); known != nullptr && !own.empty()) {
            const reading::Source& source = sheets_.at(known->file)->source;
            reading::XmlEditor editor(*source.document, source.bytes);
            write_texts(editor, {own.begin(), own.end()});
            changes.push_back({known->file, editor.bytes()});
        }
    if (!changes.empty())
        apply(changes);
}

void Catalogue::replace_with(const Catalogue& other) {
    std::vector<FileChange> changes;
    for (const std::string& file : differing_files(*this, other))
        changes.push_back(other.copy_of(file));
    apply(changes);
}

void Catalogue::follow_release() {
    apply(changes_of(plan_upgrade(reading::Additions::wait)));
}

reading::Upgrade Catalogue::take_additions() {
    *this = as_stored();
    reading::Upgrade upgrade = plan_upgrade(reading::Additions::take);
    std::vector<FileChange> changes = changes_of(upgrade);
    if (const auto schema = files_.find(reading::schema_file); schema != files_.end()) {
        const std::string fingerprint = reading::fingerprint_of_schema(start_of(schema->second.path));
        const auto has_it = [&](const reading::Release& release) {
            return release.at(reading::schema_entry) == fingerprint;
        };
        if (!has_it(reading::releases().back()) && std::ranges::any_of(reading::releases(), has_it))
            changes.push_back({reading::schema_file, std::string(shipped_files().at(reading::schema_file))});
    }
    apply(changes);
    return upgrade;
}

std::vector<FileChange> Catalogue::unwritten() const {
    std::vector<FileChange> changes;
    for (auto [file, change] : planned_) {
        const auto stored = stored_sheets_.find(file);
        if (change.removes() ? !stored_files_.contains(file)
                             : stored != stored_sheets_.end() && change.bytes == stored->second->source.bytes)
            continue;
        if (stored != stored_sheets_.end() || !stored_files_.contains(file))
            change.expected = stored != stored_sheets_.end() ? stored->second->version : "";
        changes.push_back(std::move(change));
    }
    return changes;
}

std::vector<std::string> differing_files(const Catalogue& one, const Catalogue& other) {
    std::vector<std::string> files;
    for (const auto& [path, file] : one.files())
        if (!one.has_same(path, other))
            files.push_back(path);
    for (const auto& [path, file] : other.files())
        if (!one.files().contains(path))
            files.push_back(path);
    return files;
}

} // namespace senet
