#include "kiosk/system/sound/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <list>
#include <mutex>

namespace senet::sound {
namespace {

using Clock = std::chrono::steady_clock;

/// Long enough to span a visitor's thinking, as some screens lose the first sound after a silence.
constexpr std::chrono::seconds linger{30};
/// How often a device that worked is opened in silence, to learn whether it is still there.
constexpr std::chrono::minutes idle_test_interval{5};
constexpr std::size_t most_voices = 16;

/// SFML's audio keeps unguarded global state.
std::mutex sfml_mutex;

/// Without a device, OpenAL and SFML print many lines for every sound. This runs before main, as neither
/// setting can be changed safely once there are threads. A technician's own ALSOFT_LOGLEVEL wins.
[[maybe_unused]] const bool silenced = [] {
    sf::err().rdbuf(nullptr);
    return setenv("ALSOFT_LOGLEVEL", "0", 0) == 0;
}();

/// ALSA prints its own lines. OpenAL loads it by name where it is installed, so it is found the same way.
void silence_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    struct Silent {
        static void ignore(const char*, int, const char*, int, const char*, ...) {}
    };
    static void* const alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (void* set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(Handler)>(set_handler)(Silent::ignore);
}

float gain(int volume) {
    return static_cast<float>(std::clamp(volume, 0, 100));
}

struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;

    void start(const Clip& clip, int volume) {
        if (!buffer.loadFromSamples(clip.samples.data(), clip.samples.size(), 1, clip.rate))
            return;
        sound.setBuffer(buffer);
        sound.setVolume(gain(volume));
        sound.play();
    }

    bool sounding() const { return sound.getStatus() == sf::Sound::Playing; }
};

} // namespace

std::optional<Clip> read_clip(const std::filesystem::path& file, const TroubleHandler& report) {
    try {
        return read_sound_file(file);
    } catch (const SoundError& error) {
        report("The sound " + file.string() + " cannot be played: " + error.what() + ".");
        return std::nullopt;
    }
}

/// SFML keeps the device open while any of its sounds exists.
struct Speaker::Device {
    /// An endless silence. SFML reports no device errors, but OpenAL stops every sound that has no device.
    Voice probe;
    std::list<Voice> voices;

    Device() {
        probe.sound.setLoop(true);
        probe.start({std::vector<std::int16_t>(4410), 44100}, 0);
    }
};

Speaker::Speaker(std::string what, TroubleHandler report)
    : what_(std::move(what)), report_(std::move(report)) {}

Speaker::~Speaker() {
    const std::lock_guard lock(sfml_mutex);
    device_.reset();
}

bool Speaker::connect() {
    const std::lock_guard lock(sfml_mutex);
    if (!works_ && Clock::now() < last_test_ + retry_interval)
        return false;
    const bool was_open = device_ != nullptr;
    if (!was_open) {
        silence_alsa();
        device_ = std::make_unique<Device>();
    }
    last_test_ = Clock::now();
    const bool works = device_->probe.sounding();
    if (!works)
        device_.reset();
    if (works_.exchange(works) && !works)
        report_(what_ + " cannot be heard: " +
                (was_open ? "the audio device was lost." : "there is no audio device."));
    return works;
}

void Speaker::play(const Clip& clip, int volume) {
    if (!connect())
        return;
    const std::lock_guard lock(sfml_mutex);
    device_->voices.remove_if([](const Voice& voice) { return !voice.sounding(); });
    if (device_->voices.size() == most_voices)
        device_->voices.pop_front();
    device_->voices.emplace_back().start(clip, volume);
    last_use_ = Clock::now() + clip.duration();
}

void Speaker::set_volume(int volume) {
    const std::lock_guard lock(sfml_mutex);
    if (device_)
        for (Voice& voice : device_->voices)
            voice.sound.setVolume(gain(volume));
}

void Speaker::stop() {
    const std::lock_guard lock(sfml_mutex);
    if (device_)
        device_->voices.clear();
}

bool Speaker::sounding() const {
    const std::lock_guard lock(sfml_mutex);
    return device_ &&
           std::any_of(device_->voices.begin(), device_->voices.end(), std::mem_fn(&Voice::sounding));
}

std::chrono::nanoseconds Speaker::idle() {
    const auto next_test = [this] {
        return last_test_ + (device_ || !works_ ? retry_interval : idle_test_interval);
    };
    if (Clock::now() >= next_test())
        connect();
    if (const std::lock_guard lock(sfml_mutex); Clock::now() >= last_use_ + linger)
        device_.reset();
    return next_test() - Clock::now();
}

} // namespace senet::sound
