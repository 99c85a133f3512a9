// A step's folder is written in full before the content changes, with its description named `pending.json`.
// It is renamed `step.json` afterwards. So a step that is still pending at the next start happened if the
// content is as the step would have left it.
#include "kiosk/curator/studio/history.hpp"

#include "kiosk/museum/state/changes.hpp"

#include <glib.h>
#include <nlohmann/json.hpp>

namespace senet::studio {

namespace fs = std::filesystem;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History::Step::File, kept, version)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History::Step, id, stack, changes, files, ends, bytes)

namespace {

constexpr const char* pending_step = "pending.json";
constexpr const char* finished_step = "step.json";

/// A file's name need not be UTF-8, as JSON must be, so each byte is stored as the letter of that number.
History::Step with_names_in(History::Step step, const char* from, const char* to) {
    for (auto& [name, file] : std::exchange(step.files, {})) {
        g_autofree char* converted = g_convert(name.c_str(), -1, to, from, nullptr, nullptr, nullptr);
        step.files[converted != nullptr ? converted : name] = file;
    }
    return step;
}

std::optional<History::Step> read_step(const fs::path& file) {
    try {
        return with_names_in(nlohmann::json::parse(read_file(file).value_or("")), "UTF-8", "ISO-8859-1");
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

History::History(fs::path content, fs::path place) : content_(std::move(content)), place_(std::move(place)) {
    const FolderLock lock(content_);
    std::map<int, Step> pending;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(place_, ignored))
        if (auto step = read_step(entry.path() / finished_step))
            steps_[step->id] = std::move(*step);
        else if (auto begun = read_step(entry.path() / pending_step);
                 begun && first_changed_file(*begun).empty())
            pending[begun->id] = std::move(*begun);
        else
            fs::remove_all(entry.path(), ignored);
    for (auto& [id, step] : pending)
        finish(std::move(step));
    last_id_ = steps_.empty() ? 0 : steps_.rbegin()->first;
}

const History::Step* History::top(Stack stack) const {
    const auto found = std::find_if(steps_.rbegin(), steps_.rend(),
                                    [&](const auto& each) { return each.second.stack == stack; });
    return found != steps_.rend() ? &found->second : nullptr;
}

std::string History::first_changed_file(const Step& step) const {
    for (const auto& [name, file] : step.files)
        if (version_of(content_ / name) != file.version)
            return name;
    return {};
}

void History::drop(int id) {
    std::error_code ignored;
    fs::remove(folder_of(id) / finished_step, ignored);
    fs::remove_all(folder_of(id), ignored);
    steps_.erase(id);
}

/// The content has changed already, so this must not fail. What it leaves undone is done at the next start.
void History::finish(Step step) {
    for (const int id : step.ends)
        drop(id);
    std::error_code ignored;
    fs::rename(folder_of(step.id) / pending_step, folder_of(step.id) / finished_step, ignored);
    steps_[step.id] = std::move(step);
}

void History::make(const std::vector<FileChange>& changes, Step step, const Step* continued) {
    step.id = ++last_id_;
    const fs::path folder = folder_of(step.id);
    const auto keep = [&](const std::string& name, const fs::path& file, std::string version) {
        const std::string kept = fs::is_regular_file(file) ? std::to_string(step.files.size()) : "";
        if (!kept.empty()) {
            duplicate_file(file, folder / kept, true);
            step.bytes += fs::file_size(file);
        }
        step.files[name] = {kept, std::move(version)};
    };
    try {
        FolderChange change(content_, changes);
        make_folders(folder);
        if (continued != nullptr)
            for (const auto& [name, file] : continued->files)
                keep(name, folder_of(continued->id) / file.kept, file.version);
        for (const FileChange& each : changes) {
            if (!step.files.contains(each.file))
                keep(each.file, content_ / each.file, {});
            step.files.at(each.file).version = change.version_after(each.file);
        }
        write_file(folder / pending_step,
                   nlohmann::json(with_names_in(step, "ISO-8859-1", "UTF-8"))
                       .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        sync_folder(folder);
        sync_folder(place_);
        change.commit();
    } catch (const std::exception&) {
        drop(step.id);
        throw;
    }
    finish(std::move(step));
}

void History::apply(const std::vector<FileChange>& changes, ChangeSummary summary,
                    const std::string& subject) {
    constexpr std::chrono::seconds pause{5};
    const auto now = std::chrono::steady_clock::now();
    const Step* last = top(Stack::undo);
    const bool continues = !subject.empty() && subject == subject_ && now - subject_time_ < pause &&
                           last != nullptr && first_changed_file(*last).empty();
    Step step{.changes = std::move(summary)};
    std::size_t count = 0;
    std::uintmax_t bytes = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): Debian 12's clang, which builds the trials, has no range views.
    for (auto each = steps_.rbegin(); each != steps_.rend(); ++each)
        if (const auto& [id, earlier] = *each; earlier.stack == Stack::redo ||
                                               (continues && &earlier == last) || ++count >= most_steps ||
                                               (bytes += earlier.bytes) > most_bytes)
            step.ends.push_back(id);
    make(changes, std::move(step), continues ? last : nullptr);
    subject_ = subject;
    subject_time_ = now;
}

void History::reverse(Stack stack) {
    const Step* step = top(stack);
    if (step == nullptr)
        return;
    subject_.clear();
    if (const std::string changed = first_changed_file(*step); !changed.empty()) {
        drop(step->id);
        throw Conflict(changed);
    }
    std::vector<FileChange> changes;
    changes.reserve(step->files.size());
    for (const auto& [name, file] : step->files)
        changes.push_back({.file = name,
                           .copy_of = file.kept.empty() ? "" : folder_of(step->id) / file.kept,
                           .expected = file.version,
                           .may_link = true});
    make(changes,
         {.stack = stack == Stack::undo ? Stack::redo : Stack::undo,
          .changes = step->changes,
          .ends = {step->id}},
         nullptr);
}

} // namespace senet::studio
