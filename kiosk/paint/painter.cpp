#include "kiosk/paint/painter.hpp"

#include "kiosk/paint/shapes.hpp"

#include <stdexcept>

namespace senet {
namespace {

int right_of(PixelRect box) {
    return box.x + box.width;
}
int bottom_of(PixelRect box) {
    return box.y + box.height;
}
bool is_empty(PixelRect box) {
    return box.width <= 0 || box.height <= 0;
}
long area_of(PixelRect box) {
    return static_cast<long>(box.width) * box.height;
}

PixelRect common(PixelRect a, PixelRect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(right_of(a), right_of(b)) - x, std::min(bottom_of(a), bottom_of(b)) - y};
}

PixelRect joined(PixelRect a, PixelRect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(right_of(a), right_of(b)) - x, std::max(bottom_of(a), bottom_of(b)) - y};
}

/// Adds an area to the damage, joining it with any that costs about as much to paint together.
void add_damage(std::vector<PixelRect>& damage, PixelRect area) {
    if (is_empty(area))
        return;
    constexpr long cost_of_a_rectangle = 6000;
    for (auto other = damage.begin(); other != damage.end();) {
        if (area_of(joined(area, *other)) > area_of(area) + area_of(*other) + cost_of_a_rectangle) {
            ++other;
            continue;
        }
        area = joined(area, *other);
        damage.erase(other);
        other = damage.begin();
    }
    damage.push_back(area);
}

bool is_upright(const Pose& pose) {
    return pose.angle == 0 && pose.scale_x == 1 && pose.scale_y == 1;
}

/// Flat shapes are quicker to fill than to keep.
bool is_flat(const Look& look) {
    return look.shape == Shape::veil ||
           (look.shape == Shape::fill && look.art.empty() && look.text.shown.empty());
}

Cairo clipped_to(cairo_surface_t* surface, PixelRect area) {
    Cairo cairo(cairo_create(surface));
    cairo_rectangle(cairo.get(), area.x, area.y, area.width, area.height);
    cairo_clip(cairo.get());
    return cairo;
}

} // namespace

Painter::Painter(const Exhibit& exhibit, PixelSize size)
    : exhibit_(&exhibit), size_(size),
      picture_(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height)), sprites_(exhibit) {
    if (cairo_surface_status(picture_.get()) != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error("there is no memory for a picture of that size");
}

std::vector<Painter::Placed> Painter::place(const View& view, Layers layers) const {
    std::vector<Placed> placed;
    placed.reserve(view.items.size());
    const auto pixels = [&](float length) { return static_cast<int>(std::lround(length * view.scale)); };
    for (const Item& item : view.items) {
        const PixelRect home{pixels(item.rect.x), pixels(item.rect.y), pixels(item.rect.w),
                             pixels(item.rect.h)};
        const float margin = Rasteriser::margin_of(item.look, view.scale) + 2;
        const float half_width = (home.width / 2.F + margin) * std::abs(item.pose.scale_x);
        const float half_height = (home.height / 2.F + margin) * std::abs(item.pose.scale_y);
        const float cosine = std::abs(std::cos(item.pose.angle));
        const float sine = std::abs(std::sin(item.pose.angle));
        const int across = static_cast<int>(half_width * cosine + half_height * sine) + 2;
        const int down = static_cast<int>(half_width * sine + half_height * cosine) + 2;
        const PixelRect reach{home.x + home.width / 2 - across, home.y + home.height / 2 - down,
                              2 * across + 1, 2 * down + 1};
        placed.push_back({Rasteriser::key_of(item, view, layers), home,
                          common(reach, {0, 0, size_.width, size_.height}), item.pose});
    }
    return placed;
}

// Items that both frames have, in the same order, need no painting; every other item does, where it
// was and where it is.
std::vector<PixelRect> Painter::differences(const std::vector<Placed>& now) const {
    std::vector<PixelRect> damage;
    auto unmatched = placed_.begin();
    for (const Placed& item : now) {
        const auto match = std::find(unmatched, placed_.end(), item);
        if (match == placed_.end()) {
            add_damage(damage, item.reach);
            continue;
        }
        for (; unmatched != match; ++unmatched)
            add_damage(damage, unmatched->reach);
        ++unmatched;
    }
    for (; unmatched != placed_.end(); ++unmatched)
        add_damage(damage, unmatched->reach);
    return damage;
}

void Painter::compose(const View& view, PixelRect area, Layers layers) {
    const Cairo owner = clipped_to(picture_.get(), area);
    cairo_t* cairo = owner.get();
    for (std::size_t index = 0; index < placed_.size(); ++index) {
        const auto& [key, home, reach, pose] = placed_[index];
        const Item& item = view.items[index];
        if (is_empty(common(reach, area)) || pose.opacity <= 0 ||
            std::abs(pose.scale_x * pose.scale_y) < 0.001F)
            continue;
        cairo_identity_matrix(cairo);
        cairo_translate(cairo, home.x, home.y);
        if (is_flat(item.look)) {
            draw_shape(cairo, item.look, home.width, home.height, palette_of(*exhibit_, view));
            continue;
        }
        const Sprite& sprite = sprites_.sprite(item, view, layers);
        if (!is_upright(pose)) {
            cairo_translate(cairo, home.width / 2.0, home.height / 2.0);
            cairo_rotate(cairo, pose.angle);
            cairo_scale(cairo, pose.scale_x, pose.scale_y);
            cairo_translate(cairo, -home.width / 2.0, -home.height / 2.0);
            // Turned whole and then laid down, because where Cairo samples a turned picture depends on
            // the clip, and a partial repaint must give the same pixels as a full one.
            cairo_matrix_t turn;
            cairo_get_matrix(cairo, &turn);
            turn.x0 -= reach.x;
            turn.y0 -= reach.y;
            const Surface turned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, reach.width, reach.height));
            const Cairo scratch(cairo_create(turned.get()));
            cairo_set_matrix(scratch.get(), &turn);
            cairo_set_source_surface(scratch.get(), sprite.surface.get(), sprite.area.x, sprite.area.y);
            cairo_pattern_set_filter(cairo_get_source(scratch.get()), CAIRO_FILTER_BILINEAR);
            cairo_paint(scratch.get());
            cairo_identity_matrix(cairo);
            cairo_set_source_surface(cairo, turned.get(), reach.x, reach.y);
        } else {
            cairo_set_source_surface(cairo, sprite.surface.get(), sprite.area.x, sprite.area.y);
        }
        cairo_paint_with_alpha(cairo, pose.opacity);
    }
}

// A soft edge crosses the screen. Unlike a cross-fade it changes only a strip in each frame, which
// software OpenGL can keep up with, and the new scene is rasterised a strip at a time.
void Painter::sweep(const View& view, std::vector<PixelRect>& damage) {
    const int softness = size_.width / 10;
    const int edge = static_cast<int>(std::clamp(view.arrival + 0.04F, 0.F, 1.F) * (size_.width + softness));
    const PixelRect strip =
        common({swept_, 0, edge - swept_, size_.height}, {0, 0, size_.width, size_.height});

    std::vector<PixelRect> behind;
    for (const PixelRect area : damage)
        add_damage(behind, common(area, {0, 0, swept_, size_.height}));
    damage = std::move(behind);
    for (const PixelRect area : damage)
        compose(view, area, Layers::all);
    if (!is_empty(strip)) {
        compose(view, strip, Layers::all);
        // The edge is a few flat steps, which are much quicker than a gradient.
        constexpr int steps = 24;
        for (int step = 0; step < steps; ++step) {
            const int left = edge - softness + softness * step / steps;
            const int right = edge - softness + softness * (step + 1) / steps;
            const PixelRect band = common({left, 0, right - left, size_.height}, strip);
            if (is_empty(band))
                continue;
            const Cairo cairo = clipped_to(picture_.get(), band);
            cairo_set_source_surface(cairo.get(), leaving_.get(), 0, 0);
            cairo_paint_with_alpha(cairo.get(), (step + 0.5) / steps);
        }
        damage.push_back(strip);
    }
    swept_ = std::max(swept_, edge - softness);
}

std::vector<PixelRect> Painter::paint(const View& view) {
    std::vector<Placed> now = place(view, Layers::all);
    std::vector<PixelRect> damage = differences(now);
    if (view.scene != scene_ && view.arrival < 1 && !placed_.empty()) {
        if (!leaving_)
            leaving_.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size_.width, size_.height));
        const Cairo copy(cairo_create(leaving_.get()));
        cairo_set_source_surface(copy.get(), picture_.get(), 0, 0);
        cairo_paint(copy.get());
        swept_ = 0;
    }
    scene_ = view.scene;
    placed_ = std::move(now);

    if (swept_ < size_.width)
        sweep(view, damage);
    else
        for (const PixelRect area : damage)
            compose(view, area, Layers::all);
    cairo_surface_flush(picture_.get());
    trim();
    return damage;
}

void Painter::paint_whole(const View& view, Layers layers) {
    swept_ = size_.width;
    scene_ = view.scene;
    placed_ = place(view, layers);
    compose(view, {0, 0, size_.width, size_.height}, layers);
    cairo_surface_flush(picture_.get());
    trim();
}

bool Painter::prepare(const View& view) {
    for (const Item& item : view.items)
        if (!is_flat(item.look) && !sprites_.has(Rasteriser::key_of(item, view, Layers::all))) {
            sprites_.sprite(item, view, Layers::all);
            return true;
        }
    return false;
}

void Painter::trim() {
    // With this much, the whole exhibit stays within 250 MB at 1920x1080.
    constexpr std::size_t screenfuls = 6;
    for (const Placed& item : placed_)
        sprites_.keep_fresh(item.key);
    sprites_.trim(screenfuls * 4 * size_.width * size_.height);
}

Pixels Painter::pixels() const {
    return {reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(picture_.get())), size_,
            cairo_image_surface_get_stride(picture_.get()) / 4};
}

void Painter::save_png(const std::filesystem::path& file) const {
    if (const cairo_status_t status = cairo_surface_write_to_png(picture_.get(), file.c_str());
        status != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error("cannot write " + file.string() + ": " + cairo_status_to_string(status));
}

} // namespace senet
