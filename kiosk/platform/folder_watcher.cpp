#include "kiosk/platform/folder_watcher.hpp"

#include "kiosk/platform/report_once.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstring>
#include <set>
#include <thread>
#include <vector>

namespace senet {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::uint32_t changes = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE;
constexpr std::size_t most_folders = 4096;

bool is_scratch(std::string_view name) {
    return name.starts_with('.') || name.starts_with('#') || name.ends_with('~');
}

fs::path without_final_slash(const fs::path& folder) {
    const fs::path path = fs::absolute(folder).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

} // namespace

struct FolderWatcher::State {
    fs::path folder;
    const Wakeup& wakeup;
    Report report;
    std::chrono::milliseconds quiet;

    Descriptor inotify{inotify_init1(IN_CLOEXEC | IN_NONBLOCK)};
    std::set<int> watches;
    /// Watching the parent shows when the folder itself is replaced.
    int parent_watch = -1;
    std::atomic<bool> changed = false;
    Wakeup ending;
    std::thread thread;

    void complain(const fs::path& path, int error) const {
        report("Changes in " + path.string() +
               " will not be noticed: " + std::generic_category().message(error) + ".");
    }

    /// Watches the folders that exist now, and no others.
    void watch_tree() {
        std::set<int> found;
        for (std::vector<fs::path> left{folder}; !left.empty() && found.size() < most_folders;) {
            const fs::path path = std::move(left.back());
            left.pop_back();
            const int watch = inotify_add_watch(inotify.number(), path.c_str(), changes | IN_ONLYDIR);
            if (watch < 0 && errno != ENOENT)
                complain(path, errno);
            // A folder reached twice through links has one watch, which also ends a circle of links.
            if (watch < 0 || watch == parent_watch || !found.insert(watch).second)
                continue;
            std::error_code error;
            for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error))
                if (entry->is_directory(error) && !is_scratch(entry->path().filename().native()))
                    left.push_back(entry->path());
        }
        if (found.size() >= most_folders)
            report("Only the first " + std::to_string(most_folders) + " folders in " + folder.string() +
                   " are watched for changes.");
        for (const int watch : watches)
            if (!found.contains(watch))
                inotify_rm_watch(inotify.number(), watch);
        watches = std::move(found);
    }

    bool counts(const inotify_event& event, std::string_view name) const {
        if (event.mask & IN_Q_OVERFLOW)
            return true;
        if (event.wd == parent_watch)
            return name == folder.filename().native();
        return (event.mask & changes) && watches.contains(event.wd) && !is_scratch(name);
    }

    /// Whether any of the waiting events counts as a change.
    bool read_events() const {
        bool any = false;
        std::array<char, 8192> bytes{};
        const ssize_t length = read(inotify.number(), bytes.data(), bytes.size());
        for (ssize_t at = 0; at < length;) {
            inotify_event event{};
            std::memcpy(&event, &bytes[at], sizeof event);
            at += sizeof event;
            any = any || counts(event, event.len > 0 ? &bytes[at] : "");
            at += event.len;
        }
        return any;
    }

    void run() {
        bool unsettled = false;
        Clock::time_point settles;
        while (!ending.take()) {
            await_readable({inotify.number(), ending.descriptor()},
                           unsettled ? settles - Clock::now() : long_sleep);
            if (read_events()) {
                unsettled = true;
                settles = Clock::now() + quiet;
            } else if (unsettled && Clock::now() >= settles) {
                unsettled = false;
                // Before telling: whatever is saved in a new folder is then either read or noticed.
                watch_tree();
                changed = true;
                wakeup.wake();
            }
        }
    }
};

FolderWatcher::FolderWatcher(const fs::path& folder, const Wakeup& wakeup, Report report,
                             std::chrono::milliseconds quiet)
    : state_(new State{without_final_slash(folder), wakeup, once(std::move(report)), quiet}) {
    if (!state_->inotify) {
        state_->complain(folder, errno);
        return;
    }
    state_->parent_watch = inotify_add_watch(state_->inotify.number(), state_->folder.parent_path().c_str(),
                                             IN_CREATE | IN_DELETE | IN_MOVE);
    state_->watch_tree();
    state_->thread = std::thread(&State::run, state_.get());
}

FolderWatcher::~FolderWatcher() {
    state_->ending.wake();
    if (state_->thread.joinable())
        state_->thread.join();
}

bool FolderWatcher::take_change() {
    return state_->changed.exchange(false);
}

} // namespace senet
