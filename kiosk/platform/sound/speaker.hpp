// The sound card, as SFML offers it: opened when needed, and let go when idle or lost.
#pragma once

#include "kiosk/platform/report.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace senet::sound {

/// The most that a clip may hold: about six minutes of stereo at 44.1 kHz.
inline constexpr std::size_t most_samples = std::size_t{32} << 20;

struct Clip {
    std::vector<std::int16_t> samples;
    unsigned channels = 1;
    unsigned rate = 1;

    std::chrono::milliseconds duration() const {
        return std::chrono::milliseconds(samples.size() / channels * std::uint64_t{1000} / rate);
    }
};

/// Reads a WAV, Ogg Vorbis or FLAC file, or reports why not.
std::optional<Clip> read_clip(const std::filesystem::path& file, const Report& report);

/// Its calls may wait for the device, so it belongs to one background thread. Several may share the device.
class Speaker {
public:
    /// `what` names what goes unheard without a device, for the report: "Sounds", "Speech".
    Speaker(std::string what, Report report);
    ~Speaker();

    /// Whether there is a working device. Tries to open one if not.
    bool connect();
    /// Volumes run from 0 to 100.
    void play(const Clip& clip, int volume);
    void set_volume(int volume);
    void stop();
    bool sounding() const;

    /// OpenAL's mixer runs for as long as the device is open. This closes it after a long silence, and
    /// returns how long to sleep before calling again.
    std::chrono::nanoseconds rest();

private:
    struct Device;

    std::string what_;
    Report report_;
    std::unique_ptr<Device> device_;
    bool trouble_told_ = false;
    std::chrono::steady_clock::time_point next_attempt_;
    std::chrono::steady_clock::time_point last_use_;
};

} // namespace senet::sound
