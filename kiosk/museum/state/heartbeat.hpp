// Signs of life: a file for the museum's monitoring, and notifications for systemd.
#pragma once

#include "kiosk/museum/state/state.hpp"

#include <cstdint>
#include <ctime>
#include <optional>
#include <string>

namespace senet {

struct Health {
    std::string version;
    /// Sessions since the program started.
    std::int64_t sessions = 0;
    int content_errors = 0;
    int content_warnings = 0;
    bool content_fallback = false;
    bool sound_works = true;
    bool storage_works = true;
    /// Outside the opening hours.
    bool resting = false;
};

/// Construct it when the first frame is up: it tells systemd READY, and STOPPING when destroyed.
/// Times are seconds on any steady clock.
class Heartbeat {
public:
    /// Without a state folder, no file is written.
    Heartbeat(std::optional<StateFolder> state, double now);
    ~Heartbeat();
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;

    /// Call on every turn of the main loop. It feeds the watchdog as often as systemd asks and rewrites
    /// the file every 30 seconds, without waiting for the disk.
    void beat(double now, std::time_t wall_clock, const Health& health);

private:
    std::optional<StateFolder> state_;
    double started_;
    /// Zero if no watchdog is set.
    double watchdog_interval_ = 0;
    double next_watchdog_;
    double next_file_;
    bool failing_ = false;
};

} // namespace senet
