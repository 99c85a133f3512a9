// The staff PIN: stored hashed, with no factory value, and slow to guess.
#pragma once

#include "kiosk/museum/state/state.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace senet {

constexpr std::size_t shortest_pin = 4;
constexpr std::size_t longest_pin = 12;

/// Sets the PIN and forgives all wrong guesses. Blanks around it are ignored. Returns why it could not
/// be set, or an empty string.
[[nodiscard]] std::string set_pin(const StateFolder& state, std::string_view pin);

enum class PinAnswer : std::uint8_t {
    right,
    wrong,
    too_soon, ///< not looked at: see `seconds_to_wait`
    no_pin,   ///< none is set, so nothing opens the staff screen
};

/// Times are seconds on any steady clock. Every call reads the PIN's small file afresh, so a new PIN
/// counts at once.
class PinGate {
public:
    /// A wait earned before a restart begins again, in full, at `now`.
    PinGate(StateFolder state, double now);

    bool has_pin();
    /// Zero if a guess would be looked at now.
    double seconds_to_wait(double now);
    /// Takes some tens of milliseconds.
    PinAnswer guess(std::string_view digits, double now);

private:
    void follow_pin();
    void record_wrong_guesses(int count);

    StateFolder state_;
    std::string hash_;
    int wrong_guesses_ = 0;
    double waiting_since_;
    bool unreadable_ = false;
};

} // namespace senet
