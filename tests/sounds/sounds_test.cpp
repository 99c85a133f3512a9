// The sound files that the build wrote: well formed, quiet, short and free of clicks.
#include "tools/sounds/score.hpp"
#include "tools/sounds/wav.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

using namespace senet::sounds;
using namespace std::string_literals;

namespace {

struct Expected {
    std::string name;
    double longest; ///< In seconds. A sound that goes with an animation must not outlast it.
};

const std::vector<Expected> expected{{"tap", 0.08},    {"hop", 0.14},    {"sticks", 0.6},  {"die", 0.6},
                                     {"capture", 0.6}, {"water", 0.9},   {"rebirth", 1.5}, {"advance", 1},
                                     {"off", 1},       {"refusal", 0.4}, {"success", 1},   {"victory", 3},
                                     {"warning", 1.5}};

std::string bytes_of(const std::string& name) {
    std::ifstream file(SENET_SOUNDS_DIR "/" + name + ".wav", std::ios::binary);
    REQUIRE(file.is_open());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

Samples decode(const std::string& bytes) {
    constexpr std::size_t header = 44;
    Samples samples;
    for (std::size_t i = header; i + 1 < bytes.size(); i += 2)
        samples.push_back(
            (static_cast<signed char>(bytes[i + 1]) * 256 + static_cast<unsigned char>(bytes[i])) / 32768.0);
    return samples;
}

template <typename Iterator>
double peak_dbfs(Iterator first, Iterator last) {
    const auto [low, high] = std::minmax_element(first, last);
    return 20 * std::log10(std::max(-*low, *high));
}

} // namespace

TEST_CASE("a WAV file is 16-bit mono PCM at 44.1 kHz") {
    CHECK(to_wav({0, 1, -1}) == "RIFF\x2A\0\0\0WAVE"
                                "fmt \x10\0\0\0\x01\0\x01\0\x44\xAC\0\0\x88\x58\x01\0\x02\0\x10\0"
                                "data\x06\0\0\0\0\0\xFF\x7F\x01\x80"s);
}

TEST_CASE("a second run gives the very files that the build wrote") {
    const std::vector<Sound> sounds = all_sounds();
    CHECK(sounds.size() == expected.size());
    for (const Sound& sound : sounds) {
        CAPTURE(sound.name);
        const bool same = to_wav(sound.samples) == bytes_of(sound.name);
        CHECK(same);
    }
}

TEST_CASE("every sound is short, quiet but audible, prompt, and has no click at either end") {
    constexpr int millisecond = sample_rate / 1000;
    for (const Expected& sound : expected) {
        CAPTURE(sound.name);
        const Samples samples = decode(bytes_of(sound.name));
        REQUIRE(samples.size() > 50 * millisecond);
        const auto length = static_cast<double>(samples.size());
        CHECK(length / sample_rate <= sound.longest);

        const double peak = peak_dbfs(samples.begin(), samples.end());
        CHECK(peak <= -9);
        CHECK(peak >= -24);
        CHECK(peak_dbfs(samples.begin(), samples.begin() + 30 * millisecond) > peak - 12);

        CHECK(peak_dbfs(samples.begin(), samples.begin() + 3) < -50);
        CHECK(peak_dbfs(samples.end() - millisecond, samples.end()) < -70);
        const double offset = std::accumulate(samples.begin(), samples.end(), 0.0) / length;
        CHECK(std::abs(offset) < 0.001);
    }
}
