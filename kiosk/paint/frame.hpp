// A view in pixels: which sprite lies where. It is all that the compositor needs.
#pragma once

#include "kiosk/paint/sprite_thread.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace senet {

/// An item as it lies on the screen.
struct Placed {
    std::uint64_t key = 0;
    /// The item's own rectangle.
    PixelRect box;
    /// Without the half turn, if the sprite is stored upside down.
    Pose pose;
    bool half_turned = false;
    /// Set for a plain rectangle of colour, which is quicker to fill than to keep.
    std::optional<Ink> flat;
    /// Null for a flat item, and while the sprite is being made.
    SharedSprite sprite;

    bool ready() const { return flat || sprite; }
    bool upright() const { return pose.angle == 0 && pose.scale_x == 1 && pose.scale_y == 1; }
    bool visible() const;
    /// Every pixel that it may touch.
    PixelRect reach() const;
    bool looks_like(const Placed& other) const {
        return key == other.key && box == other.box && pose == other.pose;
    }
};

struct Frame {
    /// Back to front.
    std::vector<Placed> items;
    const Palette* palette = nullptr;
    std::uint64_t scene = 0;
    float arrival = 1;
    /// Later frames have higher numbers.
    std::uint64_t number = 0;

    bool ready() const;
};

/// One Placed for each of the view's items, in order, with no sprites yet.
Frame place(const View& view, const Palette& palette);

/// Whether `wanted` is `last` but for a few small sprites that are not ready, such as a new sentence.
bool is_small_change(const Frame& wanted, const Frame& last, PixelSize screen);

/// `wanted`, with what `last` showed in the place of each sprite that is not ready. Everything else moves
/// on, so an animation neither stalls nor flickers.
Frame with_stand_ins(const Frame& wanted, const Frame& last);

} // namespace senet
