#include "kiosk/paint/sprite_thread.hpp"

#include "kiosk/paint/pixel_rects.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iterator>
#include <utility>

namespace senet {
namespace {

/// Its rows have no padding, as a pixel takes four bytes.
std::uint32_t* pixels_of(const Sprite& sprite) {
    return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(sprite.surface.get()));
}

void turn_upside_down(Sprite& sprite, const SpriteOrder& order) {
    // Cairo gives no pixels to a surface that is too large for it.
    if (std::uint32_t* pixels = pixels_of(sprite))
        std::reverse(pixels, pixels + area_of(sprite.area));
    cairo_surface_mark_dirty(sprite.surface.get());
    const auto scaled = [&](float length) {
        return static_cast<int>(std::lround(length * order.view.scale));
    };
    sprite.area.x = scaled(order.item.rect.w) - right_of(sprite.area);
    sprite.area.y = scaled(order.item.rect.h) - bottom_of(sprite.area);
}

/// The solid rectangle around the sprite's centre, short of any round corners.
PixelRect opaque_part(const Sprite& sprite) {
    const std::uint32_t* pixels = pixels_of(sprite);
    const int width = sprite.area.width;
    const int height = sprite.area.height;
    if (pixels == nullptr)
        return {};
    const auto solid = [&](int x, int y) { return pixels[std::ptrdiff_t{y} * width + x] >> 24 == 0xFF; };
    int top = height / 2;
    int bottom = top;
    while (top > 0 && solid(width / 2, top - 1))
        --top;
    while (bottom < height && solid(width / 2, bottom))
        ++bottom;
    const int corner = std::min(width, bottom - top) / 12;
    top += corner;
    bottom -= corner;
    int left = 0;
    int right = width;
    for (int y = top; y < bottom; ++y) {
        int from = width / 2;
        int to = from;
        while (from > left && solid(from - 1, y))
            --from;
        while (to < right && solid(to, y))
            ++to;
        left = from;
        right = to;
    }
    return moved({left, top, right - left, bottom - top}, sprite.area.x, sprite.area.y);
}

} // namespace

SharedSprite make_sprite(const SpriteOrder& order, Rasteriser& rasteriser) {
    const auto start = std::chrono::steady_clock::now();
    Sprite sprite = rasteriser.rasterise(order.item, order.view);
    sprite.key = order.key;
    if (order.half_turned)
        turn_upside_down(sprite, order);
    sprite.opaque = opaque_part(sprite);
    sprite.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return std::make_shared<const Sprite>(std::move(sprite));
}

SpriteThread::SpriteThread(const Exhibit& exhibit, std::function<void()> on_ready)
    : on_ready_(std::move(on_ready)),
      thread_([this, &exhibit](const std::stop_token& stop) { run(exhibit, stop); }) {}

void SpriteThread::add_urgent(std::vector<SpriteOrder> batch) {
    const std::lock_guard lock(mutex_);
    for (const SpriteOrder& order : batch)
        std::erase_if(upcoming_, [&](const SpriteOrder& other) { return other.key == order.key; });
    urgent_.push_back(std::move(batch));
    changed_.notify_one();
}

void SpriteThread::set_upcoming(std::vector<SpriteOrder> orders) {
    const std::lock_guard lock(mutex_);
    upcoming_.assign(std::make_move_iterator(orders.begin()), std::make_move_iterator(orders.end()));
    changed_.notify_one();
}

std::vector<SharedSprite> SpriteThread::take_finished() {
    const std::lock_guard lock(mutex_);
    if (failure_)
        std::rethrow_exception(failure_);
    return std::exchange(finished_, {});
}

void SpriteThread::run(const Exhibit& exhibit, const std::stop_token& stop) {
    try {
        // Pango's fonts belong to the thread that loaded them, so the rasteriser lives here.
        Rasteriser rasteriser(exhibit);
        for (std::unique_lock lock(mutex_);;) {
            changed_.wait(lock, stop, [this] { return !urgent_.empty() || !upcoming_.empty(); });
            if (stop.stop_requested())
                return;
            const bool urgent = !urgent_.empty();
            std::vector<SpriteOrder> batch;
            if (urgent) {
                batch = std::move(urgent_.front());
                urgent_.pop_front();
            } else {
                batch.push_back(std::move(upcoming_.front()));
                upcoming_.pop_front();
            }
            lock.unlock();
            std::vector<SharedSprite> made;
            for (const SpriteOrder& order : batch)
                if (!stop.stop_requested())
                    made.push_back(make_sprite(order, rasteriser));
            lock.lock();
            finished_.insert(finished_.end(), made.begin(), made.end());
            if (urgent) {
                lock.unlock();
                on_ready_();
                lock.lock();
            }
        }
    } catch (const std::exception&) {
        {
            const std::lock_guard lock(mutex_);
            failure_ = std::current_exception();
        }
        on_ready_();
    }
}

} // namespace senet
