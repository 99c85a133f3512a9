#include "kiosk/ui/canvas.hpp"

namespace senet {
namespace {

void mirror(Item& item, float stage_width) {
    const auto flip = [](Rect& box, float width) { box.x = width - box.right(); };
    flip(item.look.art_box, item.rect.w);
    flip(item.look.text_box, item.rect.w);
    for (Point& point : item.look.points)
        point.x = item.rect.w - point.x;
    flip(item.rect, stage_width);
    // Arrows point along the direction of reading.
    for (const std::string_view arrow : {"icons/back", "icons/next", "icons/undo"})
        if (item.look.art == arrow)
            item.look.flipped = true;
}

} // namespace

Staging::Staging(PixelSize size)
    : portrait(size.height > size.width), scale(1),
      stage(portrait ? Rect{0, 0, 1080, 1920} : Rect{0, 0, 1920, 1080}) {
    scale = std::min(size.width / stage.w, size.height / stage.h);
    const float width = size.width / scale;
    const float height = size.height / scale;
    // Most of any spare height goes above the stage, which keeps targets within a seated reach.
    screen = {-std::round((width - stage.w) / 2), -std::round((height - stage.h) * 0.62F), width, height};
}

Canvas::Canvas(PixelSize size, const Exhibit& content, std::string_view language, Aids chosen)
    : exhibit(content), words(content, language), aids(chosen), staging(size) {
    view_.items.reserve(256);
    view_.scale = staging.scale;
    view_.high_contrast = aids.high_contrast;
    view_.text_scale = aids.large_text ? large_text_scale : 1;
}

Item& Canvas::add(Rect rect) {
    Item& item = view_.items.emplace_back();
    item.rect = rect;
    return item;
}

Item& Canvas::add_fixed(Rect rect) {
    Item& item = add(rect);
    item.mirrors = false;
    return item;
}

Item& Canvas::add_path(Shape shape, std::string_view colour, std::vector<Point> points) {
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
    for (std::size_t index = mark; index < view_.items.size(); ++index) {
        Item& item = view_.items[index];
        item.rect.x = area.x + area.right() - item.rect.right();
        item.rect.y = area.y + area.bottom() - item.rect.bottom();
        item.pose.angle += half_turn;
    }
}

void Canvas::shift(std::size_t mark, Point by) {
    for (std::size_t index = mark; index < view_.items.size(); ++index)
        view_.items[index].rect = view_.items[index].rect.moved(by.x, by.y);
}

void Canvas::fix(std::size_t mark) {
    for (std::size_t index = mark; index < view_.items.size(); ++index)
        view_.items[index].mirrors = false;
}

void Canvas::fix_within(std::size_t mark, Rect area) {
    if (words.language().right_to_left)
        shift(mark, {staging.stage.w - area.right() - area.x, 0});
    fix(mark);
}

void Canvas::cover() {
    for (Item& item : view_.items) {
        item.id.clear();
        item.action.reset();
        item.announced = false;
        item.covered = true;
    }
    view_.suggested.clear();
    view_.moving = false;
    const Rect screen = staging.screen;
    add_fixed(screen).shaped(Shape::veil);
    // The covered bar would show between the buttons of the overlay's own.
    const float bar = pick(912.F, 1434.F);
    add_fixed({screen.x, bar, screen.w, screen.bottom() - bar}).shaped(Shape::fill, "night");
}

View Canvas::finish() && {
    for (Item& item : view_.items) {
        if (item.mirrors && words.language().right_to_left)
            mirror(item, staging.stage.w);
        item.rect = item.rect.moved(-staging.screen.x, -staging.screen.y);
    }
    return std::move(view_);
}

} // namespace senet
