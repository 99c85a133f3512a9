// The sound files that the build wrote: well formed, quiet, short and free of clicks.
#include "kiosk/system/sound_file/sound_file.hpp"
#include "tools/sounds/score.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

using namespace senet::sounds;

namespace {

struct Expected {
    std::string name;
    double longest; ///< In seconds. A sound that goes with an animation must not outlast it.
};

const std::vector<Expected> expected{{"tap", 0.08},    {"hop", 0.14},    {"sticks", 0.6},  {"die", 0.6},
                                     {"capture", 0.6}, {"water", 0.9},   {"rebirth", 1.5}, {"advance", 1},
                                     {"off", 1},       {"refusal", 0.4}, {"success", 1},   {"victory", 3},
                                     {"warning", 1.5}};

Samples built(const std::string& name) {
    const senet::Clip clip = senet::read_sound_file(SENET_SOUNDS_DIR "/" + name + ".wav");
    CHECK(clip.rate == sample_rate);
    Samples samples;
    for (const int sample : clip.samples)
        samples.push_back(sample / 32768.0);
    return samples;
}

template <typename Iterator>
double peak_dbfs(Iterator first, Iterator last) {
    const auto [low, high] = std::minmax_element(first, last);
    return 20 * std::log10(std::max(-*low, *high));
}

} // namespace

TEST_CASE("a second run gives the samples that the build wrote") {
    const std::vector<Sound> sounds = all_sounds();
    CHECK(sounds.size() == expected.size());
    for (const Sound& sound : sounds) {
        CAPTURE(sound.name);
        const bool same = std::ranges::equal(sound.samples, built(sound.name), [](double a, double b) {
            return std::abs(a - b) < 1.0 / 32768;
        });
        CHECK(same);
    }
}

TEST_CASE("every sound is short, quiet but audible, prompt, and has no click at either end") {
    constexpr int millisecond = sample_rate / 1000;
    for (const Expected& sound : expected) {
        CAPTURE(sound.name);
        const Samples samples = built(sound.name);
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
