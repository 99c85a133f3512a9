#include "kiosk/system/sound_file/sound_file.hpp"

#include "kiosk/system/processes/child.hpp"

#include <mpg123.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <memory>
#include <numeric>
#include <span>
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

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

/// Fills a block with whole frames, or with as many as are left, and gives the number of samples.
using SampleReader = std::function<sf_count_t(std::span<float>)>;

SoundError unknown_format() {
    return SoundError("it is cut short, or is not WAV, FLAC, Ogg Vorbis, Opus, MP3 or M4A",
                      FileFault::Kind::not_a_recording);
}

SoundError damaged_sound() {
    return SoundError("it is empty or damaged", FileFault::Kind::damaged);
}

Clip mixed_down(const SF_INFO& info, const SampleReader& read) {
    if (info.samplerate > highest_input_rate)
        throw SoundError("its sample rate is above " + std::to_string(highest_input_rate / 1000) + " kHz",
                         FileFault::Kind::damaged);
    const sf_count_t most_frames = info.samplerate * std::chrono::seconds(longest_sound).count();
    const auto too_long = [] {
        return SoundError("it is longer than " + std::to_string(longest_sound.count()) + " minutes",
                          FileFault::Kind::too_long);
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
    while (const sf_count_t count = read(block)) {
        for (const float* first = block.data(); block.data() + count - first >= group; first += group)
            clip.samples.push_back(
                to_sample(std::accumulate(first, first + group, 0.F) / static_cast<float>(group)));
        if (std::ssize(clip.samples) > most_frames / stride)
            throw too_long();
    }
    if (clip.samples.empty())
        throw damaged_sound();
    return clip;
}

Clip decode(const SoundFile& file, const SF_INFO& info) {
    return mixed_down(info, [&](std::span<float> block) {
        return sf_read_float(file.get(), block.data(), std::ssize(block));
    });
}

/// libsndfile stops at a length that it guesses from the first frame, unless a header gives the true one.
/// `info` is what it found. Parts with another rate or number of channels are converted to that.
Clip decode_mp3(const std::filesystem::path& file, SF_INFO info) {
    const std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> mp3(mpg123_new(nullptr, nullptr),
                                                                       mpg123_delete);
    mpg123_param(mp3.get(), MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_param(mp3.get(), MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_format_none(mp3.get());
    mpg123_format(mp3.get(), info.samplerate, info.channels, MPG123_ENC_FLOAT_32);
    if (mpg123_open(mp3.get(), file.c_str()) != MPG123_OK || mpg123_scan(mp3.get()) != MPG123_OK)
        throw damaged_sound();
    info.frames = std::max<sf_count_t>(0, mpg123_length(mp3.get()));
    return mixed_down(info, [&](std::span<float> block) {
        std::size_t bytes = 0;
        int status = MPG123_NEW_FORMAT;
        while (status == MPG123_NEW_FORMAT && bytes == 0)
            status = mpg123_read(mp3.get(), block.data(), block.size_bytes(), &bytes);
        if (status == MPG123_ERR)
            throw damaged_sound();
        return static_cast<sf_count_t>(bytes / sizeof(float));
    });
}

/// Its first sound track as an AU file, cut off just past the longest that is allowed.
std::optional<std::string> converted_by_ffmpeg(const std::filesystem::path& file) try {
    constexpr std::chrono::seconds time_limit{15};
    const std::string address = "file:" + file.string();
    const std::string seconds = std::to_string(std::chrono::seconds(longest_sound).count() + 1);
    // No format on the list names other files, as a playlist does.
    return output_of({"ffmpeg",
                      "-nostdin",
                      "-xerror",
                      "-timelimit",
                      "10",
                      "-max_alloc",
                      "67108864",
                      "-protocol_whitelist",
                      "file",
                      "-format_whitelist",
                      "mov,aac,mp3,amr,caf,asf,matroska",
                      "-threads",
                      "1",
                      "-i",
                      address,
                      "-map",
                      "0:a:0",
                      "-t",
                      seconds,
                      "-ac",
                      "1",
                      "-ar",
                      "24000",
                      "-f",
                      "au",
                      "-"},
                     "", time_limit, {});
} catch (const std::runtime_error& error) {
    throw SoundError(std::string("it needs ffmpeg, which ") + error.what());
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
    if (const SoundFile opened(sf_open(file.c_str(), SFM_READ, &info), sf_close); opened)
        return (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG ? decode_mp3(file, info)
                                                                    : decode(opened, info);
    if (const auto converted = converted_by_ffmpeg(file))
        return read_sound_bytes(*converted);
    throw unknown_format();
}

Clip read_sound_bytes(std::string_view bytes) {
    Memory memory{bytes};
    SF_VIRTUAL_IO io{Memory::length, Memory::seek, Memory::read, nullptr, Memory::tell};
    SF_INFO info{};
    const SoundFile opened(sf_open_virtual(&io, SFM_READ, &info, &memory), sf_close);
    if (!opened)
        throw unknown_format();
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
