#include "kiosk/web/drawing.hpp"

#include "kiosk/exhibit/ui/painting.hpp"
#include "kiosk/exhibit/ui/paths.hpp"
#include "kiosk/web/measurer.hpp"

namespace senet::web {
namespace {

/// As much of a hash as a JavaScript number holds exactly.
double exact_part(std::uint64_t hash) {
    return static_cast<double>(hash & ((std::uint64_t{1} << 53) - 1));
}

Json rect_json(Rect rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}};
}

Json colour_json(Ink ink, const Palette& palette) {
    return ink == Ink::none ? Json() : Json(rgb_of(palette, name_of(ink)));
}

Json brush_json(const Brush& brush, const Palette& palette) {
    return {{"colour", colour_json(brush.ink, palette)},
            {"opacity", brush.opacity},
            {"width", brush.width},
            {"dots", brush.dots}};
}

Json path_json(const Path& path, const Palette& palette) {
    constexpr std::array kinds{"box", "line", "polygon", "curve"};
    Json points = Json::array();
    for (const Point point : path.outline.points)
        points.push_back({point.x, point.y});
    return {{"kind", kinds.at(static_cast<std::size_t>(path.outline.kind))},
            {"points", std::move(points)},
            {"rect", rect_json(path.outline.rect)},
            {"radius", path.outline.radius},
            {"fill", brush_json(path.fill, palette)},
            {"border", brush_json(path.border, palette)}};
}

Json picture_json(const Look& look, const Palette& palette) {
    constexpr std::array fits{"contain", "cover", "stretch", "repeat"};
    if (look.art.empty() && look.data.empty())
        return {};
    // The only code that visitors are shown is the museum's link, which the export has drawn.
    return {{"name", look.data.empty() ? look.art : "take-home-code"},
            {"fit", fits.at(static_cast<std::size_t>(look.fit))},
            {"frame", look.frame.w > 0 ? rect_json(look.frame) : Json()},
            {"rough", look.rough},
            {"repeat", rect_json({0, 0, look.repeat.w, look.repeat.h})},
            {"tint", colour_json(look.tint, palette)},
            {"flipped", look.flipped},
            {"onItsSide", look.on_its_side}};
}

Json block_json(const TextBlock& block, const Palette& palette) {
    if (block.lines.empty())
        return {};
    Json lines = Json::array();
    for (const std::string& line : block.lines)
        lines.push_back(run_json(line, block.font));
    const bool to_left = (block.align == Align::start) != block.font.right_to_left;
    return {{"lines", std::move(lines)},
            {"size", block.size},
            {"pitch", block.pitch},
            {"baseline", block.baseline},
            {"colour", colour_json(block.ink, palette)},
            {"along", block.align == Align::centre ? 0.5
                      : to_left                    ? 0
                                                   : 1}};
}

} // namespace

std::vector<double> frame_of(const View& view, const Exhibit& exhibit) {
    const Palette& palette = palette_of(exhibit, view);
    const auto pixels = [&](float length) { return std::round(length * view.scale); };
    std::vector<double> numbers{exact_part(view.scene), view.arrival, view.moving ? 1.0 : 0.0};
    for (std::size_t index = 0; index < view.items.size(); ++index) {
        const Item& item = view.items[index];
        const Pose& pose = item.pose;
        if (item.look.is_blank())
            continue;
        const double flat = item.look.is_flat() ? rgb_of(palette, name_of(item.look.colour)) : -1.0;
        numbers.insert(numbers.end(), {static_cast<double>(index), exact_part(sprite_key(item, view)), flat,
                                       pixels(item.rect.x), pixels(item.rect.y), pixels(item.rect.w),
                                       pixels(item.rect.h), std::ceil(overhang(item.look) * view.scale),
                                       pose.opacity, pose.angle, pose.scale_x, pose.scale_y});
    }
    return numbers;
}

Json look_json(const Item& item, const View& view, const Exhibit& exhibit) {
    const Palette& palette = palette_of(exhibit, view);
    Json paths = Json::array();
    for (const Path& path : paths_of(item.look, item.rect.size()))
        paths.push_back(path_json(path, palette));
    return {{"scale", view.scale},
            {"w", item.rect.w},
            {"h", item.rect.h},
            {"paths", std::move(paths)},
            {"picture", picture_json(item.look, palette)},
            {"text", block_json(item.look.block, palette)}};
}

} // namespace senet::web
