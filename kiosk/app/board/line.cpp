#include "kiosk/app/board/line.hpp"

namespace senet {

std::string_view key_in(const Words& words, std::string_view key) {
    const auto& own = words.language().texts;
    const std::string_view plainer = key.substr(0, key.rfind('.'));
    return !own.contains(key) && own.contains(plainer) ? plainer : key;
}

Phrase Line::in(const Words& words) const {
    if (empty())
        return {};
    return words(
        key_in(words, key),
        {{"count", count}, {"from", from}, {"to", to}, {"name", name != nullptr ? words(name).shown : ""}});
}

} // namespace senet
