// Keeps finished sprites, so that each look is rasterised once.
#pragma once

#include "kiosk/paint/sprite_thread.hpp"

#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace senet {

class SpriteCache {
public:
    void add(SharedSprite sprite);
    /// Null if it is not there. Finding a sprite counts as using it.
    SharedSprite find(std::uint64_t key);

    /// Drops the largest, longest unused and quickest to remake until the rest take at most `bytes`.
    /// A sprite that anyone else still holds stays.
    void trim(std::size_t bytes);

private:
    struct Entry {
        SharedSprite sprite;
        std::uint64_t last_used = 0;
    };

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::size_t bytes_ = 0;
    /// Counts the calls to `trim`, which is once a frame.
    std::uint64_t frame_ = 0;
};

} // namespace senet
