// The exhibit's short sounds.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace senet {

enum class Sound : std::uint8_t {
    tap,
    sticks,
    die,
    hop,
    capture,
    water,
    rebirth,
    advance,
    off,
    refusal,
    success,
    victory,
    warning,
};

/// Each is also its file's name, without `.wav`.
inline constexpr std::array<std::string_view, 13> sound_names{
    "tap",     "sticks", "die",     "hop",     "capture", "water",  "rebirth",
    "advance", "off",    "refusal", "success", "victory", "warning"};
static_assert(sound_names.size() == static_cast<std::size_t>(Sound::warning) + 1);

constexpr std::string_view name_of(Sound sound) {
    return sound_names[static_cast<std::size_t>(sound)];
}

} // namespace senet
