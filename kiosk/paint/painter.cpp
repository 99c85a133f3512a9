#include "kiosk/paint/painter.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace senet {
namespace {

/// An order for each sprite that `frame`, which was placed from `view`, still lacks and `ordered` does not
/// hold.
std::vector<SpriteOrder> order_missing(const Frame& frame, const View& view,
                                       std::unordered_set<std::uint64_t>& ordered) {
    std::vector<SpriteOrder> orders;
    for (std::size_t index = 0; index < frame.items.size(); ++index)
        if (const Placed& item = frame.items[index]; !item.ready() && ordered.insert(item.key).second)
            orders.push_back(
                {item.key, view.items[index], {.scale = view.scale, .theme = view.theme}, item.half_turned});
    return orders;
}

} // namespace

Painter::Painter(const Exhibit& exhibit, PixelSize size, std::function<void()> on_ready,
                 std::uint32_t* memory)
    : exhibit_(&exhibit), size_(size), compositor_(size, memory), rasteriser_(exhibit) {
    if (on_ready)
        thread_.emplace(exhibit, std::move(on_ready));
}

Frame Painter::frame_of(const View& view) {
    Frame frame = place(view, palette_of(*exhibit_, view));
    frame.number = ++frames_;
    find_sprites(frame);
    return frame;
}

void Painter::find_sprites(Frame& frame) {
    for (Placed& item : frame.items)
        if (!item.ready())
            item.sprite = cache_.find(item.key);
}

Frame Painter::finished_frame(const View& view) {
    Frame frame = frame_of(view);
    std::unordered_set<std::uint64_t> ordered;
    for (const SpriteOrder& order : order_missing(frame, view, ordered))
        cache_.add(make_sprite(order, rasteriser_));
    find_sprites(frame);
    up_to_date_ = true;
    holding_ = false;
    return frame;
}

void Painter::wait_for(Frame frame, const View& view) {
    if (std::vector<SpriteOrder> orders = order_missing(frame, view, ordered_); !orders.empty())
        thread_->add_urgent(std::move(orders));
    waiting_.push_back(std::move(frame));
}

/// Takes in the sprites that have been finished, and gives the newest waiting frame that they complete.
std::optional<Frame> Painter::newest_ready() {
    for (SharedSprite& sprite : thread_->take_finished()) {
        ordered_.erase(sprite->key);
        cache_.add(std::move(sprite));
    }
    for (Frame& frame : waiting_)
        find_sprites(frame);
    std::optional<Frame> newest;
    for (; !waiting_.empty() && waiting_.front().ready(); waiting_.pop_front())
        newest = std::move(waiting_.front());
    return newest;
}

std::vector<PixelRect> Painter::paint(const View& view) {
    std::optional<Frame> frame = thread_ ? newest_ready() : finished_frame(view);
    if (thread_) {
        Frame wanted = frame_of(view);
        const Frame& last = frame ? *frame : compositor_.shown();
        up_to_date_ = wanted.ready();
        holding_ = !up_to_date_ && !is_small_change(wanted, last, size_);
        if (up_to_date_) {
            waiting_.clear();
            frame = std::move(wanted);
        } else {
            if (!holding_)
                frame = with_stand_ins(wanted, last);
            // One order at a time for each scene, or a look that changes in every frame would pile them up.
            if (waiting_.empty() || waiting_.back().scene != wanted.scene)
                wait_for(std::move(wanted), view);
        }
    }
    std::vector<PixelRect> damage;
    // An older frame that has become ready must not take an animation backwards.
    if (frame && frame->number > compositor_.shown().number)
        damage = compositor_.draw(std::move(*frame));
    trim();
    return damage;
}

void Painter::paint_whole(const View& view) {
    compositor_.draw_whole(finished_frame(view));
    trim();
}

void Painter::offer(const View& view) {
    if (thread_ && waiting_.empty())
        wait_for(frame_of(view), view);
}

void Painter::prepare(const std::vector<View>& views) {
    if (!thread_)
        return;
    std::unordered_set<std::uint64_t> ordered = ordered_;
    std::vector<SpriteOrder> orders;
    for (const View& view : views)
        std::ranges::move(order_missing(frame_of(view), view, ordered), std::back_inserter(orders));
    thread_->set_upcoming(std::move(orders));
}

void Painter::trim() {
    // What the memory targets of docs/speed.md leave for sprites, from 1080p to 4K.
    const std::size_t screenful = std::size_t{4} * size_.width * size_.height;
    cache_.trim(16'000'000 + 3 * screenful);
}

Pixels Painter::pixels() const {
    return {reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(compositor_.picture())),
            size_, cairo_image_surface_get_stride(compositor_.picture()) / 4};
}

void Painter::save_png(const std::filesystem::path& file) const {
    if (const cairo_status_t status = cairo_surface_write_to_png(compositor_.picture(), file.c_str());
        status != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error("cannot write " + file.string() + ": " + cairo_status_to_string(status));
}

} // namespace senet
