#include "kiosk/studio/workspace.hpp"

#include "kiosk/check/picture_cache.hpp"
#include "kiosk/store/files.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/studio/refusal.hpp"

#include <fcntl.h>
#include <glib.h>

#include <algorithm>
#include <fstream>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

/// The time is kept, since a large picture is known in the cache by it.
void copy_with_time(const fs::path& from, const fs::path& to) {
    fs::copy_file(from, to, fs::copy_options::overwrite_existing);
    fs::last_write_time(to, fs::last_write_time(from));
}

} // namespace

bool is_plain_path(const std::string& path) {
    const fs::path parts(path);
    const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
    return !path.empty() && parts.is_relative() && std::ranges::none_of(path, is_odd) &&
           g_utf8_validate(path.data(), std::ssize(path), nullptr) != FALSE &&
           std::distance(parts.begin(), parts.end()) <= deepest_copied_folder &&
           std::none_of(parts.begin(), parts.end(),
                        [](const fs::path& part) { return part.empty() || part.string().starts_with('.'); });
}

std::vector<std::string> files_of(const fs::path& folder) {
    std::vector<std::string> files;
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, failure), end;
         entry != end && std::ssize(files) < most_copied_entries; entry.increment(failure)) {
        const std::string file = entry->path().lexically_relative(folder);
        if (is_clutter(entry->path().filename()) || !is_plain_path(file))
            entry.disable_recursion_pending();
        else if (!entry->is_symlink(failure) && entry->is_regular_file(failure))
            files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
}

bool have_same_bytes(const fs::path& first, const fs::path& second) {
    std::error_code absent;
    if (!fs::exists(first, absent) || fs::file_size(first, absent) != fs::file_size(second, absent))
        return false;
    if (fingerprint(first) == fingerprint(second))
        return true;
    std::ifstream one(first, std::ios::binary);
    std::ifstream other(second, std::ios::binary);
    return std::equal(std::istreambuf_iterator<char>(one), {}, std::istreambuf_iterator<char>(other), {});
}

Workspace::Workspace(const fs::path& folder, fs::path scratch)
    : folder_(fs::canonical(folder)), scratch_(std::move(scratch)) {}

fs::path Workspace::path_of(const std::string& file) const {
    if (!is_plain_path(file))
        throw bad_request(file + " is not a name in the content folder");
    fs::path path = folder_;
    for (const fs::path& part : fs::path(file))
        if (fs::is_symlink(path /= part))
            throw bad_request(file + " is a link; put the file itself in its place");
    return path;
}

std::string Workspace::version_of(const std::string& file) const {
    return fingerprint(path_of(file));
}

fs::path Workspace::scratch_name() {
    return scratch_ / std::to_string(++scratch_names_);
}

void Workspace::write(const FileChange& change) const {
    const fs::path path = path_of(change.file);
    if (change.bytes)
        return write_file(path, *change.bytes);
    if (change.copy_of.empty()) {
        fs::remove(path);
        return;
    }
    fs::create_directories(path.parent_path());
    const fs::path hidden = path.parent_path() / ".studio-copy";
    try {
        fs::remove(hidden);
        copy_with_time(change.copy_of, hidden);
        OpenFile(::open(hidden.c_str(), O_RDONLY | O_CLOEXEC), hidden).sync();
        fs::rename(hidden, path);
        sync_folder(path.parent_path());
    } catch (const std::exception&) {
        std::error_code ignored;
        fs::remove(hidden, ignored);
        throw;
    }
}

void Workspace::forget(const Step& step) {
    std::error_code ignored;
    for (const auto& [file, kept] : step.files)
        fs::remove(kept.before, ignored);
}

void Workspace::apply(const std::vector<FileChange>& changes, const std::string& subject) {
    constexpr std::chrono::seconds pause{5};
    Step step{subject, std::chrono::steady_clock::now()};
    bool continues = !subject.empty() && can_undo() && steps_.back().subject == subject &&
                     step.time - steps_.back().time < pause;
    std::size_t written = 0;
    try {
        for (const FileChange& change : changes) {
            const std::string version = version_of(change.file);
            if (change.expected && version != *change.expected)
                throw conflict(change.file);
            continues = continues && steps_.back().files.contains(change.file) &&
                        steps_.back().files.at(change.file).version_after == version;
            if (Kept& kept = step.files[change.file]; !version.empty())
                copy_with_time(path_of(change.file), kept.before = scratch_name());
        }
        for (; written < changes.size(); ++written)
            write(changes[written]);
    } catch (const std::exception&) {
        while (written-- > 0)
            write({.file = changes[written].file, .copy_of = step.files.at(changes[written].file).before});
        forget(step);
        throw;
    }
    if (continues)
        forget(step);
    else if (!changes.empty())
        steps_.push_back(step);
    for (const FileChange& change : changes) {
        steps_.back().files.at(change.file).version_after = version_of(change.file);
        steps_.back().time = step.time;
    }
    if (steps_.size() > most_undo_steps) {
        forget(steps_.front());
        steps_.pop_front();
    }
}

void Workspace::replace_with(const fs::path& other) {
    std::vector<FileChange> changes;
    for (const std::string& file : files_of(other))
        if (!have_same_bytes(path_of(file), other / file))
            changes.push_back({.file = file, .copy_of = other / file});
    for (const std::string& file : files_of(folder_))
        if (!fs::exists(other / file))
            changes.push_back({file});
    apply(changes);
}

void Workspace::undo() {
    if (!can_undo())
        return;
    const Step step = steps_.back();
    const auto changed = std::ranges::find_if(
        step.files, [&](const auto& each) { return version_of(each.first) != each.second.version_after; });
    if (changed == step.files.end())
        for (const auto& [file, kept] : step.files)
            write({.file = file, .copy_of = kept.before});
    // A step that someone has since written over can never be undone, and must not block those before it.
    forget(step);
    steps_.pop_back();
    if (changed != step.files.end())
        throw Refused(409, "undo-conflict", changed->first);
}

} // namespace senet::studio
