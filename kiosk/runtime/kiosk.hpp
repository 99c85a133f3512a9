// The exhibit in its window, in real time: the main loop, and everything that it keeps running.
#pragma once

#include "kiosk/host/session.hpp"
#include "kiosk/paint/painter.hpp"
#include "kiosk/platform/audio.hpp"
#include "kiosk/platform/folder_watcher.hpp"
#include "kiosk/platform/signals.hpp"
#include "kiosk/platform/speech.hpp"
#include "kiosk/platform/window.hpp"
#include "kiosk/platform/worker.hpp"
#include "kiosk/store/heartbeat.hpp"

#include <atomic>

namespace senet {

class Kiosk {
public:
    using Clock = std::chrono::steady_clock;

    /// Throws std::runtime_error with a sentence if it cannot start.
    Kiosk(const Flags& flags, std::optional<PixelSize> windowed);

    /// What one turn of the loop did.
    struct Turn {
        /// The time that it worked, after it had slept.
        Clock::duration busy{};
        /// Whether it changed the picture, and whether something was in motion.
        bool presented = false;
        bool moving = false;
    };

    /// Sleeps until there is something to do, at most for `patience`, then does it.
    Turn turn(Clock::duration patience = std::chrono::seconds{1});
    /// Set when the loop should end.
    std::optional<int> exit_status() const;

    /// Has an input treated as if the window had reported it.
    void inject(Input input) { injected_.push_back(std::move(input)); }
    App& app() { return session_.app(); }
    const Window& window() const { return window_; }

private:
    Report reporter();
    void perform(const Effect& effect);
    Clock::duration time_to_sleep() const;
    bool show(const View& view);
    void prepare_ahead();
    void beat();

    Wakeup wakeup_;
    StopSignals signals_;
    Storage storage_;
    bool windowed_;
    std::atomic<bool> sound_works_{true};
    Window window_;
    Audio audio_;
    Speech speech_;
    Worker search_worker_;
    Worker file_worker_;
    Session session_;
    FolderWatcher watcher_;
    std::optional<Heartbeat> heartbeat_;

    /// The content that the painter draws from.
    std::shared_ptr<const Exhibit> painted_;
    std::unique_ptr<Painter> painter_;
    /// Views whose pictures are rasterised in idle moments, so that a first visit to them is quick.
    std::vector<View> upcoming_;

    std::vector<Input> injected_;
    Clock::time_point last_turn_ = Clock::now();
    Clock::time_point next_frame_ = last_turn_;
    bool moving_ = true;
    bool closed_ = false;
};

} // namespace senet
