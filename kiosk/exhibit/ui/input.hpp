// What reaches the exhibit from a finger, a mouse or a key.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace senet {

/// A finger or the mouse button, in pixels of the picture as the visitor sees it.
struct Contact {
    enum class Phase : std::uint8_t {
        down,
        move,
        up,
        cancel, ///< the device went away: the contact ends without acting
    };

    Phase phase;
    /// The same from `down` to `up`, and different from every other contact that is down.
    int id;
    float x = 0;
    float y = 0;
};

/// A key going down, by name: `Left`, `Right`, `Up`, `Down`, `Enter`, `Escape`, `Space`, `A`, `F1`...
struct KeyPress {
    std::string name;
};

using Input = std::variant<Contact, KeyPress>;

} // namespace senet
