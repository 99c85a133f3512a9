// Rasterises each item's look once, at the screen's real size, and keeps those most worth keeping.
#pragma once

#include "kiosk/paint/art.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/ui/pixels.hpp"

#include <unordered_map>

namespace senet {

struct Sprite {
    Surface surface;
    /// Its pixels, measured from its item's corner.
    PixelRect area;
    std::uint64_t last_used = 0;
    /// The seconds that it took to rasterise, and never zero.
    double cost = 1e-5;
};

/// Which parts of a look to draw. The layout audit takes them apart to measure contrast.
enum class Layers : std::uint8_t { all, without_text, text_only };

/// The colours that a view is painted in.
inline const Palette& palette_of(const Exhibit& exhibit, const View& view) {
    return view.high_contrast ? exhibit.high_contrast_colours : exhibit.colours;
}

class Sprites {
public:
    /// The exhibit must outlive this.
    explicit Sprites(const Exhibit& exhibit) : exhibit_(&exhibit), typesetter_(exhibit), art_(exhibit) {}

    /// Equal for items that rasterise alike, wherever they stand.
    static std::uint64_t key_of(const Item& item, const View& view, Layers layers);

    /// How many pixels a sprite reaches outside its item on every side.
    static int margin_of(const Look& look, float scale);

    /// The reference lasts until trim().
    const Sprite& sprite(const Item& item, const View& view, Layers layers);
    bool has(std::uint64_t key) const { return kept_.contains(key); }

    /// Counts as a use, for a sprite that is on the screen but has needed no repainting.
    void keep_fresh(std::uint64_t key);

    /// Drops the largest, longest unused and quickest to remake until the rest take at most `bytes`.
    void trim(std::size_t bytes);

    /// The item's text as it is drawn.
    SetText set_text(const Item& item, const View& view) const;

private:
    Sprite rasterise(const Item& item, const View& view, Layers layers);
    void draw_art(cairo_t* cairo, const Item& item, Rect box, const View& view, const Palette& palette);

    const Exhibit* exhibit_;
    Typesetter typesetter_;
    Art art_;
    std::unordered_map<std::uint64_t, Sprite> kept_;
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
};

} // namespace senet
