#include "kiosk/exhibit/ui/paths.hpp"

namespace senet {
namespace {

constexpr Brush pen(Ink ink, float width, double opacity = 1) {
    return {ink, opacity, width};
}

Outline rounded(Rect rect, float radius) {
    return {.rect = rect, .radius = std::max(0.F, std::min({radius, rect.w / 2, rect.h / 2}))};
}

std::vector<Path> arc_paths(const Look& look) {
    const Outline curve{Outline::Kind::curve, look.points};
    std::vector<Path> paths{{curve, {}, pen(Ink::ebony, 13)}, {curve, {}, pen(look.colour, 7)}};
    if (look.shape != Shape::arrow)
        return paths;
    const Point control = look.points.at(1);
    const Point end = look.points.at(2);
    const float length = std::max(distance(control, end), 1.F);
    const Point along{(end.x - control.x) / length, (end.y - control.y) / length};
    const auto at = [&](float forwards, float sideways) {
        return Point{end.x + along.x * forwards - along.y * sideways,
                     end.y + along.y * forwards + along.x * sideways};
    };
    const Outline head{Outline::Kind::polygon, {at(15, 0), at(-12, 15), at(-12, -15)}};
    paths.insert(paths.end(), {{head, {}, pen(Ink::ebony, 6)}, {head, {look.colour}}});
    return paths;
}

std::vector<Path> focus_paths(Rect box) {
    constexpr float arm = 34;
    std::vector<Path> paths;
    for (const Brush border : {pen(Ink::ebony, 17), pen(Ink::ivory, 9)})
        for (const auto& [x, across] : {std::pair{box.x, arm}, std::pair{box.right(), -arm}})
            for (const auto& [y, down] : {std::pair{box.y, arm}, std::pair{box.bottom(), -arm}})
                paths.push_back(
                    {{Outline::Kind::line, {{x + across, y}, {x, y}, {x, y + down}}}, {}, border});
    return paths;
}

} // namespace

std::vector<Path> paths_of(const Look& look, Size size) {
    constexpr float corner = 20;
    constexpr float tallest_pill = 170;
    const Rect box{0, 0, size.w, size.h};
    const Rect edge = box.inset(1.5F, 1.5F);
    const Outline panel = rounded(edge, corner);
    switch (look.shape) {
    case Shape::none:
        break;
    case Shape::fill:
        return {{rounded(box, 0), {look.colour}}};
    case Shape::tile:
        return {{rounded(box, 8), {look.colour}}};
    case Shape::button:
        return {{panel, {Ink::lapis}, pen(Ink::muted, 2.5F, 0.75)}};
    case Shape::gold:
        return {{rounded(edge.moved(0, 7), corner), {Ink::gold_edge}, pen(Ink::ebony, 3)},
                {panel, {Ink::gold}, pen(Ink::ebony, 3)}};
    case Shape::paper:
        return {{panel, {Ink::ivory}, pen(Ink::ebony, 3)}};
    case Shape::pill:
        return {{size.h < tallest_pill ? rounded(edge, size.h) : panel, {Ink::ivory}, pen(Ink::ebony, 3)}};
    case Shape::bubble:
        return {{panel, {Ink::lapis}, pen(Ink::muted, 3, 0.6)}};
    case Shape::plaque:
        return {{panel, {Ink::night}, pen(Ink::muted, 2.5F, 0.4)}};
    case Shape::disc:
        return {{rounded(edge, size.w), {look.colour}, pen(Ink::ebony, 3)}};
    case Shape::press:
        return {{rounded(box.inset(3, 3), 14), {Ink::text, 0.3}, pen(Ink::text, 6)}};
    case Shape::focus:
        return focus_paths(box.inset(-5, -5));
    case Shape::polygon:
        return {{{Outline::Kind::polygon, look.points}, {look.colour}}};
    case Shape::pointer:
        return {{{Outline::Kind::polygon, look.points}, {look.colour}, pen(Ink::ebony, 2.5F)}};
    case Shape::arc:
    case Shape::arrow:
        return arc_paths(look);
    case Shape::dots:
        return {{{Outline::Kind::line, look.points}, {}, {.ink = look.colour, .width = 7, .dots = 16}}};
    case Shape::line:
        return {{{Outline::Kind::line, look.points}, {}, pen(look.colour, 4)}};
    }
    return {};
}

float overhang(const Look& look) {
    if (look.shape == Shape::focus || look.shape == Shape::arc || look.shape == Shape::arrow)
        return 24;
    // A letter's ink can reach a little past its line.
    return look.shape == Shape::gold || !look.points.empty() ? 8 : look.block.size * 0.2F;
}

} // namespace senet
