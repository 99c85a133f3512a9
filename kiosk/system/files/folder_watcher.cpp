#include "kiosk/system/files/folder_watcher.hpp"

#include "kiosk/system/processes/trouble.hpp"

#include <gio/gio.h>

#include <atomic>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace senet {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_folders = 4096;

bool is_scratch(const fs::path& path) {
    const std::string name = path.filename();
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
    TroubleHandler report;
    std::chrono::milliseconds quiet;

    std::shared_ptr<GMainContext> context{g_main_context_new(), g_main_context_unref};
    std::vector<std::shared_ptr<GFileMonitor>> monitors;
    /// When to tell of the changes so far, on GLib's clock. `context` owns it.
    GSource* timer = nullptr;
    std::atomic<bool> changed = false;
    std::atomic<bool> ending = false;
    std::thread thread;

    void watch(const fs::path& path, decltype(g_file_monitor_file)* monitor_of) {
        // The default VFS would load the desktop's modules and talk to D-Bus.
        g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path.c_str());
        g_autoptr(GError) error = nullptr;
        GFileMonitor* monitor = monitor_of(file, G_FILE_MONITOR_NONE, nullptr, &error);
        if (!monitor)
            return report("Changes in " + path.string() + " will not be noticed: " + error->message + ".");
        monitors.emplace_back(monitor, g_object_unref);
        // A long copy must keep putting the timer off.
        g_file_monitor_set_rate_limit(monitor, 0);
        g_signal_connect(monitor, "changed", G_CALLBACK(on_change), this);
    }

    /// Watches the folders that exist now, and no others.
    void watch_tree() {
        g_main_context_push_thread_default(context.get());
        monitors.clear();
        // Watching the folder as a file shows when it is replaced.
        watch(folder, g_file_monitor_file);
        std::set<fs::path> found;
        for (std::vector<fs::path> left{folder}; !left.empty() && found.size() < most_folders;) {
            std::error_code error;
            const fs::path path = fs::canonical(left.back(), error);
            left.pop_back();
            if (error || !found.insert(path).second)
                continue;
            watch(path, g_file_monitor_directory);
            for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error))
                if (entry->is_directory(error) && !is_scratch(entry->path()))
                    left.push_back(entry->path());
        }
        g_main_context_pop_thread_default(context.get());
        if (found.size() >= most_folders)
            report("Only the first " + std::to_string(most_folders) + " folders in " + folder.string() +
                   " are watched for changes.");
    }

    static void on_change(GFileMonitor*, GFile* file, GFile*, GFileMonitorEvent, State* self) {
        const fs::path path = g_file_peek_path(file);
        if (path == self->folder || !is_scratch(path))
            g_source_set_ready_time(self->timer,
                                    g_get_monotonic_time() + std::chrono::microseconds(self->quiet).count());
    }

    static gboolean on_quiet(GSource* timer, GSourceFunc, void* state) {
        auto* self = static_cast<State*>(state);
        g_source_set_ready_time(timer, -1);
        // New folders are watched before the change is told, so a file saved in one is read or noticed.
        self->watch_tree();
        self->changed = true;
        self->wakeup.wake();
        return G_SOURCE_CONTINUE;
    }
};

FolderWatcher::FolderWatcher(const fs::path& folder, const Wakeup& wakeup, TroubleHandler report,
                             std::chrono::milliseconds quiet)
    : state_(new State{without_final_slash(folder), wakeup, once(std::move(report)), quiet}) {
    static GSourceFuncs timer_functions{.dispatch = State::on_quiet};
    state_->timer = g_source_new(&timer_functions, sizeof(GSource));
    g_source_set_callback(state_->timer, nullptr, state_.get(), nullptr);
    g_source_attach(state_->timer, state_->context.get());
    g_source_unref(state_->timer);
    state_->watch_tree();
    state_->thread = std::thread([state = state_.get()] {
        while (!state->ending)
            g_main_context_iteration(state->context.get(), TRUE);
    });
}

FolderWatcher::~FolderWatcher() {
    state_->ending = true;
    g_main_context_wakeup(state_->context.get());
    state_->thread.join();
}

bool FolderWatcher::take_change() {
    return state_->changed.exchange(false);
}

} // namespace senet
