// Keeps rasterised sprites, so that each look is drawn once.
#pragma once

#include "kiosk/paint/rasteriser.hpp"

#include <unordered_map>

namespace senet {

class Sprites {
public:
    /// The exhibit must outlive this.
    explicit Sprites(const Exhibit& exhibit) : rasteriser_(exhibit) {}

    /// The reference lasts until trim().
    const Sprite& sprite(const Item& item, const View& view, Layers layers);
    bool has(std::uint64_t key) const { return kept_.contains(key); }

    /// Counts as a use, for a sprite that is on the screen but has needed no repainting.
    void keep_fresh(std::uint64_t key);

    /// Drops the largest, longest unused and quickest to remake until the rest take at most `bytes`.
    void trim(std::size_t bytes);

    Rasteriser& rasteriser() { return rasteriser_; }

private:
    struct Kept {
        Sprite sprite;
        std::uint64_t last_used = 0;
        /// The seconds that it took to rasterise, and never zero.
        double cost = 1e-5;
    };

    Rasteriser rasteriser_;
    std::unordered_map<std::uint64_t, Kept> kept_;
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
};

} // namespace senet
