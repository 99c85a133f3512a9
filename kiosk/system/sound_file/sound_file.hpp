// Decodes a sound. libsndfile reads WAV of any sample type, AIFF, FLAC, Ogg Vorbis and Opus, and libmpg123
// reads MP3. What phones record, such as M4A, is left to ffmpeg, in a process of its own.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

inline constexpr std::chrono::minutes longest_sound{10};
/// A clip's limit, which is 16 MB. A sound that would pass it is kept at a lower sample rate.
inline constexpr std::size_t most_clip_samples = std::size_t{8} << 20;

/// A decoded sound. Its channels are mixed into one, and its rate is at most 48 kHz.
struct Clip {
    std::vector<std::int16_t> samples;
    unsigned rate = 1;

    std::chrono::milliseconds duration() const {
        return std::chrono::milliseconds(samples.size() * std::uint64_t{1000} / rate);
    }
};

/// `what()` is the cause without the file's name, such as "it is empty".
struct SoundError : std::runtime_error {
    explicit SoundError(const std::string& cause, FileFault::Kind fault = FileFault::Kind::not_tried)
        : std::runtime_error(cause), kind(fault) {}

    FileFault::Kind kind;
};

/// Throws SoundError.
Clip read_sound_file(const std::filesystem::path& file);

/// The same from a file's bytes, with libsndfile alone. For a program's output.
Clip read_sound_bytes(std::string_view bytes);

/// The bytes of a WAV file. Throws SoundError.
std::string wav_of(const Clip& clip);

} // namespace senet
