#include "kiosk/curator/studio/draft.hpp"

#include "kiosk/curator/studio/merge.hpp"
#include "kiosk/museum/load/stamps.hpp"
#include "kiosk/museum/state/editions.hpp"
#include "kiosk/museum/state/folder_copy.hpp"

#include <algorithm>
#include <fcntl.h>
#include <glib.h>
#include <unistd.h>
#include <utility>

namespace senet::studio {

namespace fs = std::filesystem;

namespace {

constexpr const char* unpublished = "unpublished";
/// The draft has changed something that a newer edition changed too.
constexpr const char* overtaken = "overtaken";
/// Stands before the stamp in the marker while the studio goes back, in case it is killed meanwhile.
constexpr std::string_view going_back = "going-back ";

/// Keeps a flag set for as long as it lives.
class RaisedFlag {
public:
    explicit RaisedFlag(std::atomic<bool>& flag) : flag_(flag) { flag_ = true; }
    RaisedFlag(const RaisedFlag&) = delete;
    RaisedFlag& operator=(const RaisedFlag&) = delete;
    ~RaisedFlag() { flag_ = false; }

private:
    std::atomic<bool>& flag_;
};

/// Two lines, which are those of a Base.
fs::path marker_of(const StateFolder& state) {
    return state.studio() / "base";
}

} // namespace

Draft::Draft(Source source) : source_(std::move(source)), base_{unpublished, library().newest_import()} {
    if (!fs::is_directory(source_.content))
        throw std::runtime_error(source_.content.string() + ": there is no such folder");
    source_.as_draft ? open_draft() : open_own_folder();
}

/// This kind of lock is apart from the one that each change takes, and ends with the process.
void Draft::claim(const fs::path& folder) {
    const FolderLock one_at_a_time(folder);
    claim_.emplace(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder);
    struct flock lock{.l_type = F_WRLCK};
    if (::fcntl(claim_->number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK)
        throw std::runtime_error("another studio is editing " + folder.string() +
                                 "; use that one, or close it first");
    lock = {.l_type = F_RDLCK};
    ::fcntl(claim_->number(), F_OFD_SETLK, &lock);
}

void Draft::open_own_folder() {
    folder_ = fs::canonical(source_.content);
    claim(folder_);
    const auto is_setup = [](const fs::directory_entry& entry) {
        return g_ascii_strncasecmp(entry.path().filename().c_str(), "exhibit.xml", 11) == 0;
    };
    if (std::ranges::none_of(fs::directory_iterator(folder_), is_setup))
        throw std::runtime_error(source_.content.string() + " holds no exhibit.xml; start from a copy of " +
                                 shipped_locations().content.string());
    scratch_.emplace("senet-studio-");
}

void Draft::open_draft() {
    make_folders(source_.state.studio());
    claim(source_.state.studio());
    // A studio that was killed has left its scratch folder here.
    const fs::path scratches = source_.state.studio() / "scratch";
    fs::remove_all(scratches);
    make_folders(scratches);
    inherit_owner(scratch_.emplace("studio-", scratches).path);
    folder_ = fs::canonical(source_.state.studio()) / "draft";
    if (!fs::exists(folder_)) {
        Progress progress;
        copy_folder(folder_of(base_.files), scratch() / "copy", {}, progress);
        fs::remove_all(history());
        write_file(marker_of(source_.state), std::string(unpublished) + '\n' + base_.files.string());
        fs::rename(scratch() / "copy", folder_);
        return remember({stamp(), base_.files});
    }
    // The state folder may have been restored to another place, so only the edition's number counts.
    const std::string marker = read_file(marker_of(source_.state)).value_or("");
    const std::size_t line_end = marker.find('\n');
    if (line_end == marker.npos)
        return;
    const fs::path edition = fs::path(marker.substr(line_end + 1)).parent_path().filename();
    base_ = {marker.substr(0, line_end),
             edition.empty() ? "" : Snapshot{editions_in(source_.state).folder / edition}.files()};
    if (!base_.stamp.starts_with(going_back))
        return;
    const fs::path newest = library().newest_import();
    const std::vector<Edition> all = editions();
    const bool went_back =
        newest != base_.files && !all.empty() &&
        (all[0].origin == Edition::Origin::back || all[0].origin == Edition::Origin::original);
    remember(went_back ? Base{unpublished, newest}
                       : Base{base_.stamp.substr(going_back.size()), base_.files});
}

fs::path Draft::history() const {
    const fs::path lasting = source_.state.root / "history-v1" /
                             (source_.as_draft ? "draft" : reading::fingerprint_of(folder_.string()));
    // A curator's own folder can be edited without a state folder that can be written.
    std::error_code refused;
    fs::create_directories(lasting, refused);
    return source_.as_draft || ::eaccess(lasting.c_str(), W_OK) == 0 ? lasting : scratch() / "history";
}

ContentLibrary Draft::library(std::shared_ptr<Progress> progress) const {
    return {.state = source_.state,
            .shipped = folder_of({}),
            .assets = shipped_locations().assets,
            .progress = std::move(progress)};
}

fs::path Draft::folder_of(const fs::path& edition) const {
    // An exhibit that was started with --content shows that until something is imported.
    const bool is_given =
        source_.as_draft && !source_.content.string().starts_with(source_.state.library().string());
    return !edition.empty() ? edition : is_given ? source_.content : shipped_locations().content;
}

fs::path Draft::published() const {
    return folder_of(library().newest_import());
}

std::string Draft::stamp() const {
    return survey_folder(folder_, {}).stamp;
}

bool Draft::is_overtaken() const {
    const std::lock_guard lock(mutex_);
    return !is_publishing_ && (base_.stamp == overtaken || library().newest_import() != base_.files);
}

/// If that fails, the next start compares the draft with an older edition, which loses nothing.
void Draft::store(const Base& base) const {
    try {
        if (source_.as_draft)
            write_file(marker_of(source_.state), base.stamp + '\n' + base.files.string());
    } catch (const std::runtime_error&) {
    }
}

void Draft::remember(Base base) {
    base_ = std::move(base);
    store(base_);
}

/// An import stamps only its own copy, and without those stamps an edit would take stale things for current.
void Draft::take_stamps(Workspace& workspace, const fs::path& newest) {
    if (newest.empty() || std::exchange(stamped_from_, newest) == newest)
        return;
    stamp_hand_edits(source_.state, Catalogue(newest), workspace.catalogue());
    workspace.refresh();
}

void Draft::follow_editions(Workspace& workspace) {
    const std::lock_guard lock(mutex_);
    const fs::path newest = library().newest_import();
    if (!source_.as_draft)
        return take_stamps(workspace, newest);
    // The content from before any import may itself have changed while the studio was closed.
    if (is_publishing_ || (newest == base_.files && (has_followed_ || base_.stamp != stamp())))
        return;
    const Catalogue theirs(folder_of(newest));
    Catalogue planned = workspace.catalogue();
    bool is_clean = base_.stamp != overtaken;
    if (base_.stamp == stamp())
        planned.replace_with(theirs);
    else
        is_clean = fs::exists(folder_of(base_.files)) &&
                   merge_into(planned, Catalogue(folder_of(base_.files)), theirs) && is_clean;
    const bool is_same = differing_files(planned, theirs).empty();
    is_same ? workspace.commit(std::move(planned)) : workspace.commit_edit(std::move(planned));
    remember({is_same ? stamp() : is_clean ? unpublished : overtaken, newest});
    has_followed_ = true;
}

void Draft::discard(Workspace& workspace) {
    const std::lock_guard lock(mutex_);
    const fs::path newest = library().newest_import();
    Catalogue planned = workspace.catalogue();
    planned.replace_with(Catalogue(folder_of(newest)));
    workspace.commit(std::move(planned));
    remember({stamp(), newest});
}

ChosenContent Draft::publish(std::shared_ptr<Progress> progress) {
    const std::string before = stamp();
    std::unique_lock lock(mutex_);
    const RaisedFlag publishing(is_publishing_);
    lock.unlock();
    ChosenContent chosen = library(std::move(progress)).import_folder(folder_, Edition::Origin::studio);
    lock.lock();
    if (chosen.exhibit)
        remember({before, chosen.exhibit->folder});
    return chosen;
}

ChosenContent Draft::go_back(int edition, std::shared_ptr<Progress> progress) {
    std::unique_lock lock(mutex_);
    const RaisedFlag publishing(is_publishing_);
    store({std::string(going_back) + base_.stamp, base_.files});
    lock.unlock();
    ChosenContent chosen = library(std::move(progress)).go_back(edition);
    lock.lock();
    // The draft does not follow its own curator back: what was on show becomes its unpublished changes.
    remember(chosen.exhibit ? Base{unpublished, library().newest_import()} : base_);
    return chosen;
}

} // namespace senet::studio
