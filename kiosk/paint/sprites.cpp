#include "kiosk/paint/sprites.hpp"

#include <algorithm>
#include <chrono>

namespace senet {
namespace {

std::size_t bytes_of(const Sprite& sprite) {
    return std::size_t{4} * sprite.area.width * sprite.area.height;
}

} // namespace

const Sprite& Sprites::sprite(const Item& item, const View& view, Layers layers) {
    const std::uint64_t key = Rasteriser::key_of(item, view, layers);
    auto found = kept_.find(key);
    if (found == kept_.end()) {
        const auto start = std::chrono::steady_clock::now();
        found = kept_.emplace(key, Kept{rasteriser_.rasterise(item, view, layers)}).first;
        found->second.cost += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        bytes_ += bytes_of(found->second.sprite);
    }
    found->second.last_used = ++uses_;
    return found->second.sprite;
}

void Sprites::keep_fresh(std::uint64_t key) {
    if (const auto found = kept_.find(key); found != kept_.end())
        found->second.last_used = uses_;
}

void Sprites::trim(std::size_t bytes) {
    while (bytes_ > bytes) {
        // A panel is quick to draw again, and takes the room of a shelf of small, slow pictures.
        const auto burden = [this](const Kept& kept) {
            return static_cast<double>((uses_ - kept.last_used) * bytes_of(kept.sprite)) / kept.cost;
        };
        const auto heaviest = std::max_element(kept_.begin(), kept_.end(), [&](const auto& a, const auto& b) {
            return burden(a.second) < burden(b.second);
        });
        bytes_ -= bytes_of(heaviest->second.sprite);
        kept_.erase(heaviest);
    }
}

} // namespace senet
