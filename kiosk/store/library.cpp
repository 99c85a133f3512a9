#include "kiosk/store/library.hpp"

#include "kiosk/check/report.hpp"
#include "kiosk/store/files.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/store/log.hpp"
#include "kiosk/store/snapshots.hpp"
#include "kiosk/store/verdicts_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <thread>

namespace senet {

namespace fs = std::filesystem;

namespace {

constexpr const char* link_cannot_be_imported =
    "a link or special file cannot be imported; put a copy in its place";

Snapshots imports(const StateFolder& state) {
    return {state.library() / "imports", 3};
}

Snapshots good_copies(const StateFolder& state) {
    return {state.library() / "last-good", 1};
}

std::vector<Snapshot> imported(const ContentLibrary& library) {
    return library.state ? imports(*library.state).committed() : std::vector<Snapshot>{};
}

/// Held while stored content is changed, since `senet import` may run beside the exhibit.
class LibraryLock {
public:
    explicit LibraryLock(const StateFolder& state) : folder_(open_folder(state.library()), state.library()) {}

    bool try_lock() const {
        return ::flock(folder_.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    }

    void lock(Progress& progress) const {
        for (; !try_lock(); progress.report({}))
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }

private:
    static int open_folder(const fs::path& folder) {
        make_folders(folder);
        return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }

    OpenFile folder_;
};

/// Beside a stored copy. The folders that are not stored share one file.
fs::path verdicts_file(const StateFolder& state, const ContentFolder& folder) {
    const bool stored = folder.source == ContentSource::imported || folder.source == ContentSource::last_good;
    return (stored ? folder.path.parent_path() : state.library()) / "verdicts.json";
}

Problem error_in(const fs::path& file, std::string message) {
    return {.file = file.string(), .message = std::move(message)};
}

/// Checks a folder, stores the verdicts on its pictures, and adds the outcome to `chosen`.
bool try_folder(const ContentLibrary& library, const ContentFolder& folder, CheckDepth depth,
                ChosenContent& chosen) {
    Checked checked = library.examine(folder, depth);
    if (library.state && (checked.exhibit || !checked.verdicts.empty()))
        save_verdicts(verdicts_file(*library.state, folder), checked.verdicts);
    chosen.problems.insert(chosen.problems.end(), checked.problems.begin(), checked.problems.end());
    chosen.exhibit = std::move(checked.exhibit);
    chosen.source = folder.source;
    chosen.pictures_pending = checked.pictures_pending;
    return chosen.exhibit.has_value();
}

void log_outcome(const ChosenContent& chosen, const std::string& refusal) {
    log_problems(chosen.problems);
    if (!chosen.exhibit)
        log_error(refusal);
    else if (chosen.fallback)
        log_warning("the content is broken; showing " + chosen.exhibit->folder.string() + " instead");
    else
        log_info("showing " + chosen.exhibit->folder.string());
}

/// Covers the copy too, so that one damaged on disk is made again while the original is still good.
std::string good_note(const std::string& original_stamp, const Snapshot& copy) {
    return original_stamp + ' ' + (fs::exists(copy.files()) ? survey_folder(copy.files(), {}).stamp : "") +
           '\n';
}

/// Copies a folder that has just loaded well, unless the last good version is that already.
void remember_good(const ContentLibrary& library, const ContentFolder& folder) {
    if (!library.state)
        return;
    const StateFolder& state = *library.state;
    const Snapshots snapshots = good_copies(state);
    std::optional<LibraryLock> lock;
    std::optional<Snapshot> copy;
    try {
        // Whoever holds the lock is importing, and will leave a newer good version.
        if (!lock.emplace(state).try_lock())
            return;
        const std::string stamp = survey_folder(folder.path, state.root).stamp;
        const std::vector<Snapshot> good = snapshots.committed();
        if (!good.empty() && read_file(good.front().marker()) == good_note(stamp, good.front()))
            return;
        copy = snapshots.begin();
        for (const fs::path& link : copy_folder(folder.path, copy->files(), state.root, *library.progress))
            log_warning(link.string() +
                        " is a link or special file, and is left out of the last good version");
        const ContentFolder copied{copy->files(), ContentSource::last_good};
        save_verdicts(verdicts_file(state, copied), load_verdicts(verdicts_file(state, folder)));
        // The curator may have saved a mistake since the folder was loaded.
        if (!library.examine(copied, CheckDepth::cached).exhibit)
            throw std::runtime_error("the copy does not load");
        snapshots.commit(*copy, good_note(stamp, *copy));
    } catch (const std::exception& failure) {
        if (copy)
            Snapshots::abandon(*copy);
        log_warning("cannot keep " + folder.path.string() + " as the last good version: " + failure.what());
    }
}

/// The curator knows the files by where they came from, not by where they were copied to.
void name_originals(std::vector<Problem>& problems, const std::string& copy, const std::string& original) {
    for (Problem& problem : problems)
        for (std::string* text : {&problem.file, &problem.message})
            if (const std::size_t at = text->find(copy); at != std::string::npos)
                text->replace(at, copy.size(), original);
}

/// The pictures are prepared inside the copy, so that a refused import leaves nothing in the cache.
void copy_and_switch(const ContentLibrary& library, const StateFolder& state, const fs::path& folder,
                     const Snapshot& copy, ChosenContent& chosen) {
    const std::vector<fs::path> left_out =
        fs::is_symlink(folder) ? std::vector{folder}
                               : copy_folder(folder, copy.files(), state.root, *library.progress);
    for (const fs::path& link : left_out)
        chosen.problems.push_back(error_in(link, link_cannot_be_imported));
    if (!left_out.empty())
        return;

    const ContentFolder copied{copy.files(), ContentSource::imported};
    const fs::path new_pictures = copy.folder / "pictures";
    ContentLibrary staging = library;
    staging.cache = PictureCache(new_pictures, state.pictures());
    make_folders(new_pictures);
    if (!try_folder(staging, copied, CheckDepth::everything, chosen))
        return;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy.folder))
        inherit_owner(entry.path());
    if (!fs::is_empty(new_pictures))
        make_folders(state.pictures());
    library.cache.take_from(new_pictures);
    chosen.exhibit = library.examine(copied, CheckDepth::cached).exhibit;
    if (!chosen.exhibit)
        throw std::runtime_error("the copy can no longer be read");
    imports(state).commit(copy, fs::absolute(folder).string() + '\n');
}

} // namespace

void log_problems(const std::vector<Problem>& problems) {
    for (const std::string& line : grouped_lines(problems, Problem::Severity::warning))
        log_warning(line);
    for (const std::string& line : grouped_lines(problems, Problem::Severity::error))
        log_error(line);
}

fs::path ContentLibrary::newest_import() const {
    const std::vector<Snapshot> copies = imported(*this);
    return copies.empty() ? fs::path() : copies.front().files();
}

ContentFolder ContentLibrary::wanted() const {
    if (given)
        return {*given, ContentSource::given};
    const fs::path import = newest_import();
    return import.empty() ? ContentFolder{shipped, ContentSource::shipped}
                          : ContentFolder{import, ContentSource::imported};
}

Checked ContentLibrary::examine(const ContentFolder& folder, CheckDepth depth) const {
    return check({.content = folder.path, .assets = assets},
                 {.depth = depth,
                  .cache = cache,
                  .verdicts = state ? load_verdicts(verdicts_file(*state, folder)) : Verdicts{},
                  .progress = progress});
}

Checked ContentLibrary::review(const ContentFolder& folder) const {
    Checked checked = examine(folder, CheckDepth::everything);
    // These are only warnings, because `--content` shows such a folder all the same.
    const auto warn = [&](const fs::path& file, const std::string& message) {
        const auto is_about_file = [&](const Problem& problem) { return problem.file == file.string(); };
        if (std::none_of(checked.problems.begin(), checked.problems.end(), is_about_file))
            checked.problems.push_back({Problem::Severity::warning, file.string(), 0, message});
    };
    try {
        for (const fs::path& link : survey_folder(folder.path, state ? state->root : "").links)
            warn(link, link_cannot_be_imported);
    } catch (const std::exception& failure) {
        warn(folder.path, std::string("this folder cannot be imported: ") + failure.what());
    }
    return checked;
}

ChosenContent ContentLibrary::choose(CheckDepth depth) const {
    const ContentFolder folder = wanted();
    ChosenContent chosen;
    if (!try_folder(*this, folder, depth, chosen)) {
        const std::vector<Snapshot> good = state ? good_copies(*state).committed() : std::vector<Snapshot>{};
        chosen.fallback =
            (!good.empty() &&
             try_folder(*this, {good.front().files(), ContentSource::last_good}, depth, chosen)) ||
            (folder.path != shipped && try_folder(*this, {shipped, ContentSource::shipped}, depth, chosen));
    }
    if (chosen.pictures_pending)
        return chosen;
    if (chosen.exhibit && !chosen.fallback)
        remember_good(*this, folder);
    if (chosen.exhibit)
        cache.trim(*chosen.exhibit);
    // Without a state folder there is no log, and a running exhibit may keep what it has instead.
    if (state)
        log_outcome(chosen, "there is no content that can be shown");
    return chosen;
}

ChosenContent ContentLibrary::import_folder(const fs::path& folder) const {
    // With a slash at its end, a link would pass for the folder that it leads to.
    const fs::path original = folder.has_filename() ? folder : folder.parent_path();
    log_info("importing " + original.string());
    ChosenContent chosen;
    std::optional<LibraryLock> lock;
    std::optional<Snapshot> copy;
    try {
        if (!state)
            throw std::runtime_error("there is no state folder to import into");
        lock.emplace(*state).lock(*progress);
        copy = imports(*state).begin();
        copy_and_switch(*this, *state, original, *copy, chosen);
    } catch (const std::exception& failure) {
        chosen.exhibit.reset();
        const std::string cause = failure.what();
        const std::string place = original.string() + ": ";
        chosen.problems.push_back(
            error_in(original, cause.starts_with(place) ? cause.substr(place.size()) : cause));
    }
    if (copy) {
        name_originals(chosen.problems, copy->files(), original);
        if (!chosen.exhibit)
            Snapshots::abandon(*copy);
    }
    lock.reset();
    if (chosen.exhibit) {
        remember_good(*this, {chosen.exhibit->folder, chosen.source});
        cache.trim(*chosen.exhibit);
    }
    if (chosen.exhibit && given)
        chosen.problems.push_back(
            {.severity = Problem::Severity::warning,
             .file = given->string(),
             .message = "--content names this folder, so it returns at the next start"});
    log_outcome(chosen, "the import was refused, and nothing has changed");
    return chosen;
}

ChosenContent ContentLibrary::go_back() const {
    ChosenContent chosen;
    try {
        std::optional<LibraryLock> lock;
        if (state)
            lock.emplace(*state).lock(*progress);
        const std::vector<Snapshot> copies = imported(*this);
        if (copies.empty())
            throw std::runtime_error("there is no import to go back from");
        // An earlier import that no longer loads is withdrawn with the newest.
        std::size_t withdrawn = 1;
        while (!given && withdrawn < copies.size() &&
               !try_folder(*this, {copies[withdrawn].files(), ContentSource::imported}, CheckDepth::pictures,
                           chosen))
            ++withdrawn;
        if (!chosen.exhibit)
            try_folder(*this,
                       {given.value_or(shipped), given ? ContentSource::given : ContentSource::shipped},
                       CheckDepth::pictures, chosen);
        // The newest goes last: that is the switch.
        while (chosen.exhibit && withdrawn > 0)
            copies[--withdrawn].withdraw();
    } catch (const std::exception& failure) {
        chosen.exhibit.reset();
        chosen.problems.push_back(error_in(wanted().path, failure.what()));
    }
    if (chosen.exhibit)
        remember_good(*this, {chosen.exhibit->folder, chosen.source});
    log_outcome(chosen, "could not go back to the earlier content");
    return chosen;
}

} // namespace senet
