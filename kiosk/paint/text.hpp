// Sets text with Pango: shaping, direction, wrapping, and shrinking to fit a box. Sizes are in layout
// units, so a text breaks in the same places on every screen and on paper.
#pragma once

#include "kiosk/paint/cairo.hpp"
#include "kiosk/ui/view.hpp"

#include <pango/pango.h>

namespace senet {

/// A text laid out for a box.
struct SetText {
    Object<PangoLayout> layout;
    /// The size of type that it came to.
    float size = 0;
    bool fits = true;
    bool right_to_left = false;
    /// The width of its longest line.
    float width = 0;
    /// The first line's baseline from the top of the box, and the distance between baselines.
    float baseline = 0;
    float pitch = 0;
    /// Where its lines start from, and what its ink covers, from the box's corner.
    float indent = 0;
    Rect ink;
};

class Typesetter {
public:
    /// The exhibit must outlive this.
    explicit Typesetter(const Exhibit& exhibit);

    /// Sets `text` at `type`'s size times the scale, centred in the box's height. If it does not fit, the
    /// type shrinks, though never below smallest_type times the scale.
    SetText set(const Phrase& text, const Type& type, float width, float height, float given_scale = 1) const;

    /// Draws it in the current colour, with its box's top left corner at `corner`.
    static void draw(cairo_t* cairo, const SetText& text, Point corner);

    /// The characters of `text` that no installed font has.
    std::vector<char32_t> missing_characters(const Phrase& text) const;

    bool has_family(const std::string& family) const;

    /// The family that the exhibit is set in.
    static constexpr const char* house_family = "Vollkorn";
    /// The height of its capitals, as a part of the type's size.
    static constexpr float capital_height = 0.676F;

private:
    SetText lay_out(const Phrase& text, const Type& type, float size, float width, float height) const;

    const Exhibit* exhibit_;
    Object<PangoContext> left_to_right_;
    Object<PangoContext> right_to_left_;
};

} // namespace senet
