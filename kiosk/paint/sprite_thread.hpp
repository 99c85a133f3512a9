// Rasterises sprites away from the main thread, so that no frame waits for Cairo, Pango or a decoder.
#pragma once

#include "kiosk/paint/rasteriser.hpp"

#include <atomic>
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
    /// The view's settings, without its items.
    std::shared_ptr<const View> view;
    Layers layers = Layers::all;
    /// It is stored upside down, for the far side of a table.
    bool half_turned = false;
};

/// A sprite, with what the cache and the compositor need to know about it.
struct ReadySprite {
    std::uint64_t key = 0;
    Sprite sprite;
    /// A large part that hides whatever lies beneath, measured like `sprite.area`. It may be empty.
    PixelRect opaque;
    /// How long it took to make.
    double seconds = 0;
};

using SharedSprite = std::shared_ptr<const ReadySprite>;

SharedSprite make_sprite(const SpriteOrder& order, Rasteriser& rasteriser);

class SpriteThread {
public:
    /// `on_ready` is called from the thread after each urgent batch. The exhibit must outlive this.
    SpriteThread(const Exhibit& exhibit, std::function<void()> on_ready);
    /// Waits for the sprite in hand, and drops the rest.
    ~SpriteThread();

    /// Sprites that a frame is waiting for. They come back together, so that a panel never shows without
    /// its words.
    void add_urgent(std::vector<SpriteOrder> batch);
    /// Sprites to make when nothing is urgent, in place of any such that still wait.
    void set_upcoming(std::vector<SpriteOrder> orders);
    /// What has been finished since the last call. Rethrows anything that the rasteriser threw.
    std::vector<SharedSprite> take_finished();

private:
    void run(const Exhibit& exhibit);

    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::vector<SpriteOrder>> urgent_;
    std::deque<SpriteOrder> upcoming_;
    std::vector<SharedSprite> finished_;
    std::exception_ptr failure_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

} // namespace senet
