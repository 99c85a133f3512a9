// Follows every finger on the glass, and tells taps and drags from resting hands and stuck contacts.
#pragma once

#include "kiosk/exhibit/ui/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Finger {
    int id = 0;
    Point start;
    Point at;
    /// The target under it when it came down, or empty.
    std::string target;
    /// Seconds since it came down, and since it last travelled.
    double held = 0;
    double still = 0;
    /// It has gone further than a tap slides.
    bool travelled = false;
    /// It will not act: it is resting, or has done its work by waking the screen.
    bool spent = false;
    bool in_palm = false;
    /// Where `still` is counted from.
    Point anchor;
};

class Contacts {
public:
    /// A tap may slide this far, about 18 mm on a 32-inch screen.
    static constexpr float slide = 48;
    /// A contact that stays still this long is resting.
    static constexpr double rest_seconds = 3;

    Finger& down(int id, Point at, std::string target);
    /// Null if that contact is not down.
    Finger* move(int id, Point at);
    std::optional<Finger> up(int id, Point at);
    void advance(double seconds);

    /// None of the contacts now down will act: what they touched has gone.
    void spend_all();

    const std::vector<Finger>& fingers() const { return fingers_; }

private:
    void find_palm();

    std::vector<Finger> fingers_;
};

} // namespace senet
