// Rasterises sprites away from the main thread, so that no frame waits for Cairo, Pango or a decoder.
#pragma once

#include "kiosk/paint/rasteriser.hpp"

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace senet {

/// A sprite to make.
struct SpriteOrder {
    std::uint64_t key = 0;
    Item item;
    /// The view's scale and theme, without its items.
    View view;
    /// It is stored upside down, for the far side of a table.
    bool half_turned = false;
};

using SharedSprite = std::shared_ptr<const Sprite>;

SharedSprite make_sprite(const SpriteOrder& order, Rasteriser& rasteriser);

class SpriteThread {
public:
    /// `on_ready` is called from the thread after each urgent batch. The exhibit must outlive this.
    SpriteThread(const Exhibit& exhibit, std::function<void()> on_ready);

    /// Sprites that a frame is waiting for. They come back together, so that a panel never shows without
    /// its words.
    void add_urgent(std::vector<SpriteOrder> batch);
    /// Sprites to make when nothing is urgent, in place of any such that still wait.
    void set_upcoming(std::vector<SpriteOrder> orders);
    /// What has been finished since the last call. Rethrows anything that the rasteriser threw.
    std::vector<SharedSprite> take_finished();

private:
    void run(const Exhibit& exhibit, const std::stop_token& stop);

    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::vector<SpriteOrder>> urgent_;
    std::deque<SpriteOrder> upcoming_;
    std::vector<SharedSprite> finished_;
    std::exception_ptr failure_;
    /// Its end waits for the sprite in hand, and drops the rest.
    std::jthread thread_;
};

} // namespace senet
