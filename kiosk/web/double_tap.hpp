// On a phone people tap twice out of habit. The second tap must not press whatever the first one brought
// under the finger.
#pragma once

#include "kiosk/exhibit/app/app.hpp"

namespace senet::web {

class DoubleTapGuard {
public:
    /// Gives the contact to the exhibit, unless it is such a second tap.
    void pass(const Contact& contact, App& app);
    void advance(double seconds) { seconds_left_ -= seconds; }
    /// Whether a second tap would now be dropped.
    bool watching() const { return seconds_left_ > 0; }

private:
    /// Where the last finger landed, in layout units, and the target that it met there.
    Point landed_;
    std::string target_;
    double seconds_left_ = 0;
};

} // namespace senet::web
