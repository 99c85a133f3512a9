#include "kiosk/museum/state/library.hpp"

#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/state/changes.hpp"
#include "kiosk/museum/state/editions.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/verdicts_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <thread>

namespace senet {

namespace fs = std::filesystem;

namespace {

Snapshots good_copies(const StateFolder& state) {
    return {state.library() / "last-good", 1};
}

std::vector<Snapshot> imported(const ContentLibrary& library) {
    return library.state ? editions_in(*library.state).committed() : std::vector<Snapshot>{};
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

bool is_stored(const ContentFolder& folder) {
    return folder.source == ContentSource::imported || folder.source == ContentSource::last_good;
}

/// Beside a stored copy. The folders that are not stored share one file.
fs::path verdicts_file(const StateFolder& state, const ContentFolder& folder) {
    return (is_stored(folder) ? folder.path.parent_path() : state.library()) / "verdicts.json";
}

Problem error_in(const fs::path& file, Cause cause) {
    return {.file = file.string(), .cause = std::move(cause)};
}

/// Checks a folder, stores the verdicts on its pictures, and adds the outcome to `chosen`.
bool try_folder(const ContentLibrary& library, const ContentFolder& folder, CheckDepth depth,
                ChosenContent& chosen) {
    chosen.hold = is_stored(folder) ? Snapshot{folder.path.parent_path()}.hold() : nullptr;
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

bool have_same_files(const fs::path& one, const fs::path& other) {
    const std::vector<std::string> files = files_of(one);
    return files == files_of(other) && std::ranges::all_of(files, [&](const std::string& file) {
               return have_same_bytes(one / file, other / file);
           });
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
        // An edition never changes, but its files' change times do, whenever another comes to share them.
        const std::string stamp = folder.source == ContentSource::imported
                                      ? version_of(folder.path.parent_path() / "edition.json") +
                                            folder.path.parent_path().filename().string()
                                      : survey_folder(folder.path, state.root).stamp;
        const std::vector<Snapshot> good = snapshots.committed();
        if (!good.empty() && read_file(good.front().marker()) == good_note(stamp, good.front()))
            return;
        // A restored backup or an upgrade changes the stamp alone, and copying would hold up the start.
        if (!good.empty() && have_same_files(folder.path, good.front().files()))
            return write_file(good.front().marker(), good_note(stamp, good.front()));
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
    const auto rename = [&](std::string& text) {
        if (const std::size_t at = text.find(copy); at != std::string::npos)
            text.replace(at, copy.size(), original);
    };
    for (Problem& problem : problems) {
        rename(problem.file);
        for (auto& [name, value] : problem.cause.arguments)
            rename(value);
    }
}

/// What the exhibit shows when nothing has been imported.
ContentFolder original_of(const ContentLibrary& library) {
    return {library.given.value_or(library.shipped),
            library.given ? ContentSource::given : ContentSource::shipped};
}

/// What a new edition is compared with.
fs::path edition_before(const ContentLibrary& library) {
    const fs::path newest = library.newest_import();
    return newest.empty() ? library.shipped : newest;
}

std::vector<fs::path> copy_under_lock(const ContentLibrary& library, const fs::path& folder,
                                      const Snapshot& copy) {
    // The exhibit holds the state folder's lock for as long as it runs.
    std::optional<FolderLock> lock;
    if (std::error_code absent; !fs::equivalent(folder, library.state->root, absent))
        lock.emplace(folder, library.progress.get());
    return copy_folder(folder, copy.files(), library.state->root, *library.progress, library.newest_import());
}

void compare_with_edition_before(const ContentLibrary& library, const Snapshot& copy,
                                 Edition::Origin origin) {
    const Catalogue before(edition_before(library));
    const Catalogue copied(copy.files());
    describe_edition(copy, {.origin = origin, .changes = summary_of(changes_between(before, copied))});
    stamp_hand_edits(*library.state, before, copied);
}

/// Refuses an import or a step back for what was thrown.
void refuse_for(const ContentLibrary& library, const fs::path& folder, const std::exception& failure,
                ChosenContent& chosen) {
    chosen.exhibit.reset();
    chosen.is_disk_full = is_disk_full(failure);
    const std::string cause = failure.what();
    const std::string place = folder.string() + ": ";
    chosen.problems.push_back(
        chosen.is_disk_full
            ? error_in(library.state->root, because("disk-full"))
            : error_in(folder,
                       because("failed", cause.starts_with(place) ? cause.substr(place.size()) : cause)));
}

/// The pictures are prepared inside the copy, so that a refused import leaves nothing in the cache.
void copy_and_switch(const ContentLibrary& library, const StateFolder& state, const fs::path& folder,
                     const Snapshot& copy, Edition::Origin origin, ChosenContent& chosen) {
    const std::vector<fs::path> left_out =
        fs::is_symlink(folder) ? std::vector{folder} : copy_under_lock(library, folder, copy);
    for (const fs::path& link : left_out)
        chosen.problems.push_back(error_in(link, because("link-not-imported")));
    if (!left_out.empty())
        return;

    compare_with_edition_before(library, copy, origin);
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
    editions_in(state).commit(copy, fs::absolute(folder).string() + '\n');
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
    return copies.empty() ? fs::path() : files_of(copies.front());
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
    const auto warn = [&](const fs::path& file, const Cause& cause) {
        const auto is_about_file = [&](const Problem& problem) { return problem.file == file.string(); };
        if (std::none_of(checked.problems.begin(), checked.problems.end(), is_about_file))
            checked.problems.push_back({Problem::Severity::warning, file.string(), 0, cause});
    };
    try {
        for (const fs::path& link : survey_folder(folder.path, state ? state->root : "").links)
            warn(link, because("link-not-imported"));
    } catch (const std::exception& failure) {
        warn(folder.path, because("not-importable", failure.what()));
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

ChosenContent ContentLibrary::import_folder(const fs::path& folder, Edition::Origin origin) const {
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
        copy = editions_in(*state).begin();
        copy_and_switch(*this, *state, original, *copy, origin, chosen);
    } catch (const std::exception& failure) {
        refuse_for(*this, original, failure, chosen);
    }
    if (copy) {
        name_originals(chosen.problems, copy->files(), original);
        if (!chosen.exhibit)
            Snapshots::abandon(*copy);
    }
    lock.reset();
    if (chosen.exhibit) {
        remember_good(*this, {chosen.exhibit->folder, chosen.source});
        // An exhibit that is showing an earlier edition needs its pictures, and trims the cache when it moves
        // on.
        const std::vector<Snapshot> editions = imported(*this);
        if (std::none_of(editions.begin() + 1, editions.end(), std::mem_fn(&Snapshot::is_held)))
            cache.trim(*chosen.exhibit);
    }
    if (chosen.exhibit && given)
        chosen.problems.push_back({.severity = Problem::Severity::warning,
                                   .file = given->string(),
                                   .cause = because("content-flag")});
    log_outcome(chosen, "the import was refused, and nothing has changed");
    return chosen;
}

std::vector<Edition> ContentLibrary::editions() const {
    return state ? list_editions(*state) : std::vector<Edition>{};
}

ChosenContent ContentLibrary::go_back(int number) const {
    ChosenContent chosen;
    std::optional<LibraryLock> lock;
    std::optional<Snapshot> copy;
    try {
        if (state)
            lock.emplace(*state).lock(*progress);
        const std::vector<Edition> all = editions();
        const auto edition = std::ranges::find(all, number, &Edition::number);
        if (edition == all.end() || edition->is_current)
            throw std::runtime_error("there is no such edition to go back to");
        copy = editions_in(*state).begin();
        ContentFolder folder = original_of(*this);
        if (number != 0) {
            const fs::path earlier = Snapshot{copy->folder.parent_path() / std::to_string(number)}.files();
            copy_folder(earlier, copy->files(), {}, *progress, earlier);
            folder = {copy->files(), ContentSource::imported};
        }
        describe_edition(*copy, {.origin = number != 0 ? Edition::Origin::back : Edition::Origin::original,
                                 .changes = summary_of(changes_between(Catalogue(edition_before(*this)),
                                                                       Catalogue(folder.path))),
                                 .restores = edition->restores.empty() ? edition->date : edition->restores});
        if (try_folder(*this, folder, CheckDepth::pictures, chosen))
            editions_in(*state).commit(*copy, number != 0 ? "edition " + std::to_string(number) + '\n'
                                                          : original_seal);
    } catch (const std::exception& failure) {
        refuse_for(*this, wanted().path, failure, chosen);
    }
    if (copy && !chosen.exhibit)
        Snapshots::abandon(*copy);
    lock.reset();
    if (chosen.exhibit)
        remember_good(*this, {chosen.exhibit->folder, chosen.source});
    log_outcome(chosen, "could not go back to the earlier content");
    return chosen;
}

} // namespace senet
