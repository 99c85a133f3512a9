#include "kiosk/museum/check/layout.hpp"

#include <algorithm>
#include <set>

namespace senet {
namespace {

std::string name_of(const Item& item) {
    const Phrase& text = item.id.empty() ? item.look.text : item.contents.text;
    return (item.id.empty() ? text.key : item.id) + (text.shown.empty() ? "" : " \"" + text.shown + "\"");
}

void find_overlaps(const std::vector<const Item*>& items, float allowed, Faults& faults) {
    for (auto first = items.begin(); first != items.end(); ++first)
        for (auto other = first + 1; other != items.end(); ++other)
            if ((*first)->rect.inset(allowed, allowed).overlaps((*other)->rect))
                faults.push_back(name_of(**first) + " overlaps " + name_of(**other));
}

void find_target_faults(const View& view, const Sizes& sizes, bool on_a_table, Faults& faults) {
    const std::vector<const Item*> targets = view.focus_order();
    for (const Item* item : targets) {
        const float side = std::min(item->rect.w, item->rect.h);
        if (item->id.empty() || item->spoken().empty())
            faults.push_back("the target " + name_of(*item) + " has no id or no label");
        const bool is_square = action_as<action::OnBoard, action::TouchSquare>(action_in(item)) != nullptr;
        if (side < sizes.units(is_square ? sizes.limits.square : sizes.limits.target))
            faults.push_back(name_of(*item) + " is too small to touch, at " +
                             to_tenths(side * sizes.millimetres) + " mm");
        if (!on_a_table && item->rect.centre().y < sizes.screen.h * sizes.limits.out_of_reach)
            faults.push_back(name_of(*item) + " is above a seated visitor's reach");
    }
    find_overlaps(targets, 0.01F, faults);
}

void find_text_faults(const View& view, const Sizes& sizes, Faults& faults) {
    std::vector<const Item*> texts;
    for (const Item& item : view.items)
        if (shows_text(item)) {
            const TextBlock& block = item.look.block;
            texts.push_back(&item);
            const bool is_numeral = item.look.text.shown.find_first_not_of("0123456789") == std::string::npos;
            if (block.size < sizes.units(is_numeral ? sizes.limits.numeral : sizes.limits.type) ||
                block.capital * sizes.millimetres < sizes.limits.capital_mm)
                faults.push_back(name_of(item) + " is too small to read, at " +
                                 to_tenths(block.capital * sizes.millimetres) + " mm");
        }
    // A line's box is a little larger than its letters.
    find_overlaps(texts, 6, faults);

    if (view.find("say") == nullptr)
        return;
    for (const char* id : {"narration", "narration:far"})
        if (const Item* item = view.find(id);
            item != nullptr && item->contents.block.capital * sizes.millimetres < sizes.limits.instruction_mm)
            faults.push_back(name_of(*item) + " is too small for an instruction");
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
    return !item.look.block.lines.empty();
}

std::string to_tenths(double value) {
    const long tenths = std::lround(value * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

Faults geometry_faults(const View& view, const Viewport& viewport, const Display& display) {
    const Sizes sizes(viewport, display, false);
    const Rect screen = sizes.screen.moved(-sizes.glass.x, -sizes.glass.y).inset(-0.5F, -0.5F);
    Faults faults;
    std::set<std::string_view> ids;
    for (const Item& item : view.items) {
        if (!item.id.empty() && !ids.insert(item.id).second)
            faults.push_back(item.id + " is used twice");
        const bool on_screen = screen.contains({item.rect.x, item.rect.y}) &&
                               screen.contains({item.rect.right(), item.rect.bottom()});
        if ((item.action || shows_text(item)) && !on_screen)
            faults.push_back(name_of(item) + " leaves the screen");
    }
    find_target_faults(view, sizes, display.face_to_face, faults);
    find_text_faults(view, sizes, faults);
    return faults;
}

Contrast lowest_contrast(View view, Painter& painter) {
    // The hand moves, so what it covers is not hidden.
    std::erase_if(view.items, [](const Item& item) { return item.look.art == "states/pointer"; });
    View wordless = view;
    for (Item& item : wordless.items)
        item.look.block.lines.clear();
    painter.paint_whole(wordless);
    const Pixels frame = painter.pixels();
    const std::vector<std::uint32_t> bare(frame.data, frame.data + frame.stride * frame.size.height);
    painter.paint_whole(view);

    Contrast lowest;
    for (const Item& item : view.items) {
        if (!shows_text(item) || item.pose != Pose{})
            continue;
        const Sprite ink = painter.rasteriser().rasterise(item, view);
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
