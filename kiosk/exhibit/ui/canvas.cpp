#include "kiosk/exhibit/ui/canvas.hpp"

#include "kiosk/exhibit/ui/layout/box.hpp"

#include <algorithm>

namespace senet {

Font font_for(const Exhibit& exhibit, const Phrase& phrase, const TextStyle& style) {
    const Language* language = exhibit.language(phrase.language);
    const bool literal = phrase.key.empty();
    // Numerals stay the same in every script's font, so that the board looks alike in all.
    const bool numeral = literal && phrase.shown.find_first_not_of("0123456789") == std::string::npos;
    const bool right_to_left = language != nullptr && language->right_to_left;
    std::string family = language == nullptr || (numeral && right_to_left) ? "" : language->font;
    family.append(family.empty() || exhibit.font.empty() ? "" : ",").append(exhibit.font);
    std::string files;
    for (const auto& [name, font] : exhibit.fonts)
        files.append(font.path.native()).append(1, '\n');
    return {.family = std::move(family),
            .files = std::move(files),
            .language = phrase.language,
            .right_to_left = right_to_left,
            .own_direction = literal,
            .bold = style.bold,
            .italic = style.italic,
            .spaced = style.spaced};
}

Canvas::Canvas(const Viewport& viewport, const Exhibit& content, std::string_view language, Aids chosen,
               const TextMeasurer& text_measurer, BoxMemory& memory)
    : exhibit(content), measurer(text_measurer), aids(chosen),
      sizes(viewport, content.display, chosen.large_text), words(content, language),
      right_to_left(words.language().right_to_left), memory_(&memory) {
    view_.items.reserve(320);
    view_.scale = sizes.scale;
    view_.theme = aids.high_contrast ? Theme::high_contrast : Theme::standard;
}

void Canvas::set_language(std::string_view tag) {
    words = Words(exhibit, tag);
    right_to_left = words.language().right_to_left;
}

Box Canvas::remembered(const std::string& name, const std::function<Box()>& make) const {
    const auto [known, is_new] =
        memory_->try_emplace(name + (aids.large_text ? " large " : " ") +
                             (aids.high_contrast ? "plain " : "") + words.language().tag);
    if (is_new)
        known->second = make().layout();
    return Box(known->second);
}

Item& Canvas::add(Rect rect) {
    Item& item = view_.items.emplace_back();
    item.rect = rect;
    return item;
}

Item& Canvas::add_path(Shape shape, Ink colour, std::vector<Point> points) {
    Point low = points.at(0);
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    for (Point& point : points)
        point = {point.x - low.x, point.y - low.y};
    Item& item = add({low.x, low.y, high.x - low.x, high.y - low.y}).shaped(shape, colour);
    item.look.points = std::move(points);
    return item;
}

void Canvas::turn_round(std::size_t mark, Rect area) {
    if (view_.zoomable)
        view_.zoomable->turned_in = area;
    for (Item& item : since(mark)) {
        item.rect.x = area.x + area.right() - item.rect.right();
        item.rect.y = area.y + area.bottom() - item.rect.bottom();
        item.turned = !item.turned;
        // A flat rectangle looks the same either way up.
        if (item.look.shape != Shape::fill)
            item.pose.angle += item.turned ? half_turn : -half_turn;
    }
}

void Canvas::keep_unseen(std::size_t mark) {
    const auto first = view_.items.begin() + static_cast<std::ptrdiff_t>(mark);
    const auto is_dropped = [&](const Item& item) {
        return item.id.empty() || item.action ||
               std::ranges::find(view_.items.begin(), first, item.id, &Item::id) != first;
    };
    view_.items.erase(std::remove_if(first, view_.items.end(), is_dropped), view_.items.end());
}

void Canvas::cover() {
    // Words that showed through the veil would be read as part of the overlay.
    std::erase_if(view_.items,
                  [](const Item& item) { return item.look.is_blank() || !item.look.block.lines.empty(); });
    for (Item& item : view_.items)
        item.covered = true;
    view_.zoomable.reset();
    view_.suggested.clear();
    view_.first_choice.clear();
    view_.moving = false;
    add(sizes.screen).shaped(Shape::fill, Ink::night).posed({.opacity = 0.9F});
}

void Canvas::set_scene(std::uint32_t scene, float arrival) {
    view_.scene = scene;
    view_.arrival = aids.reduced_motion ? 1 : std::min(arrival, 1.F);
}

View Canvas::finish() && {
    const Rect& glass = sizes.glass;
    if (glass == sizes.screen)
        return std::move(view_);
    const Rect inner = sizes.screen.inset(0.5F, 0.5F);
    for (Item& item : view_.items) {
        Rect& rect = item.rect;
        if (item.look.is_flat() && rect.x < inner.x && rect.right() > inner.right()) {
            const float top = rect.y < inner.y ? glass.y : rect.y;
            rect = {glass.x, top, glass.w,
                    (rect.bottom() > inner.bottom() ? glass.bottom() : rect.bottom()) - top};
        }
        rect = rect.moved(-glass.x, -glass.y);
    }
    if (view_.zoomable) {
        view_.zoomable->window = view_.zoomable->window.moved(-glass.x, -glass.y);
        if (std::optional<Rect>& turned_in = view_.zoomable->turned_in)
            turned_in = turned_in->moved(-glass.x, -glass.y);
    }
    return std::move(view_);
}

} // namespace senet
