// The trials. Each prints its figures, and throws std::runtime_error at the first thing that is wrong.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace senet::trials {

/// Random taps, contacts and keys in simulated time.
void run_taps(long inputs, std::uint64_t seed);
/// Days of visits in simulated time, while the wall clock is changed.
void run_year(long days, std::uint64_t seed);
/// Random input in the real window, in real time, watching memory and the cost of a frame.
void run_window(long seconds, std::uint64_t seed);
/// The same, after giving every background thread its work. For ThreadSanitizer.
void run_threads(long seconds, std::uint64_t seed);
/// Gives a fuzzing harness each file of a folder, whole and damaged.
void replay_seeds(const std::string& parser, const std::filesystem::path& folder, std::uint64_t seed);

inline void require(bool holds, const std::string& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise);
}

} // namespace senet::trials
