#include "tools/sounds/instruments.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <random>

namespace senet::sounds {
namespace {

constexpr double pi = std::numbers::pi;

/// After this many time constants a decay is 70 dB down, and can be cut unheard.
constexpr double audible_decays = 8;

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

/// Rises smoothly from 0 to 1 as `progress` does, then stays there.
double ease(double progress) {
    return 0.5 - 0.5 * std::cos(pi * std::clamp(progress, 0.0, 1.0));
}

/// Samples `signal`, a function of the time in seconds, in order.
template <typename Signal>
Samples record(double seconds, Signal signal) {
    Samples samples(samples_in(seconds));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = signal(static_cast<double>(i) / sample_rate);
    return samples;
}

/// One way in which a body vibrates.
struct Mode {
    double ratio; ///< To the body's pitch.
    double gain;
    double decay; ///< Time constant, in seconds.
};

/// A struck body. The first mode must be the one that rings longest.
Samples ring(double pitch, double attack, const std::vector<Mode>& modes) {
    return record(modes.front().decay * audible_decays, [&](double time) {
        double sum = 0;
        for (const Mode& mode : modes)
            sum += mode.gain * std::exp(-time / mode.decay) * std::sin(2 * pi * pitch * mode.ratio * time);
        return sum * ease(time / attack);
    });
}

} // namespace

Samples wood(double pitch) {
    // A free bar rings at 1, 2.76 and 5.40; the modes between stand for its grain and the board beneath.
    const double decay = 0.5 / std::sqrt(pitch);
    return ring(pitch, 0.0008,
                {{1, 1, decay},
                 {0.43, 0.35, decay * 0.7},
                 {1.58, 0.45, decay * 0.45},
                 {2.76, 0.4, decay * 0.35},
                 {3.91, 0.18, decay * 0.2},
                 {5.40, 0.1, decay * 0.12}});
}

Samples harp(double pitch) {
    constexpr double plucked_at = 0.28; // of the string's length
    const double decay = 6.5 / std::sqrt(pitch);
    std::vector<Mode> modes;
    for (int harmonic = 1; harmonic <= 8; ++harmonic) {
        const double n = harmonic;
        modes.push_back({n, std::sin(pi * n * plucked_at) / std::pow(n, 1.6), decay / std::pow(n, 0.8)});
    }
    return ring(pitch, 0.003, modes);
}

Samples chime(double pitch) {
    // The second mode is slightly sharp, so that the bell shimmers.
    return ring(pitch, 0.008, {{1, 1, 0.35}, {1.004, 0.3, 0.3}, {2, 0.15, 0.2}, {2.76, 0.08, 0.1}});
}

Samples bubble(double pitch) {
    constexpr double decay = 0.025;
    constexpr double rise = 6;
    return record(decay * audible_decays, [&](double time) {
        return ease(time / 0.003) * std::exp(-time / decay) *
               std::sin(2 * pi * pitch * time * (1 + rise * time));
    });
}

Samples wash(double seconds, double from_pitch, double to_pitch, std::uint32_t seed) {
    // The standard fixes mt19937's output but not the distributions', so the noise is scaled by hand.
    std::mt19937 random(seed);
    double low = 0;
    double band = 0;
    double smooth = 0;
    return record(seconds, [&](double time) {
        const double progress = time / seconds;
        const double noise = 2 * static_cast<double>(random()) / std::mt19937::max() - 1;
        // A state-variable band-pass, then a low-pass that takes off the hiss.
        const double tuning = 2 * std::sin(pi * std::lerp(from_pitch, to_pitch, progress) / sample_rate);
        low += tuning * band;
        band += tuning * (noise - low - 0.7 * band);
        smooth += 2 * tuning * (band - smooth);
        return smooth * ease(progress / 0.12) * ease(1 - progress);
    });
}

Samples mix(double seconds, double peak_dbfs, const std::vector<Note>& notes) {
    Samples track(samples_in(seconds));
    for (const Note& note : notes) {
        const std::size_t start = samples_in(note.start);
        for (std::size_t i = 0; i < note.samples.size() && start + i < track.size(); ++i)
            track[start + i] += note.gain * note.samples[i];
    }

    const double fade = 0.3 * static_cast<double>(track.size());
    double peak = 0;
    for (std::size_t i = 0; i < track.size(); ++i) {
        track[i] *= ease(static_cast<double>(track.size() - 1 - i) / fade);
        peak = std::max(peak, std::abs(track[i]));
    }

    const double gain = std::pow(10, peak_dbfs / 20) / peak;
    for (double& sample : track)
        sample *= gain;
    return track;
}

} // namespace senet::sounds
