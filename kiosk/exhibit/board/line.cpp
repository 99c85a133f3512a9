#include "kiosk/exhibit/board/line.hpp"

namespace senet {

Phrase Line::in(const Words& words) const {
    if (empty())
        return {};
    return words(
        key,
        {{"count", count}, {"from", from}, {"to", to}, {"name", name != nullptr ? words(name).shown : ""}});
}

} // namespace senet
