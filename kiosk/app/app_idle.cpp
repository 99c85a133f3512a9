// How long a visit has lasted, and ending one that has been left.
#include "kiosk/app/app.hpp"

namespace senet {
namespace {

/// Speech holds off the idle reset, but not for ever: a synthesiser can hang.
constexpr double longest_speech = 120;

} // namespace

void App::count_session() {
    if (!std::exchange(counted_, true))
        context().count(Measure::sessions);
}

void App::note_activity() {
    if (counted_ && uncounted_seconds_ >= 1) {
        const double whole = std::floor(uncounted_seconds_);
        context().count(Measure::seconds, {}, static_cast<std::int64_t>(whole));
        uncounted_seconds_ -= whole;
    }
    idle_seconds_ = 0;
}

void App::watch_idleness(double seconds) {
    const Timings& timings = exhibit_->timings;
    uncounted_seconds_ += seconds;
    if (warning_) {
        *warning_ += seconds;
    } else {
        idle_seconds_ += seconds;
        constexpr double staff_seconds = 120;
        constexpr double pin_seconds = 30;
        const Screen::Patience patience = top().patience();
        if (patience == Screen::Patience::endless)
            return;
        if (patience == Screen::Patience::staff || patience == Screen::Patience::pin) {
            const bool staff = patience == Screen::Patience::staff;
            if (idle_seconds_ >= (staff ? staff_seconds : pin_seconds) && !environment_.staff.working) {
                (staff || !counted_ ? navigation_.end_visit : navigation_.close_overlay) = true;
                navigate();
            }
            return;
        }
        const bool playing =
            patience == Screen::Patience::playing || screen_->patience() == Screen::Patience::playing;
        const double allowed = playing ? timings.idle_playing : timings.idle;
        if (environment_.speaking && idle_seconds_ < allowed + longest_speech)
            return;
        if (idle_seconds_ < allowed)
            return;
        warning_ = std::min(idle_seconds_ - allowed, seconds);
        context().sound(Sound::warning);
        scene_changed();
    }
    if (*warning_ >= timings.warning)
        end_visit();
}

} // namespace senet
