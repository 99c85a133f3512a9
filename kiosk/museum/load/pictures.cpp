#include "kiosk/museum/load/pictures.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/media.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace senet::reading {
namespace {

/// The formats that win over any other of the same name. Stored content relies on this order.
bool is_first_choice(std::string_view extension) {
    return extension == ".svg" || extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".jfif";
}

bool is_picture(std::string_view extension) {
    return is_extension_of(Medium::picture, extension);
}

/// Decodes nothing: that is for the check, in a process of its own.
bool looks_usable(const File& file, Problems& problems) {
    Problems unreadable;
    const auto start = read_start(file.path, signature_bytes, {unreadable, file.shown});
    std::error_code unknown;
    std::optional<Cause> fault;
    if (!start)
        fault = unreadable.sorted().front().cause;
    else if (const auto evident =
                 evident_fault(file.extension, *start, std::filesystem::file_size(file.path, unknown)))
        fault = cause_of(*evident);
    if (fault)
        problems.add({Problem::Severity::warning, file.shown, 0, *fault});
    return !fault;
}

/// A picture's name as it is looked up.
std::string spelling_of(const std::string& typed) {
    std::string spelling;
    for (const std::string& part : split(folded(typed), "/"))
        if (!spelling.empty() || (part != "." && part != ".." && part != "content"))
            spelling += (spelling.empty() ? "" : "/") + part;
    return spelling;
}

bool is_among_pictures(const File& file) {
    return file.section == "art" || file.section == "pictures";
}

/// Each way in which a curator may name the file.
std::array<std::string, 4> spellings_of(const File& file) {
    const std::string stem = folded(file.stem);
    const std::string path = file.section + "/" + stem;
    return {stem, stem + file.extension, path, path + file.extension};
}

} // namespace

Pictures::Pictures(const std::vector<File>& shipped, const std::vector<File>& own, Problems& problems) {
    for (const File& file : shipped)
        if (file.section == "art" && is_picture(file.extension)) {
            entries_.push_back({file.stem, file, true, true});
            in_use_[file.stem] = file.path;
            index(entries_.size() - 1);
        }
    for (const bool first_choice : {true, false})
        for (const File& file : own)
            if (is_among_pictures(file) && is_picture(file.extension) &&
                is_first_choice(file.extension) == first_choice)
                add_own(file, problems);
    for (const File& file : own)
        if (is_among_pictures(file) && !is_picture(file.extension) && !file.extension.empty())
            add_unsupported(file, problems);
}

void Pictures::add_unsupported(const File& file, Problems& problems) {
    for (const std::string& spelling : spellings_of(file))
        unsupported_.emplace(spelling, file);
    const auto namesake = names_.find(folded(file.stem));
    if (file.section == "art" && namesake != names_.end() && entries_[namesake->second].is_shipped)
        Report{problems, file.shown}.warning(0, because("art-format", file.extension));
}

void Pictures::add_own(const File& file, Problems& problems) {
    Entry entry{file.stem, file};
    const auto namesake = names_.find(folded(file.stem));
    if (namesake != names_.end() && in_use_.contains(entries_[namesake->second].name) &&
        (is_first_choice(file.extension) || entries_[namesake->second].is_shipped)) {
        entry.name = entries_[namesake->second].name;
        entry.replaces_art = true;
        if (!put_in_use(entry, problems))
            return;
        entries_[namesake->second] = entry;
        return index(namesake->second);
    }
    // Two pictures may differ only in their extension or their folder.
    if (namesake != names_.end())
        entry.name = file.section + "/" + file.stem + file.extension;
    entries_.push_back(entry);
    index(entries_.size() - 1);
}

void Pictures::index(std::size_t entry) {
    const File& file = entries_[entry].file;
    names_.emplace(folded(entries_[entry].name), entry);
    for (const std::string& spelling : spellings_of(file))
        spellings_.emplace(spelling, entry);
}

bool Pictures::put_in_use(Entry& entry, Problems& problems) {
    if (!entry.is_usable.has_value())
        entry.is_usable = looks_usable(entry.file, problems);
    const bool is_usable = entry.is_usable.value_or(false);
    if (is_usable)
        in_use_[entry.name] = entry.file.path;
    return is_usable;
}

std::optional<std::size_t> Pictures::find(const std::string& spelling) const {
    auto found = spellings_.find(spelling);
    if (found == spellings_.end() && is_picture(std::filesystem::path(spelling).extension().string()))
        found = spellings_.find(spelling.substr(0, spelling.rfind('.')));
    return found != spellings_.end() ? std::optional(found->second) : std::nullopt;
}

const File* Pictures::own_file(const std::string& name) const {
    const auto found = find(spelling_of(name));
    return found && !entries_[*found].is_shipped ? &entries_[*found].file : nullptr;
}

std::string Pictures::proper_name(const std::string& name) const {
    const auto found = find(spelling_of(name));
    return found ? entries_[*found].name : "";
}

bool Pictures::replaces_art(const File& file) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
        return entry.replaces_art && entry.file.relative == file.relative;
    });
}

std::string Pictures::named_by(const Fields& fields, std::string_view attribute) {
    if (!fields.has(attribute))
        return {};
    const Report& report = fields.report();
    const std::string spelling = spelling_of(fields.text(attribute));
    const std::filesystem::path path(spelling);
    if (const auto found = find(spelling)) {
        Entry& entry = entries_[*found];
        return put_in_use(entry, report.problems) ? entry.name : "";
    }
    if (const auto other = unsupported_.find(spelling); other != unsupported_.end()) {
        report.warning(fields.line(attribute),
                       because("picture-format", fields.text(attribute), other->second.extension));
        return {};
    }
    std::string meant = path.filename();
    if (!spellings_.contains(meant))
        meant = report.problems.full() ? "" : nearest(spelling, keys_of(spellings_)).value_or("");
    report.warning(fields.line(attribute), because("picture-missing", fields.text(attribute), meant));
    return {};
}

} // namespace senet::reading
