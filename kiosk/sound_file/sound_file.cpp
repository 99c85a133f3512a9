#include "kiosk/sound_file/sound_file.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <numeric>
#include <string>
#include <unistd.h>

namespace senet {
namespace {

constexpr sf_count_t highest_rate = 48'000;
constexpr sf_count_t highest_input_rate = 768'000;
constexpr sf_count_t block_samples = 65'536;

sf_count_t divided_up(sf_count_t number, sf_count_t by) {
    return (number + by - 1) / by;
}

std::int16_t to_sample(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::clamp(level * 32768, -32768.F, 32767.F));
}

/// Takes ownership of `opened`, which is null if libsndfile refused the file.
Clip decode(SNDFILE* opened, const SF_INFO& info) {
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(opened, sf_close);
    if (!file)
        throw SoundError("it is not WAV, FLAC, Ogg Vorbis, Opus or MP3");
    if (info.samplerate > highest_input_rate)
        throw SoundError("its sample rate is above " + std::to_string(highest_input_rate / 1000) + " kHz");
    const sf_count_t most_frames = info.samplerate * std::chrono::seconds(longest_sound).count();
    const auto too_long = [] {
        return SoundError("it is longer than " + std::to_string(longest_sound.count()) + " minutes");
    };
    // A file that was written as a stream may not give its length.
    const bool has_length = info.frames != SF_COUNT_MAX;
    if (has_length && info.frames > most_frames)
        throw too_long();

    // Each sample of the clip is the mean of this many frames, over all their channels.
    const sf_count_t stride = std::max(divided_up(info.samplerate, highest_rate),
                                       divided_up(has_length ? info.frames : most_frames, most_clip_samples));
    const sf_count_t group = stride * info.channels;
    Clip clip{.rate = static_cast<unsigned>(info.samplerate / stride)};
    clip.samples.reserve(has_length ? info.frames / stride : 0);
    std::vector<float> block(divided_up(block_samples, group) * group);
    while (const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block))) {
        for (const float* first = block.data(); block.data() + count - first >= group; first += group)
            clip.samples.push_back(
                to_sample(std::accumulate(first, first + group, 0.F) / static_cast<float>(group)));
        if (std::ssize(clip.samples) > most_frames / stride)
            throw too_long();
    }
    if (clip.samples.empty())
        throw SoundError("it is empty or damaged");
    return clip;
}

/// Bytes in memory, as libsndfile's virtual file.
struct Memory {
    std::string_view bytes;
    sf_count_t position = 0;

    static Memory& of(void* self) { return *static_cast<Memory*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).position = std::clamp<sf_count_t>(origin + offset, 0, length(self));
    }
    static sf_count_t read(void* into, sf_count_t count, void* self) {
        count = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(into), count, tell(self)));
        of(self).position += count;
        return count;
    }
};

} // namespace

Clip read_sound_file(const std::filesystem::path& file) {
    // Opening a pipe would wait for a writer.
    if (std::error_code error; !std::filesystem::is_regular_file(file, error))
        throw SoundError("there is no such file");
    SF_INFO info{};
    SNDFILE* opened = sf_open(file.c_str(), SFM_READ, &info);
    return decode(opened, info);
}

Clip read_sound_bytes(std::string_view bytes) {
    Memory memory{bytes};
    SF_VIRTUAL_IO io{Memory::length, Memory::seek, Memory::read, nullptr, Memory::tell};
    SF_INFO info{};
    SNDFILE* opened = sf_open_virtual(&io, SFM_READ, &info, &memory);
    return decode(opened, info);
}

std::string wav_of(const Clip& clip) {
    const std::unique_ptr<FILE, int (*)(FILE*)> scratch(std::tmpfile(), std::fclose);
    SF_INFO info{
        .samplerate = static_cast<int>(clip.rate), .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* file = scratch ? sf_open_fd(fileno(scratch.get()), SFM_WRITE, &info, SF_FALSE) : nullptr;
    if (file == nullptr)
        throw SoundError("it cannot be written");
    sf_write_short(file, clip.samples.data(), std::ssize(clip.samples));
    sf_close(file);
    std::string bytes(::lseek(fileno(scratch.get()), 0, SEEK_END), '\0');
    if (::pread(fileno(scratch.get()), bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throw SoundError("it cannot be written");
    return bytes;
}

} // namespace senet
