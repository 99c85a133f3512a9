// The colours that a theme gives values to.
#pragma once

#include "kiosk/exhibit/content/roles.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace senet {

enum class Ink : std::uint8_t {
    none,
    black,
    night,
    sky,
    lapis,
    star,
    bright_lapis,
    gold,
    gold_light,
    gold_edge,
    ivory,
    ivory_shade,
    ebony,
    ebony_light,
    faience,
    carnelian,
    deep_red,
    cedar,
    water,
    muted,
    // Those of roles.hpp.
    text,
    heading,
    name,
    label,
};

/// As theme files spell them.
inline constexpr std::array<std::string_view, 24> ink_names{"",
                                                            "black",
                                                            "night",
                                                            "sky",
                                                            "lapis",
                                                            "star",
                                                            "bright-lapis",
                                                            "gold",
                                                            "gold-light",
                                                            "gold-edge",
                                                            "ivory",
                                                            "ivory-shade",
                                                            "ebony",
                                                            "ebony-light",
                                                            "faience",
                                                            "carnelian",
                                                            "deep-red",
                                                            "cedar",
                                                            "water",
                                                            "muted",
                                                            role_names[0],
                                                            role_names[1],
                                                            role_names[2],
                                                            role_names[3]};
static_assert(ink_names.size() == static_cast<std::size_t>(Ink::label) + 1);

constexpr std::string_view name_of(Ink ink) {
    return ink_names[static_cast<std::size_t>(ink)];
}

/// The staff's is always the shipped one, so that a museum's bad colours can be taken back.
enum class Theme : std::uint8_t { standard, high_contrast, staff };

} // namespace senet
