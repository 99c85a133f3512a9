#include "kiosk/platform/sound/speaker.hpp"

#include "kiosk/platform/descriptor.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <list>
#include <mutex>

namespace senet::sound {
namespace {

using Clock = std::chrono::steady_clock;

/// Long enough to span a visitor's thinking, as some screens swallow the first sound after a silence.
constexpr std::chrono::seconds linger{30};
constexpr std::chrono::seconds between_attempts{2};
constexpr std::size_t most_voices = 16;

/// SFML's audio keeps unguarded global state.
std::mutex sfml_mutex;

/// Without a device, OpenAL and SFML print many lines for every sound. This runs before main, as neither
/// setting can be changed safely once there are threads. A technician's own ALSOFT_LOGLEVEL wins.
[[maybe_unused]] const bool hushed = [] {
    sf::err().rdbuf(nullptr);
    return setenv("ALSOFT_LOGLEVEL", "0", 0) == 0;
}();

/// ALSA prints its own lines. OpenAL loads it by name where it is installed, so it is found the same way.
void hush_alsa() {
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
        if (!buffer.loadFromSamples(clip.samples.data(), clip.samples.size(), clip.channels, clip.rate))
            return;
        sound.setBuffer(buffer);
        sound.setVolume(gain(volume));
        sound.play();
    }

    bool sounding() const { return sound.getStatus() == sf::Sound::Playing; }
};

} // namespace

std::optional<Clip> read_clip(const std::filesystem::path& file, const Report& report) {
    const auto refuse = [&](const std::string& cause) {
        report("The sound " + file.string() + " cannot be played: " + cause + ".");
        return std::nullopt;
    };
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        return refuse("there is no such file");
    sf::InputSoundFile input;
    if (const std::lock_guard lock(sfml_mutex); !input.openFromFile(file.string()))
        return refuse("it is not WAV, Ogg Vorbis or FLAC");
    if (input.getSampleCount() > most_samples)
        return refuse("it holds more than " + std::to_string(most_samples) + " samples");
    if (input.getChannelCount() < 1 || input.getChannelCount() > 2 || input.getSampleRate() == 0)
        return refuse("it is neither mono nor stereo");

    Clip clip{std::vector<std::int16_t>(input.getSampleCount()), input.getChannelCount(),
              input.getSampleRate()};
    const std::size_t count = input.read(clip.samples.data(), clip.samples.size());
    clip.samples.resize(count - count % clip.channels);
    if (clip.samples.empty())
        return refuse("it is empty");
    return clip;
}

/// SFML keeps the device open while any of its sounds exists.
struct Speaker::Device {
    /// An endless silence. SFML reports no device errors, but OpenAL stops every sound that has no device.
    Voice pilot;
    std::list<Voice> voices;

    Device() {
        pilot.sound.setLoop(true);
        pilot.start({std::vector<std::int16_t>(4410), 1, 44100}, 0);
    }
};

Speaker::Speaker(std::string what, Report report) : what_(std::move(what)), report_(std::move(report)) {}

Speaker::~Speaker() {
    const std::lock_guard lock(sfml_mutex);
    device_.reset();
}

bool Speaker::connect() {
    const std::lock_guard lock(sfml_mutex);
    const auto works = [this](const char* otherwise) {
        if (device_->pilot.sounding())
            return true;
        device_.reset();
        if (!std::exchange(trouble_told_, true))
            report_(what_ + " cannot be heard: " + otherwise + ".");
        return false;
    };
    last_use_ = Clock::now();
    if (device_ && works("the audio device was lost"))
        return true;
    if (last_use_ < next_attempt_)
        return false;
    hush_alsa();
    device_ = std::make_unique<Device>();
    if (works("there is no audio device"))
        return true;
    next_attempt_ = Clock::now() + between_attempts;
    return false;
}

void Speaker::play(const Clip& clip, int volume) {
    if (!connect())
        return;
    const std::lock_guard lock(sfml_mutex);
    device_->voices.remove_if([](const Voice& voice) { return !voice.sounding(); });
    if (device_->voices.size() == most_voices)
        device_->voices.pop_front();
    device_->voices.emplace_back().start(clip, volume);
    last_use_ += clip.duration();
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

std::chrono::nanoseconds Speaker::rest() {
    const auto left = last_use_ + linger - Clock::now();
    if (device_ && left > Clock::duration::zero())
        return left;
    const std::lock_guard lock(sfml_mutex);
    device_.reset();
    return long_sleep;
}

} // namespace senet::sound
