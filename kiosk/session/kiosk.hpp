// The exhibit in its window, in real time: the main loop, and everything that it keeps running.
#pragma once

#include "kiosk/museum/state/heartbeat.hpp"
#include "kiosk/paint/painter.hpp"
#include "kiosk/session/look_ahead.hpp"
#include "kiosk/session/session.hpp"
#include "kiosk/system/files/folder_watcher.hpp"
#include "kiosk/system/processes/signals.hpp"
#include "kiosk/system/processes/worker.hpp"
#include "kiosk/system/sound/audio.hpp"
#include "kiosk/system/sound/speech.hpp"
#include "kiosk/system/window/window.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace senet {

class Kiosk {
public:
    using Clock = std::chrono::steady_clock;

    /// Throws std::runtime_error with a sentence if it cannot start.
    Kiosk(const Flags& flags, std::optional<PixelSize> windowed);

    /// What one pass of the loop did.
    struct Pass {
        /// The time that it worked, after it had slept.
        Clock::duration busy{};
        /// Whether it changed the picture, and whether something was in motion.
        bool presented = false;
        bool moving = false;
        /// Whether the picture now shows everything, with no sprite still to come.
        bool complete = false;
    };

    /// Sleeps until there is something to do, at most for `timeout`, then does it.
    Pass run_once(Clock::duration timeout = std::chrono::seconds{1});
    /// Set when the loop should end.
    std::optional<int> exit_status() const;

    /// Has an input treated as if the window had reported it.
    void inject(Input input) { injected_.push_back(std::move(input)); }
    App& app() { return session_.app(); }
    const Window& window() const { return window_; }

private:
    TroubleHandler reporter();
    WindowOptions window_options(std::optional<PixelSize> windowed);
    void perform(const Effect& effect);
    Clock::duration time_to_sleep() const;
    void follow_window(const WindowEvents& events);
    void advance_to(Clock::time_point now);
    void deliver(const std::vector<Input>& inputs);
    bool show(const View& view);
    void look_ahead(const View& view);
    void report_health();

    Wakeup wakeup_;
    StopSignals signals_;
    Storage storage_;
    bool windowed_;
    Window window_;
    Audio audio_;
    Speech speech_;
    Worker search_worker_;
    Worker file_worker_;
    Worker look_ahead_worker_;
    Session session_;
    FolderWatcher watcher_;
    std::optional<Heartbeat> heartbeat_;

    /// The content that the painter draws from.
    std::shared_ptr<const Exhibit> painted_;
    std::unique_ptr<Painter> painter_;
    /// Where the visitor was when the next views were last guessed.
    std::optional<VisitContext> looked_ahead_from_;

    std::vector<Input> injected_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point last_pass_ = started_;
    Clock::time_point next_frame_ = started_;
    /// When the painter last showed the view that it was given.
    Clock::time_point last_shown_ = started_;
    bool has_screen_ = true;
    bool moving_ = true;
    bool closed_ = false;
};

} // namespace senet
