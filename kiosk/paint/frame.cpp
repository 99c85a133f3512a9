#include "kiosk/paint/frame.hpp"

#include "kiosk/paint/pixel_rects.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace senet {
namespace {

bool is_half_turned(const Pose& pose) {
    return std::abs(std::remainder(pose.angle - half_turn, 2 * half_turn)) < 1e-4F;
}

/// Which items of two frames are the same thing: in the same place if possible, or else the nearest with
/// the same sprite.
struct Pairing {
    Pairing(const Frame& wanted, const Frame& last)
        : is_new(wanted.items.size(), true), has_gone(last.items.size(), true) {
        for (const int furthest : {0, std::numeric_limits<int>::max()})
            for (std::size_t index = 0; index < wanted.items.size(); ++index)
                if (is_new[index])
                    is_new[index] = !take_nearest(wanted.items[index], last, furthest);
    }

    bool take_nearest(const Placed& item, const Frame& last, int furthest) {
        std::size_t nearest = last.items.size();
        for (std::size_t index = 0; index < last.items.size(); ++index) {
            const Placed& other = last.items[index];
            const int apart = std::abs(other.box.x - item.box.x) + std::abs(other.box.y - item.box.y);
            if (has_gone[index] && other.key == item.key && apart <= furthest) {
                nearest = index;
                furthest = apart;
            }
        }
        if (nearest < last.items.size())
            has_gone[nearest] = false;
        return nearest < last.items.size();
    }

    std::vector<bool> is_new;
    std::vector<bool> has_gone;
};

} // namespace

bool Placed::visible() const {
    return pose.opacity > 0 && std::abs(pose.scale_x * pose.scale_y) >= 0.001F;
}

PixelRect Placed::reach() const {
    const PixelRect drawn = sprite ? moved(sprite->area, box.x, box.y) : box;
    if (upright())
        return drawn;
    // It is scaled and then turned about the centre of its box. Smoothing spreads it by a pixel.
    const float centre_x = box.x + box.width / 2.F;
    const float centre_y = box.y + box.height / 2.F;
    const float off_x = (drawn.x + drawn.width / 2.F - centre_x) * pose.scale_x;
    const float off_y = (drawn.y + drawn.height / 2.F - centre_y) * pose.scale_y;
    const float half_width = (drawn.width / 2.F + 1) * std::abs(pose.scale_x);
    const float half_height = (drawn.height / 2.F + 1) * std::abs(pose.scale_y);
    const float cosine = std::cos(pose.angle);
    const float sine = std::sin(pose.angle);
    const int across = static_cast<int>(half_width * std::abs(cosine) + half_height * std::abs(sine)) + 2;
    const int down = static_cast<int>(half_width * std::abs(sine) + half_height * std::abs(cosine)) + 2;
    return {static_cast<int>(std::lround(centre_x + off_x * cosine - off_y * sine)) - across,
            static_cast<int>(std::lround(centre_y + off_x * sine + off_y * cosine)) - down, 2 * across,
            2 * down};
}

bool Frame::ready() const {
    return std::all_of(items.begin(), items.end(), [](const Placed& item) { return item.ready(); });
}

Frame place(const View& view, const Palette& palette) {
    Frame frame{.palette = &palette, .scene = view.scene, .arrival = view.arrival};
    frame.items.reserve(view.items.size());
    const auto pixels = [&](float length) { return static_cast<int>(std::lround(length * view.scale)); };
    for (const Item& item : view.items) {
        Placed placed{
            .key = sprite_key(item, view),
            .box = {pixels(item.rect.x), pixels(item.rect.y), pixels(item.rect.w), pixels(item.rect.h)},
            .pose = item.pose};
        if (is_half_turned(item.pose) && item.pose.scale_x == 1 && item.pose.scale_y == 1) {
            placed.key = ~placed.key;
            placed.pose.angle = 0;
            placed.half_turned = true;
        }
        if (item.look.is_flat() && placed.upright())
            placed.flat = item.look.colour;
        frame.items.push_back(std::move(placed));
    }
    return frame;
}

bool is_small_change(const Frame& wanted, const Frame& last, PixelSize screen) {
    if (wanted.scene != last.scene || wanted.palette != last.palette)
        return false;
    int unready = 0;
    long area = 0;
    for (const Placed& item : wanted.items)
        if (!item.ready()) {
            ++unready;
            area += area_of(item.box);
        }
    constexpr int few = 12;
    return unready <= few && area <= area_of({0, 0, screen.width, screen.height}) / 3;
}

Frame with_stand_ins(const Frame& wanted, const Frame& last) {
    Pairing pairing(wanted, last);
    const auto touches_unready = [&](const Placed& item) {
        return std::any_of(wanted.items.begin(), wanted.items.end(), [&](const Placed& other) {
            return !other.ready() && overlap(other.box, item.box);
        });
    };
    Frame frame = wanted;
    frame.items.clear();
    for (std::size_t index = 0; index < wanted.items.size(); ++index) {
        const Placed& item = wanted.items[index];
        // A new panel waits for the words on it, even if its own sprite is ready.
        if (item.ready() && !(pairing.is_new[index] && touches_unready(item))) {
            frame.items.push_back(item);
            continue;
        }
        for (std::size_t old = 0; old < last.items.size(); ++old)
            if (pairing.has_gone[old] && overlap(last.items[old].box, item.box)) {
                frame.items.push_back(last.items[old]);
                pairing.has_gone[old] = false;
            }
    }
    return frame;
}

} // namespace senet
