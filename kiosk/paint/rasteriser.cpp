#include "kiosk/paint/rasteriser.hpp"

#include <algorithm>
#include <cmath>

namespace senet {
namespace {

void draw_path(cairo_t* cairo, const Path& path, const Palette& palette) {
    trace(cairo, path.outline);
    if (path.fill.ink != Ink::none) {
        set_colour(cairo, colour_of(palette, name_of(path.fill.ink)), path.fill.opacity);
        cairo_fill_preserve(cairo);
    }
    if (path.border.ink != Ink::none) {
        set_colour(cairo, colour_of(palette, name_of(path.border.ink)), path.border.opacity);
        stroke_path(cairo, path.border.width, path.border.dots);
    }
    cairo_new_path(cairo);
}

} // namespace

void Rasteriser::draw_art(cairo_t* cairo, const Look& look, Size size, float scale, const Palette& palette) {
    if (look.frame.w > 0) {
        cairo_save(cairo);
        cairo_rectangle(cairo, 0, 0, std::round(size.w * scale) / scale, std::round(size.h * scale) / scale);
        cairo_clip(cairo);
        art_.draw(cairo, look.art, look.frame, Fit::contain, look.rough ? 0.5 / std::max(scale, 1.F) : 1);
        cairo_restore(cairo);
        return;
    }
    const bool repeats = look.fit == Fit::repeat;
    const bool tinted = look.tint != Ink::none;
    if (!repeats && !tinted && !look.flipped && !look.on_its_side) {
        art_.draw(cairo, look.art, {0, 0, size.w, size.h}, look.fit);
        return;
    }
    // One upright copy, a whole number of pixels wide so that the joins of a repeat do not show.
    const Size drawn = repeats ? look.repeat : look.on_its_side ? Size{size.h, size.w} : size;
    const Rect copy{0, 0, std::ceil(drawn.w * scale), std::ceil(drawn.h * scale)};
    const Surface tile(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, copy.w, copy.h));
    art_.draw(Cairo(cairo_create(tile.get())).get(), look.art, copy, repeats ? Fit::stretch : look.fit);

    cairo_save(cairo);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    if (look.on_its_side) {
        const cairo_matrix_t quarter_turn{0, -1, 1, 0, 0, copy.w};
        cairo_transform(cairo, &quarter_turn);
    }
    if (look.flipped) {
        cairo_translate(cairo, copy.w, 0);
        cairo_scale(cairo, -1, 1);
    }
    const Pattern pattern(cairo_pattern_create_for_surface(tile.get()));
    cairo_pattern_set_filter(pattern.get(), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(pattern.get(), repeats ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_NONE);
    if (tinted) {
        set_colour(cairo, colour_of(palette, name_of(look.tint)));
        cairo_mask(cairo, pattern.get());
    } else {
        cairo_set_source(cairo, pattern.get());
        cairo_paint(cairo);
    }
    cairo_restore(cairo);
}

Sprite Rasteriser::rasterise(const Item& item, const View& view) {
    const Look& look = item.look;
    const Palette& palette = palette_of(*exhibit_, view);
    const Size size = look.is_blank() ? Size{} : item.rect.size();
    const int margin = static_cast<int>(std::ceil(overhang(look) * view.scale));
    const auto pixels = [&](float length) {
        return std::max(1, static_cast<int>(std::ceil(length * view.scale - 0.01F))) + 2 * margin;
    };

    Sprite sprite{.area = {-margin, -margin, pixels(size.w), pixels(size.h)}};
    sprite.surface.reset(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sprite.area.width, sprite.area.height));
    const Cairo owner(cairo_create(sprite.surface.get()));
    cairo_t* cairo = owner.get();
    cairo_translate(cairo, margin, margin);
    cairo_scale(cairo, view.scale, view.scale);

    for (const Path& path : paths_of(look, size))
        draw_path(cairo, path, palette);
    if (!look.data.empty())
        draw_qr_code(cairo, look.data, {0, 0, size.w, size.h});
    if (!look.art.empty())
        draw_art(cairo, look, size, view.scale, palette);
    const TextBlock& block = look.block;
    float baseline = block.baseline;
    for (const std::string& line : block.lines) {
        set_colour(cairo, colour_of(palette, name_of(block.ink)));
        typesetter_.draw(cairo, line, block.font, block.size, block.align, {0, baseline}, size.w);
        baseline += block.pitch;
    }
    cairo_surface_flush(sprite.surface.get());
    return sprite;
}

} // namespace senet
