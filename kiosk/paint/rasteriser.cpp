#include "kiosk/paint/rasteriser.hpp"

#include "kiosk/paint/shapes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace senet {
namespace {

class Hash {
public:
    Hash& operator<<(std::uint64_t part) {
        value_ = (std::rotl(value_, 23) ^ part) * 0x9E3779B97F4A7C15ULL;
        value_ ^= value_ >> 29;
        return *this;
    }
    Hash& operator<<(std::string_view text) {
        return *this << std::uint64_t{std::hash<std::string_view>{}(text)};
    }
    /// To a sixteenth of a unit, so that rounding in the layout does not make a new sprite.
    Hash& operator<<(float length) { return *this << static_cast<std::uint64_t>(std::lround(length * 16)); }
    Hash& operator<<(const Rect& box) { return *this << box.x << box.y << box.w << box.h; }

    template <typename... Small>
    Hash& flags(Small... parts) {
        std::uint64_t packed = 0;
        ((packed = packed << 6 | static_cast<std::uint64_t>(parts)), ...);
        return *this << packed;
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

/// Gold type of this size and over is shaded like metal.
constexpr float gilded_size = 64;

/// The room that a picture takes when it stands before the text.
float lead_of(const Look& look) {
    return look.art_leads_text ? look.art_box.w + 10 : 0;
}

} // namespace

std::uint64_t Rasteriser::key_of(const Item& item, const View& view, Layers layers) {
    const Look& look = item.look;
    Hash hash;
    hash << item.rect.w << item.rect.h << view.scale * 4096 << look.colour << look.data;
    const bool themed = look.shape != Shape::none || !look.tint.empty() || !look.text.shown.empty();
    hash.flags(look.shape, look.fit, look.flipped, look.art_leads_text, themed && view.high_contrast);
    for (const Point point : look.points)
        hash << point.x << point.y;
    if (!look.art.empty())
        hash << look.art << look.art_box << look.tint;
    if (!look.text.shown.empty()) {
        hash << look.text.shown << look.text.language << look.text_box << view.text_scale << look.type.size
             << look.type.ink << look.type.letter_spacing;
        hash.flags(look.type.bold, look.type.align, look.type.grows, look.type.at_top, layers);
    }
    return hash.value();
}

int Rasteriser::margin_of(const Look& look, float scale) {
    // A letter's ink can reach a little past its line.
    const float ink = look.text.shown.empty() ? 0 : 6;
    return static_cast<int>(std::ceil(std::max(overhang(look.shape), ink) * scale));
}

SetText Rasteriser::set_text(const Item& item, const View& view) const {
    const Look& look = item.look;
    return typesetter_.set(look.text, look.type, look.text_box.w - lead_of(look), look.text_box.h,
                           view.text_scale);
}

void Rasteriser::draw_art(cairo_t* cairo, const Item& item, Rect box, const View& view,
                          const Palette& palette) {
    const Look& look = item.look;
    cairo_save(cairo);
    if (!look.tint.empty())
        cairo_push_group(cairo);
    if (look.flipped) {
        cairo_translate(cairo, 2 * box.centre().x, 0);
        cairo_scale(cairo, -1, 1);
    }
    if (look.fit == Fit::repeat) {
        // One copy, a whole number of pixels wide so that the joins do not show.
        const Rect copy{0, 0, std::ceil(box.w * view.scale), std::ceil(box.h * view.scale)};
        const Surface tile(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, copy.w, copy.h));
        art_.draw(Cairo(cairo_create(tile.get())).get(), look.art, copy, Fit::stretch);
        cairo_identity_matrix(cairo);
        cairo_set_source_surface(cairo, tile.get(), 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
        cairo_paint(cairo);
    } else {
        art_.draw(cairo, look.art, box, look.fit);
    }
    if (!look.tint.empty()) {
        const Pattern silhouette(cairo_pop_group(cairo));
        set_colour(cairo, colour_of(palette, look.tint));
        cairo_mask(cairo, silhouette.get());
    }
    cairo_restore(cairo);
}

Sprite Rasteriser::rasterise(const Item& item, const View& view, Layers layers) {
    const Look& look = item.look;
    const Palette& palette = palette_of(*exhibit_, view);
    const bool has_text = !look.text.shown.empty();
    layers = has_text ? layers : Layers::all;

    const SetText text = has_text ? set_text(item, view) : SetText{};

    // A text alone often fills little of its box, and empty pixels cost memory and time.
    const Rect whole{0, 0, item.rect.w, item.rect.h};
    const Rect inked = text.ink.moved(look.text_box.x, look.text_box.y);
    const bool cropped = has_text && look.shape == Shape::none && look.art.empty() && text.fits;
    const Rect drawn = cropped ? inked : whole;
    const int margin = cropped ? 1 : margin_of(look, view.scale);
    const int left = static_cast<int>(std::floor(drawn.x * view.scale)) - margin;
    const int top = static_cast<int>(std::floor(drawn.y * view.scale)) - margin;
    const auto reach = [&](float edge, int from) {
        return std::max(1, static_cast<int>(std::ceil(edge * view.scale - 0.01F)) + margin - from);
    };

    Sprite sprite{.area = {left, top, reach(drawn.right(), left), reach(drawn.bottom(), top)}};
    sprite.surface.reset(
        cairo_image_surface_create(look.shape == Shape::sky ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                   sprite.area.width, sprite.area.height));
    const Cairo owner(cairo_create(sprite.surface.get()));
    cairo_t* cairo = owner.get();
    cairo_translate(cairo, -left, -top);
    cairo_scale(cairo, view.scale, view.scale);

    Rect art_box = look.art_box;
    Point text_corner{look.text_box.x, look.text_box.y};
    if (look.art_leads_text) {
        const float aside = (text.width + lead_of(look) - art_box.w) / 2;
        const Point middle = look.text_box.centre();
        art_box = around({middle.x + (text.right_to_left ? aside : -aside), middle.y}, art_box.w, art_box.h);
        text_corner.x += text.right_to_left ? 0 : lead_of(look);
    }

    if (layers != Layers::text_only) {
        draw_shape(cairo, look, item.rect.w, item.rect.h, palette);
        if (!look.art.empty())
            draw_art(cairo, item, art_box, view, palette);
    }
    if (has_text && layers != Layers::without_text) {
        set_colour(cairo, colour_of(palette, look.type.ink));
        if (look.type.ink == "gold" && look.type.size >= gilded_size)
            cairo_set_source(
                cairo,
                gradient_down(inked, colour_of(palette, "gold-light"), colour_of(palette, "gold")).get());
        Typesetter::draw(cairo, text, text_corner);
    }
    cairo_surface_flush(sprite.surface.get());
    return sprite;
}

} // namespace senet
