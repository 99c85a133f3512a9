#include "kiosk/exhibit/app/control/idle_timer.hpp"

#include <utility>

namespace senet {
namespace {

constexpr double staff_seconds = 120;
constexpr double pin_seconds = 30;
/// Speech holds off the idle reset, but not for ever: a synthesiser can hang.
constexpr double longest_speech = 120;

} // namespace

void IdleTimer::count_visit(const Context& context) {
    if (!std::exchange(counted_, true))
        context.count(Measure::sessions);
}

void IdleTimer::note_activity(const Context& context) {
    if (counted_ && uncounted_seconds_ >= 1) {
        const double whole = std::floor(uncounted_seconds_);
        context.count(Measure::seconds, {}, static_cast<std::int64_t>(whole));
        uncounted_seconds_ -= whole;
    }
    idle_seconds_ = 0;
}

IdleTimer::Verdict IdleTimer::advance(double seconds, Screen::IdleLimit top, Screen::IdleLimit screen,
                                      const Context& context) {
    using IdleLimit = Screen::IdleLimit;
    uncounted_seconds_ += seconds;
    idle_seconds_ += seconds;
    if (context.environment.staff.working && top == IdleLimit::staff)
        idle_seconds_ = 0;
    switch (top) {
    case IdleLimit::endless:
        return Verdict::wait;
    case IdleLimit::staff:
        return idle_seconds_ < staff_seconds ? Verdict::wait : Verdict::end_visit;
    case IdleLimit::pin:
        return idle_seconds_ < pin_seconds ? Verdict::wait
               : counted_                  ? Verdict::close_overlay
                                           : Verdict::end_visit;
    case IdleLimit::menu:
    case IdleLimit::playing:
        break;
    }
    const Timings& timings = context.exhibit.timings;
    const double allowed =
        top == IdleLimit::playing || screen == IdleLimit::playing ? timings.idle_playing : timings.idle;
    overdue_ = std::min(idle_seconds_ - allowed, seconds);
    return idle_seconds_ < allowed + (context.environment.speaking ? longest_speech : 0) ? Verdict::wait
                                                                                         : Verdict::warn;
}

} // namespace senet
