#include "kiosk/paint/compositor.hpp"

#include "kiosk/paint/pixel_rects.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace senet {
namespace {

/// The soft edge of a sweep is this many flat steps.
constexpr int edge_columns = 20;
/// Hiding fewer pixels than this saves less than splitting an area costs.
constexpr long worth_hiding = 30'000;
/// An area is composed in bands of about this many pixels, which stay in the processor's cache from one
/// layer to the next.
constexpr int band_pixels = 80'000;

/// Adds an area to the damage, joining it with any that costs about as much to paint together.
void add_damage(std::vector<PixelRect>& damage, PixelRect area) {
    if (is_empty(area))
        return;
    constexpr long cost_of_a_rectangle = 6000;
    for (auto other = damage.begin(); other != damage.end();) {
        if (area_of(bounds(area, *other)) > area_of(area) + area_of(*other) + cost_of_a_rectangle) {
            ++other;
            continue;
        }
        area = bounds(area, *other);
        damage.erase(other);
        other = damage.begin();
    }
    damage.push_back(area);
}

void clip_to(cairo_t* cairo, PixelRect area) {
    cairo_reset_clip(cairo);
    cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
    cairo_clip(cairo);
}

/// Turned whole and only then clipped, because where Cairo samples a turned picture depends on the clip, and
/// a partial repaint must give the same pixels as a full one.
Surface posed_copy(const Placed& item, PixelRect reach) {
    Surface posed(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, reach.width, reach.height));
    const Cairo owner(cairo_create(posed.get()));
    cairo_t* cairo = owner.get();
    cairo_translate(cairo, item.box.x - reach.x + item.box.width / 2.0,
                    item.box.y - reach.y + item.box.height / 2.0);
    cairo_rotate(cairo, item.pose.angle);
    cairo_scale(cairo, item.pose.scale_x, item.pose.scale_y);
    cairo_translate(cairo, -item.box.width / 2.0, -item.box.height / 2.0);
    const Sprite& sprite = *item.sprite;
    cairo_set_source_surface(cairo, sprite.surface.get(), sprite.area.x, sprite.area.y);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    return posed;
}

/// How much of the screen that is leaving shows in each column of the soft edge.
Surface edge_mask(int column_width, int height) {
    Surface mask(cairo_image_surface_create(CAIRO_FORMAT_A8, edge_columns * column_width, height));
    const Cairo cairo(cairo_create(mask.get()));
    for (int column = 0; column < edge_columns; ++column) {
        clip_to(cairo.get(), {column * column_width, 0, column_width, height});
        cairo_paint_with_alpha(cairo.get(), (column + 0.5) / edge_columns);
    }
    return mask;
}

PixelRect opaque_part(const Placed& item) {
    if (item.pose.opacity < 1 || !item.upright())
        return {};
    return item.flat ? item.box : moved(item.sprite->opaque, item.box.x, item.box.y);
}

} // namespace

Compositor::Compositor(PixelSize size, std::uint32_t* memory)
    : screen_{0, 0, size.width, size.height},
      picture_(memory != nullptr ? cairo_image_surface_create_for_data(
                                       reinterpret_cast<unsigned char*>(memory), CAIRO_FORMAT_RGB24,
                                       size.width, size.height, 4 * size.width)
                                 : cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height)),
      column_width_(std::max(1, size.width / 12 / edge_columns)),
      leaving_(cairo_image_surface_create(CAIRO_FORMAT_RGB24, edge_columns * column_width_, size.height)),
      edge_(edge_mask(column_width_, size.height)) {
    if (cairo_surface_status(picture_.get()) != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error("there is no memory for a picture of that size");
}

// Items that both frames have, in the same order, need no painting. Every other item does, where it was and
// where it is.
std::vector<PixelRect> Compositor::take(Frame frame) {
    std::vector<PixelRect> damage;
    std::vector<Layer> layers;
    layers.reserve(frame.items.size());
    std::size_t unmatched = 0;
    for (const Placed& item : frame.items) {
        std::size_t match = unmatched;
        while (match < shown_.items.size() && !shown_.items[match].looks_like(item))
            ++match;
        if (match == shown_.items.size()) {
            layers.push_back(
                {item.visible() ? intersection(item.reach(), screen_) : PixelRect{}, opaque_part(item)});
            add_damage(damage, layers.back().reach);
            continue;
        }
        for (; unmatched != match; ++unmatched)
            add_damage(damage, layers_[unmatched].reach);
        layers.push_back(std::move(layers_[unmatched++]));
    }
    for (; unmatched < layers_.size(); ++unmatched)
        add_damage(damage, layers_[unmatched].reach);
    shown_ = std::move(frame);
    layers_ = std::move(layers);
    return damage;
}

void Compositor::draw_item(cairo_t* cairo, std::size_t index, PixelRect area) {
    const Placed& item = shown_.items[index];
    Layer& layer = layers_[index];
    clip_to(cairo, area);
    if (item.flat) {
        set_colour(cairo, colour_of(*shown_.palette, name_of(*item.flat)));
    } else if (item.upright()) {
        const Sprite& sprite = *item.sprite;
        cairo_set_source_surface(cairo, sprite.surface.get(), item.box.x + sprite.area.x,
                                 item.box.y + sprite.area.y);
    } else {
        if (!layer.posed)
            layer.posed = posed_copy(item, layer.reach);
        cairo_set_source_surface(cairo, layer.posed.get(), layer.reach.x, layer.reach.y);
    }
    cairo_paint_with_alpha(cairo, item.pose.opacity);
}

void Compositor::compose(PixelRect area, std::size_t lowest) {
    if (is_empty(area))
        return;
    // Nothing beneath a large opaque item is drawn, so the area is split around the topmost one.
    for (std::size_t index = layers_.size(); index > lowest + 1;) {
        const PixelRect hidden = intersection(layers_[--index].opaque, area);
        if (hidden == area) {
            lowest = index;
        } else if (area_of(hidden) >= worth_hiding) {
            compose({area.x, area.y, area.width, hidden.y - area.y}, lowest);
            compose({area.x, hidden.y, hidden.x - area.x, hidden.height}, lowest);
            compose(hidden, index);
            compose({right_of(hidden), hidden.y, right_of(area) - right_of(hidden), hidden.height}, lowest);
            compose({area.x, bottom_of(hidden), area.width, bottom_of(area) - bottom_of(hidden)}, lowest);
            return;
        }
    }
    const Cairo cairo(cairo_create(picture_.get()));
    const int rows = std::max(1, band_pixels / area.width);
    for (int top = area.y; top < bottom_of(area); top += rows) {
        const PixelRect band = intersection({area.x, top, area.width, rows}, area);
        for (std::size_t index = lowest; index < layers_.size(); ++index)
            if (const PixelRect part = intersection(layers_[index].reach, band); !is_empty(part))
                draw_item(cairo.get(), index, part);
    }
}

// A soft edge crosses the screen. Unlike a cross-fade, it changes only a strip in each frame.
void Compositor::sweep(std::vector<PixelRect>& damage) {
    const int columns = (screen_.width + column_width_ - 1) / column_width_ + edge_columns;
    const int front =
        std::max(swept_, static_cast<int>(std::clamp(shown_.arrival + 0.04F, 0.F, 1.F) * columns));
    const auto from_column = [&](int first, int count) {
        return intersection({first * column_width_, 0, count * column_width_, screen_.height}, screen_);
    };
    // The columns of one turn of the ring are drawn together, since memory is read fastest along its rows.
    const auto for_each_turn = [&](int first, const auto& draw) {
        for (int column = first; column < front;) {
            const int start = column - column % edge_columns;
            const int end = std::min(front, start + edge_columns);
            draw(from_column(column, end - column), start * column_width_);
            column = end;
        }
    };

    const Cairo ring(cairo_create(leaving_.get()));
    for_each_turn(std::max(swept_, front - edge_columns), [&](PixelRect area, int ring_left) {
        clip_to(ring.get(), moved(area, -ring_left, 0));
        cairo_set_source_surface(ring.get(), picture_.get(), -ring_left, 0);
        cairo_paint(ring.get());
    });

    const int settled = std::max(0, swept_ - edge_columns);
    std::vector<PixelRect> behind;
    for (const PixelRect area : damage)
        add_damage(behind, intersection(area, from_column(0, settled)));
    damage = std::move(behind);
    if (const PixelRect strip = from_column(settled, front - settled); !is_empty(strip))
        damage.push_back(strip);
    for (const PixelRect area : damage)
        compose(area);

    const Cairo cairo(cairo_create(picture_.get()));
    for_each_turn(std::max(0, front - edge_columns), [&](PixelRect area, int ring_left) {
        clip_to(cairo.get(), area);
        cairo_set_source_surface(cairo.get(), leaving_.get(), ring_left, 0);
        cairo_mask_surface(cairo.get(), edge_.get(), (front - edge_columns) * column_width_, 0);
    });
    swept_ = front;
    sweeping_ = front < columns;
}

std::vector<PixelRect> Compositor::draw(Frame frame) {
    if (frame.scene != shown_.scene && frame.arrival < 1 && !shown_.items.empty()) {
        sweeping_ = true;
        swept_ = 0;
    }
    std::vector<PixelRect> damage = take(std::move(frame));
    if (sweeping_)
        sweep(damage);
    else
        for (const PixelRect area : damage)
            compose(area);
    cairo_surface_flush(picture_.get());
    return damage;
}

void Compositor::draw_whole(Frame frame) {
    sweeping_ = false;
    take(std::move(frame));
    compose(screen_);
    cairo_surface_flush(picture_.get());
}

} // namespace senet
