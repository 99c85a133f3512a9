// Lays a frame's sprites into a picture on the processor, repainting only what differs from the last frame.
#pragma once

#include "kiosk/paint/frame.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace senet {

class Compositor {
public:
    /// The picture is kept in `memory`, which has no row padding, or with null in memory of its own. Throws
    /// std::runtime_error if there is not enough.
    Compositor(PixelSize size, std::uint32_t* memory);

    /// Brings the picture up to date with a ready frame, and returns the parts that changed. A new scene
    /// sweeps across the last one as its `arrival` grows.
    std::vector<PixelRect> draw(Frame frame);
    /// Draws all of a ready frame, as it looks once its scene has arrived.
    void draw_whole(Frame frame);

    const Frame& shown() const { return shown_; }
    cairo_surface_t* picture() const { return picture_.get(); }

private:
    /// What is worked out once a frame for each item.
    struct Layer {
        PixelRect reach;
        PixelRect opaque;
        /// The sprite as turned and scaled, filling `reach`. It is made when first needed.
        Surface posed;
    };

    std::vector<PixelRect> take(Frame frame);
    void compose(PixelRect area, std::size_t lowest = 0);
    void draw_item(cairo_t* cairo, std::size_t index, PixelRect area);
    void sweep(std::vector<PixelRect>& damage);

    PixelRect screen_;
    Surface picture_;
    Frame shown_;
    std::vector<Layer> layers_;

    /// While a scene arrives, its soft edge is a few columns of this width, each a little fainter.
    int column_width_;
    /// The columns of the old picture that lie under the soft edge, kept in a ring.
    Surface leaving_;
    /// The mask through which they show.
    Surface edge_;
    bool sweeping_ = false;
    /// How many columns the front of the edge has crossed.
    int swept_ = 0;
};

} // namespace senet
