#include "kiosk/audit/layout.hpp"

#include <set>

namespace senet {
namespace {

std::string name_of(const Item& item) {
    return (item.id.empty() ? item.look.text.key : item.id) +
           (item.look.text.shown.empty() ? "" : " \"" + item.look.text.shown + "\"");
}

/// Relative luminance, as WCAG defines it.
double luminance(std::uint32_t pixel) {
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const double part = static_cast<double>(level) / 255;
            table[level] = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return 0.2126 * linear[pixel >> 16 & 0xFF] + 0.7152 * linear[pixel >> 8 & 0xFF] +
           0.0722 * linear[pixel & 0xFF];
}

double contrast(std::uint32_t first, std::uint32_t second) {
    const double a = luminance(first) + 0.05;
    const double b = luminance(second) + 0.05;
    return a > b ? a / b : b / a;
}

} // namespace

bool shows_text(const Item& item) {
    return !item.covered && !item.look.text.shown.empty();
}

Faults geometry_faults(const View& view, PixelSize size) {
    Faults faults;
    const Rect screen = Rect{0, 0, size.width / view.scale, size.height / view.scale}.inset(-0.5F, -0.5F);
    const std::vector<const Item*> targets = view.focus_order();
    std::set<std::string_view> ids;
    for (const Item& item : view.items) {
        if (!item.id.empty() && !ids.insert(item.id).second)
            faults.push_back(item.id + " is used twice");
        const bool on_screen = screen.contains({item.rect.x, item.rect.y}) &&
                               screen.contains({item.rect.right(), item.rect.bottom()});
        if ((item.action || shows_text(item)) && !on_screen)
            faults.push_back(name_of(item) + " leaves the screen");
    }
    for (auto target = targets.begin(); target != targets.end(); ++target) {
        const Item& item = **target;
        if (item.id.empty() || item.spoken().empty())
            faults.push_back("the target " + name_of(item) + " has no id or no label");
        if (std::min(item.rect.w, item.rect.h) < smallest_target)
            faults.push_back(name_of(item) + " is too small to touch");
        // A banner that is turned towards the far side of a table is near its own player.
        if (item.rect.y < screen.h / 3 && item.pose.angle == 0)
            faults.push_back(name_of(item) + " is above a seated visitor's reach");
        for (auto other = target + 1; other != targets.end(); ++other)
            if (item.rect.inset(0.01F, 0.01F).overlaps((*other)->rect))
                faults.push_back(name_of(item) + " overlaps " + name_of(**other));
    }
    return faults;
}

Faults fit_faults(const View& view, const Rasteriser& rasteriser) {
    Faults faults;
    for (const Item& item : view.items)
        if (shows_text(item) && !rasteriser.set_text(item, view).fits)
            faults.push_back(name_of(item) + " does not fit");
    return faults;
}

Contrast lowest_contrast(const View& view, Painter& painter) {
    painter.paint_whole(view, Layers::without_text);
    const Pixels frame = painter.pixels();
    const std::vector<std::uint32_t> bare(frame.data, frame.data + frame.stride * frame.size.height);
    painter.paint_whole(view);

    Contrast lowest;
    for (const Item& item : view.items) {
        if (!shows_text(item) || item.pose != Pose{})
            continue;
        const Sprite ink = painter.rasteriser().rasterise(item, view, Layers::text_only);
        const auto* mask =
            reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(ink.surface.get()));
        const int left = static_cast<int>(std::lround(item.rect.x * view.scale)) + ink.area.x;
        const int top = static_cast<int>(std::lround(item.rect.y * view.scale)) + ink.area.y;
        bool measured = false;
        for (int y = std::max(0, -top); y < std::min(ink.area.height, frame.size.height - top); ++y)
            for (int x = std::max(0, -left); x < std::min(ink.area.width, frame.size.width - left); ++x) {
                if (mask[y * ink.area.width + x] >> 24 != 0xFF)
                    continue;
                measured = true;
                const int at = (top + y) * frame.stride + left + x;
                if (const double ratio = contrast(frame.data[at], bare[at]); ratio < lowest.ratio)
                    lowest = {ratio, name_of(item), lowest.texts};
            }
        lowest.texts += measured ? 1 : 0;
    }
    return lowest;
}

} // namespace senet
