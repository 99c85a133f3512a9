#include "tools/sounds/wav.hpp"

#include <cmath>
#include <cstdint>

namespace senet::sounds {
namespace {

constexpr int sample_bytes = 2;

std::string little_endian(std::uint64_t value, int bytes) {
    std::string text;
    for (int byte = 0; byte < bytes; ++byte)
        text += static_cast<char>(value >> (8 * byte) & 0xFF);
    return text;
}

std::string chunk(const std::string& name, const std::string& body) {
    return name + little_endian(body.size(), 4) + body;
}

} // namespace

std::string to_wav(const Samples& samples) {
    constexpr int pcm = 1;
    constexpr int channels = 1;
    const std::string format = little_endian(pcm, 2) + little_endian(channels, 2) +
                               little_endian(sample_rate, 4) + little_endian(sample_rate * sample_bytes, 4) +
                               little_endian(sample_bytes, 2) + little_endian(8 * sample_bytes, 2);
    std::string data;
    for (const double sample : samples)
        data += little_endian(static_cast<std::uint16_t>(std::lround(sample * INT16_MAX)), sample_bytes);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

} // namespace senet::sounds
