#include "kiosk/exhibit/app/control/keys.hpp"

#include <algorithm>
#include <map>

namespace senet {

KeyCommand command_for(const std::string& key, const KeyMap& mapped) {
    using enum KeyCommand;
    using Commands = std::map<std::string_view, KeyCommand>;
    // These come first, so that no mapping can take them away.
    static const Commands standard{{"Left", previous}, {"Right", next}, {"Enter", select}, {"Escape", back}};
    static const Commands spare{{"Up", previous},        {"Down", next},         {"Tab", next},
                                {"Space", select},       {"F15", headphones_in}, {"F16", headphones_out},
                                {"F17", next_volume},    {"F18", previous},      {"F19", next},
                                {"F20", select},         {"F21", previous},      {"F22", next},
                                {"VolumeDown", quieter}, {"VolumeUp", louder},   {"SpeechSlower", slower},
                                {"SpeechFaster", faster}};
    if (const auto found = standard.find(key); found != standard.end())
        return found->second;
    if (const auto found = mapped.find(key); found != mapped.end())
        return std::array{previous, next, select, back}.at(static_cast<std::size_t>(found->second));
    const auto found = spare.find(key);
    return found != spare.end() ? found->second : none;
}

const Item* Focus::move(int by, const View& view) {
    const std::vector<const Item*> order = view.focus_order();
    if (order.empty())
        return nullptr;
    const int count = static_cast<int>(order.size());
    const auto at = std::find(order.begin(), order.end(), view.find(id_));
    const Item* reached =
        order[at == order.end() ? 0 : (static_cast<int>(at - order.begin()) + by + count) % count];
    id_ = reached->id;
    return reached;
}

const Item* Focus::follow(const View& view, bool busy) {
    const Item* focused = view.find(id_);
    const bool lost = focused == nullptr || !focused->action;
    const bool redirected = view.next_target() != suggested_ && !view.next_target().empty();
    suggested_ = view.next_target();
    if (!redirected && (!lost || busy))
        return nullptr;
    id_ = suggested_;
    return move(0, view);
}

const Item* Focus::start_on(std::string id, const View& view) {
    id_ = std::move(id);
    suggested_ = view.next_target();
    return move(0, view);
}

} // namespace senet
