// What each key does, and the focus that keys move among a view's targets.
#pragma once

#include "kiosk/exhibit/ui/view.hpp"

namespace senet {

enum class KeyCommand : std::uint8_t {
    none,
    previous,
    next,
    select,
    back,
    // Those of keypads for blind visitors.
    headphones_in,
    headphones_out,
    next_volume,
    quieter,
    louder,
    slower,
    faster,
};

/// `mapped` holds the museum's own keys.
KeyCommand command_for(const std::string& key, const KeyMap& mapped);

/// Each function that moves the focus returns the target that it has come to, or null.
class Focus {
public:
    const Item* move(int by, const View& view);
    /// Goes to each new thing to do, or to the first target if its own has gone while nothing is `busy`.
    const Item* follow(const View& view, bool busy);
    /// Starts on that target, whatever the view suggests.
    const Item* start_on(std::string id, const View& view);
    /// The thing to do counts as new again.
    void forget_suggestion() { suggested_.clear(); }

    /// Empty while the keys are not in use.
    const std::string& id() const { return id_; }

private:
    std::string id_;
    std::string suggested_;
};

} // namespace senet
