// Draws one item's look into a sprite, at the screen's real size.
#pragma once

#include "kiosk/paint/art.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/ui/pixels.hpp"
#include "kiosk/ui/view.hpp"

#include <cstdint>

namespace senet {

struct Sprite {
    Surface surface;
    /// Its pixels, measured from its item's corner.
    PixelRect area;
};

/// Which parts of a look to draw. The layout audit takes them apart to measure contrast.
enum class Layers : std::uint8_t { all, without_text };

/// The colours that a view is painted in.
inline const Palette& palette_of(const Exhibit& exhibit, const View& view) {
    return view.theme == Theme::staff           ? exhibit.staff_colours
           : view.theme == Theme::high_contrast ? exhibit.high_contrast_colours
                                                : exhibit.colours;
}

/// Make, use and destroy each one on a single thread. It reads a view's settings, and never its items.
class Rasteriser {
public:
    /// The exhibit must outlive this.
    explicit Rasteriser(const Exhibit& exhibit) : exhibit_(&exhibit), art_(exhibit) {}

    /// Equal for items that rasterise alike, wherever they stand.
    static std::uint64_t key_of(const Item& item, const View& view, Layers layers);

    /// How many pixels a sprite reaches outside its item on every side.
    static int margin_of(const Look& look, float scale);

    Sprite rasterise(const Item& item, const View& view, Layers layers);

private:
    void draw_art(cairo_t* cairo, const Look& look, Size size, float scale, const Palette& palette);
    void draw_text(cairo_t* cairo, const TextBlock& block, float width, const Palette& palette) const;

    const Exhibit* exhibit_;
    Typesetter typesetter_;
    Art art_;
};

} // namespace senet
