// Reads out whatever is new among a view's announced items.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"

#include <algorithm>

namespace senet {

class Announcer {
public:
    void follow(const View& view, const Context& context) {
        std::vector<Phrase> shown;
        for (const Item& item : view.items)
            if (item.announced && context.is_heard())
                for (Phrase& phrase : item.spoken()) {
                    if (std::find(said_.begin(), said_.end(), phrase) == said_.end())
                        context.say(phrase);
                    shown.push_back(std::move(phrase));
                }
        said_ = std::move(shown);
    }

    /// Everything counts as new again.
    void forget() { said_.clear(); }

private:
    std::vector<Phrase> said_;
};

} // namespace senet
