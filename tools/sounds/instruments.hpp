// The instruments that the sounds are played on, and the track that mixes them.
#pragma once

#include <cstdint>
#include <vector>

namespace senet::sounds {

inline constexpr int sample_rate = 44100;

/// Mono audio; full scale is 1.
using Samples = std::vector<double>;

/// A knock on a small bar of wood. Pitches are in hertz.
Samples wood(double pitch);

/// A plucked gut string.
Samples harp(double pitch);

/// A small bell under a soft mallet.
Samples chime(double pitch);

/// A bubble, whose pitch rises as it nears the surface.
Samples bubble(double pitch);

/// A swell of noise whose centre glides between two pitches. The same seed gives the same samples.
Samples wash(double seconds, double from_pitch, double to_pitch, std::uint32_t seed);

struct Note {
    double start; ///< In seconds.
    double gain;
    Samples samples;
};

/// The notes together, fading to silence at `seconds`, with their peak at `peak_dbfs`.
Samples mix(double seconds, double peak_dbfs, const std::vector<Note>& notes);

} // namespace senet::sounds
