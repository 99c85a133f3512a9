// Points, rectangles and grids, in layout units: pixels of a 1920x1080 screen.
#pragma once

#include <algorithm>
#include <cmath>

namespace senet {

struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

inline float distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}
inline Point between(Point a, Point b, float part) {
    return {a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

struct Size {
    float w = 0;
    float h = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Size size() const { return {w, h}; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    /// A rectangle given from this one's top left corner.
    Rect part(float dx, float dy, float width, float height) const { return {x + dx, y + dy, width, height}; }

    /// Cell `index` of a grid that fills this rectangle, row by row.
    Rect cell(int index, int columns, int rows, float gap) const {
        const float width = (w - gap * (columns - 1)) / columns;
        const float height = (h - gap * (rows - 1)) / rows;
        const int row = index / columns;
        return {x + index % columns * (width + gap), y + row * (height + gap), width, height};
    }

    bool operator==(const Rect&) const = default;
};

inline Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

/// What two rectangles that overlap have in common.
inline Rect common_part(Rect a, Rect b) {
    const Point corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {corner.x, corner.y, std::min(a.right(), b.right()) - corner.x,
            std::min(a.bottom(), b.bottom()) - corner.y};
}

/// The largest rectangle of that width over height in the middle of `room`.
inline Rect largest_within(Rect room, float aspect) {
    const float width = std::min(room.w, room.h * aspect);
    return around(room.centre(), width, width / aspect);
}

/// From the coordinates of a picture of that `size` to those of the screen, where it fills `whole`.
struct Placement {
    Rect whole;
    Size size;

    Rect operator()(Rect part) const {
        const float scale = whole.w / size.w;
        return whole.part(part.x * scale, part.y * scale, part.w * scale, part.h * scale);
    }
};

inline constexpr float half_turn = 3.14159265F;

/// Starts and ends gently. `part` is held within 0 to 1.
inline float eased(float part) {
    part = std::clamp(part, 0.F, 1.F);
    return part * part * (3 - 2 * part);
}

/// Rises from 0 to 1 and falls back as `part` goes from 0 to 1.
inline float arch(float part) {
    return std::sin(half_turn * std::clamp(part, 0.F, 1.F));
}

} // namespace senet
