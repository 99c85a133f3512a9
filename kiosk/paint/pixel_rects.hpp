// Arithmetic on rectangles of pixels.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"

#include <algorithm>

namespace senet {

inline int right_of(PixelRect box) {
    return box.x + box.width;
}
inline int bottom_of(PixelRect box) {
    return box.y + box.height;
}
inline bool is_empty(PixelRect box) {
    return box.width <= 0 || box.height <= 0;
}
inline long area_of(PixelRect box) {
    return is_empty(box) ? 0 : static_cast<long>(box.width) * box.height;
}
inline PixelRect moved(PixelRect box, int dx, int dy) {
    return {box.x + dx, box.y + dy, box.width, box.height};
}

inline PixelRect intersection(PixelRect a, PixelRect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(right_of(a), right_of(b)) - x, std::min(bottom_of(a), bottom_of(b)) - y};
}
inline bool overlap(PixelRect a, PixelRect b) {
    return !is_empty(intersection(a, b));
}

/// The smallest rectangle that holds both.
inline PixelRect bounds(PixelRect a, PixelRect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(right_of(a), right_of(b)) - x, std::max(bottom_of(a), bottom_of(b)) - y};
}

} // namespace senet
