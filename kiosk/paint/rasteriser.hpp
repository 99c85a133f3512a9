// Draws one item's paths, picture and text into a sprite, at the screen's real size.
#pragma once

#include "kiosk/exhibit/ui/painting.hpp"
#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/paint/art.hpp"
#include "kiosk/paint/text.hpp"

#include <cstdint>

namespace senet {

struct Sprite {
    Surface surface;
    /// Its pixels, measured from its item's corner.
    PixelRect area;
    /// A large part that hides whatever lies beneath, measured like `area`. It may be empty.
    PixelRect opaque;
    /// What the cache knows it by, and how long it took to make.
    std::uint64_t key = 0;
    double seconds = 0;
};

/// Make, use and destroy each one on a single thread. It reads a view's settings, and never its items.
class Rasteriser {
public:
    /// The exhibit must outlive this.
    explicit Rasteriser(const Exhibit& exhibit) : exhibit_(&exhibit), art_(exhibit) {}

    Sprite rasterise(const Item& item, const View& view);

private:
    void draw_art(cairo_t* cairo, const Look& look, Size size, float scale, const Palette& palette);

    const Exhibit* exhibit_;
    Typesetter typesetter_;
    Art art_;
};

} // namespace senet
