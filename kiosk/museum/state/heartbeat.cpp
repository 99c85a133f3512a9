#include "kiosk/museum/state/heartbeat.hpp"

#include "kiosk/museum/state/log.hpp"
#include "kiosk/system/files/files.hpp"

#include <systemd/sd-daemon.h>
#include <utility>

namespace senet {

namespace {

constexpr double file_interval = 30;

std::string metric(const std::string& name, const std::string& help, std::int64_t value,
                   const std::string& labels = "") {
    const std::string type = name.ends_with("_total") ? "counter" : "gauge";
    return "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n' + name + labels + ' ' +
           std::to_string(value) + '\n';
}

std::string label_value(const std::string& text) {
    std::string value;
    for (const char character : printable(text)) {
        if (character == '"' || character == '\\')
            value += '\\';
        value += character;
    }
    return '"' + value + '"';
}

std::string as_metrics(const Health& health, double uptime, std::time_t wall_clock) {
    return metric("senet_info", "The installed version.", 1,
                  "{version=" + label_value(health.version) + '}') +
           metric("senet_heartbeat_timestamp_seconds", "When the main loop last wrote this file.",
                  wall_clock) +
           metric("senet_uptime_seconds", "Time since the program started.",
                  static_cast<std::int64_t>(uptime)) +
           metric("senet_sessions_total", "Sessions since the program started.", health.sessions) +
           metric("senet_content_errors", "Errors in the content.", health.content_errors) +
           metric("senet_content_warnings", "Warnings about the content.", health.content_warnings) +
           metric("senet_content_fallback", "1 if older content stands in for broken content.",
                  health.content_fallback) +
           metric("senet_sound_ok", "1 if sound can be played.", health.sound_works) +
           metric("senet_storage_ok", "1 if settings and statistics can be saved.", health.storage_works) +
           metric("senet_resting", "1 outside the opening hours.", health.resting);
}

} // namespace

Heartbeat::Heartbeat(std::optional<StateFolder> state, double now)
    : state_(std::move(state)), started_(now), next_watchdog_(now), next_file_(now) {
    // A quarter of systemd's limit leaves the rest for one slow frame.
    if (std::uint64_t microseconds = 0; ::sd_watchdog_enabled(0, &microseconds) > 0)
        watchdog_interval_ = static_cast<double>(microseconds) / 1e6 / 4;
    ::sd_notify(0, "READY=1");
}

Heartbeat::~Heartbeat() {
    ::sd_notify(0, "STOPPING=1");
}

void Heartbeat::beat(double now, std::time_t wall_clock, const Health& health) {
    if (watchdog_interval_ > 0 && now >= next_watchdog_) {
        next_watchdog_ = now + watchdog_interval_;
        ::sd_notify(0, "WATCHDOG=1");
    }
    if (!state_ || now < next_file_)
        return;
    next_file_ = now + file_interval;
    try {
        write_file(state_->heartbeat(), as_metrics(health, now - started_, wall_clock), WriteMode::unsynced);
        failing_ = false;
    } catch (const std::exception& failure) {
        if (!std::exchange(failing_, true))
            log_error(std::string("cannot write the heartbeat: ") + failure.what());
    }
}

} // namespace senet
