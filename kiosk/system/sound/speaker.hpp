// The sound card, as SFML offers it: opened when needed, and let go when idle or lost.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/sound_file/sound_file.hpp"

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace senet::sound {

/// How often something that has failed is tried again, with or without a visitor.
inline constexpr std::chrono::seconds retry_interval{2};

/// Reads a sound file, or reports why not.
std::optional<Clip> read_clip(const std::filesystem::path& file, const TroubleHandler& report);

/// Its calls may wait for the device, so it belongs to one background thread. Several may share the device.
class Speaker {
public:
    /// `what` names what goes unheard without a device, for the report: "Sounds", "Speech".
    Speaker(std::string what, TroubleHandler report);
    ~Speaker();

    /// Whether there is a working device. Tries to open one if not.
    bool connect();
    /// Volumes run from 0 to 100.
    void play(const Clip& clip, int volume);
    void set_volume(int volume);
    void stop();
    bool sounding() const;

    /// Whether the device worked when it was last tried. Any thread may ask.
    bool works() const { return works_; }

    /// Call this when there is nothing to play; it returns how long to sleep before the next call. It tests
    /// the device when that is due, and closes it after a long silence, as OpenAL's mixer runs while it is
    /// open.
    std::chrono::nanoseconds idle();

private:
    struct Device;

    std::string what_;
    TroubleHandler report_;
    std::unique_ptr<Device> device_;
    std::atomic<bool> works_ = true;
    std::chrono::steady_clock::time_point last_test_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point last_use_;
};

} // namespace senet::sound
