#include "kiosk/paint/sprite_cache.hpp"

#include "kiosk/paint/pixel_rects.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace senet {
namespace {

std::size_t bytes_of(const Sprite& sprite) {
    constexpr std::size_t bookkeeping = 600;
    return bookkeeping + 4 * static_cast<std::size_t>(area_of(sprite.area));
}

} // namespace

void SpriteCache::add(SharedSprite sprite) {
    const std::uint64_t key = sprite->key;
    const std::size_t bytes = bytes_of(*sprite);
    if (entries_.try_emplace(key, Entry{std::move(sprite), frame_}).second)
        bytes_ += bytes;
}

SharedSprite SpriteCache::find(std::uint64_t key) {
    const auto found = entries_.find(key);
    if (found == entries_.end())
        return nullptr;
    found->second.last_used = frame_;
    return found->second.sprite;
}

void SpriteCache::trim(std::size_t bytes) {
    ++frame_;
    if (bytes_ <= bytes)
        return;
    // A panel is quick to draw again, and takes the room of dozens of small, slow pictures.
    std::vector<std::pair<double, std::uint64_t>> worst_first;
    for (const auto& [key, entry] : entries_)
        if (entry.sprite.use_count() == 1)
            worst_first.emplace_back(
                static_cast<double>((frame_ - entry.last_used) * bytes_of(*entry.sprite)) /
                    (entry.sprite->seconds + 1e-5),
                key);
    std::sort(worst_first.begin(), worst_first.end(), std::greater());
    for (auto next = worst_first.begin(); next != worst_first.end() && bytes_ > bytes; ++next)
        bytes_ -= bytes_of(*entries_.extract(next->second).mapped().sprite);
}

} // namespace senet
