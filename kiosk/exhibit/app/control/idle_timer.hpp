// Tells when a visitor has left, and counts how long they stayed.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"

namespace senet {

class IdleTimer {
public:
    enum class Verdict : std::uint8_t { wait, warn, close_overlay, end_visit };

    /// Adds the visit to the statistics, once. The staff's time is never counted.
    void count_visit(const Context& context);
    bool counted() const { return counted_; }
    /// There has been input, so the visit has lasted until now.
    void note_activity(const Context& context);

    /// `top` and `screen` are the idle limits of what is uppermost and of the screen under it.
    Verdict advance(double seconds, Screen::IdleLimit top, Screen::IdleLimit screen, const Context& context);
    /// How far the last step of time went past the moment for the warning.
    double overdue() const { return overdue_; }

private:
    bool counted_ = false;
    double uncounted_seconds_ = 0;
    double idle_seconds_ = 0;
    double overdue_ = 0;
};

} // namespace senet
