#include "kiosk/exhibit/board/line.hpp"

namespace senet {

Phrase Line::in(const Words& words) const {
    if (empty())
        return {};
    const auto named = [&](const char* other) { return other != nullptr ? words(other).shown : ""; };
    return words(
        key, {{"count", count}, {"from", from}, {"to", to}, {"name", named(name)}, {"sides", named(sides)}});
}

} // namespace senet
