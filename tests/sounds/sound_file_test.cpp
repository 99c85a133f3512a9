// Recordings in every format that a museum may bring.
#include "kiosk/system/sound_file/sound_file.hpp"

#include <doctest/doctest.h>
#include <sndfile.hh>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>
#include <string>
#include <vector>

using namespace senet;
using namespace std::string_literals;

namespace {

constexpr int pitch = 440;

std::string encoded(const std::vector<float>& samples, int format, int rate, int channels) {
    const int file = memfd_create("sound", 0);
    REQUIRE(SndfileHandle(file, false, SFM_WRITE, format, channels, rate)
                .write(samples.data(), std::ssize(samples)) == std::ssize(samples));
    std::string bytes(lseek(file, 0, SEEK_END), '\0');
    REQUIRE(pread(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes));
    close(file);
    return bytes;
}

/// Half a second at half of full scale.
std::string tone(int format, int rate = 48'000, int channels = 1) {
    std::vector<float> samples;
    for (int frame = 0; frame < rate / 2; ++frame)
        samples.insert(samples.end(), channels,
                       static_cast<float>(std::sin(2 * std::numbers::pi * pitch * frame / rate) / 2));
    return encoded(samples, format, rate, channels);
}

void check_is_tone(const Clip& clip) {
    CHECK(clip.rate <= 48'000);
    CHECK(std::abs(clip.duration().count() - 500) < 60);
    CHECK(std::abs(std::ranges::max(clip.samples) - 16384) < 2000);
    int cycles = 0;
    for (bool high = false; const int sample : clip.samples) {
        cycles += !high && sample > 8000 ? 1 : 0;
        high = sample > (high ? -8000 : 8000);
    }
    CHECK(std::abs(cycles - pitch / 2) <= 2);
}

/// As the exhibit reads a recording, with no extension to go by.
Clip read_as_file(const std::string& bytes) {
    const int file = memfd_create("sound", 0);
    REQUIRE(write(file, bytes.data(), bytes.size()) == std::ssize(bytes));
    const std::shared_ptr<void> closer(nullptr, [file](void*) { close(file); });
    return read_sound_file("/proc/self/fd/" + std::to_string(file));
}

std::string sample_file(const std::string& name) {
    std::ifstream file(SENET_SOURCE_DIR "/tests/sounds/data/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

TEST_CASE("every format and sample type gives the same sound") {
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                             SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_PCM_32,
                             SF_FORMAT_WAV | SF_FORMAT_FLOAT, SF_FORMAT_WAV | SF_FORMAT_DOUBLE,
                             SF_FORMAT_WAV | SF_FORMAT_ULAW, SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                             SF_FORMAT_FLAC | SF_FORMAT_PCM_24, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                             SF_FORMAT_OGG | SF_FORMAT_OPUS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
        CAPTURE(format);
        check_is_tone(read_as_file(tone(format, 48'000, 2)));
    }
    for (const char* name : {"float.wav", "opus.ogg"})
        CHECK(std::ranges::max(read_sound_file(SENET_SOURCE_DIR "/tests/sounds/data/"s + name).samples) >
              1000);
}

TEST_CASE("what phones record gives the same sound") {
    for (const char* name : {"memo.m4a", "lossless.m4a", "fragmented.m4a"}) {
        CAPTURE(std::string(name));
        check_is_tone(read_as_file(sample_file(name)));
    }
    const std::string memo = sample_file("memo.m4a");
    CHECK_THROWS_AS(read_as_file(memo.substr(0, memo.size() / 2)), SoundError);
    CHECK_THROWS_AS(read_as_file("ffconcat version 1.0\nfile memo.m4a\n"), SoundError);
}

TEST_CASE("an MP3 is whole, though it gives no length or is two files joined") {
    CHECK(std::abs(read_as_file(sample_file("variable-rate.mp3")).duration().count() - 6000) < 100);
    constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
    CHECK(std::abs(read_as_file(tone(mp3) + tone(mp3)).duration().count() - 1000) < 150);
    CHECK(std::abs(read_as_file(tone(mp3) + tone(mp3, 44'100, 2)).duration().count() - 1000) < 150);
}

TEST_CASE("odd rates and channel counts give the same sound") {
    for (const auto& [rate, channels] : {std::pair{8000, 1}, {11'111, 3}, {88'200, 6}, {192'000, 2}})
        check_is_tone(read_sound_bytes(tone(SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate, channels)));
}

TEST_CASE("a WAV may have a chunk of odd length, or the false lengths of a stream") {
    const std::string plain = tone(SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    check_is_tone(read_sound_bytes(std::string(plain).insert(plain.find("data"), "note\3\0\0\0abc\0"s)));
    check_is_tone(read_sound_bytes(std::string(plain).replace(plain.find("data") + 4, 4, "\0\xF0\xFF\x7F"s)));
}

TEST_CASE("float samples beyond full scale are clipped") {
    CHECK(read_sound_bytes(encoded({3, -3, NAN, 0.5}, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 8000, 1)).samples ==
          std::vector<std::int16_t>{32767, -32768, 0, 16384});
}

TEST_CASE("a long sound is kept at a lower rate, and one that is too long or no sound is refused") {
    constexpr int format = SF_FORMAT_WAV | SF_FORMAT_PCM_U8;
    const Clip clip =
        read_sound_bytes(encoded(std::vector<float>(48'000 * std::size_t{180}), format, 48'000, 1));
    CHECK(clip.samples.size() <= most_clip_samples);
    CHECK(clip.duration() == std::chrono::minutes{3});
    CHECK_THROWS_WITH(read_sound_bytes(encoded(std::vector<float>(6010), format, 10, 1)),
                      "it is longer than 10 minutes");
    CHECK_THROWS_WITH(read_sound_bytes(encoded({}, format, 8000, 1)), "it is empty or damaged");
    CHECK_THROWS_AS(read_sound_bytes("RIFF....WAVE"), SoundError);
    CHECK_THROWS_AS(read_sound_bytes(""), SoundError);
    CHECK_THROWS_WITH(read_sound_file(SENET_SOURCE_DIR), "there is no such file");
}
