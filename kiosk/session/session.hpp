// A running exhibit, all but its window: the App, and the carrying out of its effects. The window and
// scripts both drive one of these, and differ only in their SessionHost and their clock.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/session/content_updates.hpp"
#include "kiosk/session/storage.hpp"
#include "kiosk/session/studio_process.hpp"

#include <ctime>
#include <functional>

namespace senet {

struct SessionHost {
    /// Takes each PlaySound, Speak, Hush and VisitEnded.
    std::function<void(const Effect&)> perform = [](const Effect&) {};
    /// Run a search, or a slow job with files, and then its completion. By default, there and then.
    JobRunner think = run_now;
    JobRunner file_job = run_now;
    /// Where the studio listens when staff open it, as HOST:PORT.
    std::string studio_address = "127.0.0.1:0";

    static void run_now(const Job& job) { job()(); }
};

/// What the process exits with when staff ask for a restart.
inline constexpr int exit_to_restart = 75;

class Session {
public:
    /// `storage` must outlive this, and any job that still runs after it.
    Session(Storage& storage, PixelSize size, std::uint64_t seed, SessionHost host);
    /// Ends any visit, so that it is counted.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void input(const Input& input);
    /// `wall_clock` only dates the statistics and tells the opening hours. No timer depends on it.
    void advance(double seconds, std::time_t wall_clock);
    /// Carries out what the App has asked for. Needed only after calling the App directly.
    void carry_out();

    /// Loads the content's folder again. If that fails the last good version is shown, with the errors
    /// over it if `show_errors`. The rest of the check follows, and adds its warnings to the storage's.
    void reload(bool show_errors) { updates_.reload(show_errors); }

    App& app() { return app_; }
    const App& app() const { return app_; }
    double seconds() const { return seconds_; }
    std::int64_t sessions() const { return sessions_; }
    /// Set once staff have asked to exit or restart.
    std::optional<int> exit_status() const { return exit_status_; }

private:
    void carry_out(Effect& effect);
    void serve(const StaffRequest& request);
    void check_pin(const std::string& digits);
    void export_to_folder(const ExportTo& request);
    void save_statistics();
    void describe();
    void refresh_report();

    Storage& storage_;
    SessionHost host_;
    ai::Advisor advisor_;
    App app_;
    ContentUpdates updates_{storage_, app_, host_.file_job};
    StudioProcess studio_;
    /// Whether such a job is under way. A slow disk must not make them pile up.
    bool saving_ = false;
    bool refreshing_ = false;
    double seconds_ = 0;
    double saved_at_ = 0;
    std::time_t wall_clock_ = std::time(nullptr);
    std::int64_t sessions_ = 0;
    std::optional<int> exit_status_;
};

/// The advisor, with the solved table that the build made.
ai::Advisor shipped_advisor();

} // namespace senet
