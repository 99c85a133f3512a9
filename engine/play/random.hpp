// A seeded generator that gives the same numbers on every platform (the SplitMix64 algorithm).
// The standard distributions do not: their results differ between libraries.
#pragma once

#include <cstdint>

namespace senet {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15ULL;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
        return mixed ^ mixed >> 31;
    }

    /// A whole number from 0 to bound - 1.
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

    /// A number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

/// The seed of stream number `stream` under `seed`. Streams are independent of each other.
constexpr std::uint64_t stream_seed(std::uint64_t seed, std::uint64_t stream) {
    return Random(Random(seed).next() ^ stream).next();
}

} // namespace senet
