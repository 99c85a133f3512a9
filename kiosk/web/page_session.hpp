// Runs the exhibit for a page: opens it as a gallery's screen or as a visitor's own, and carries out its
// effects, or leaves them for the page.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/web/double_tap.hpp"
#include "kiosk/web/measurer.hpp"

#include <deque>

namespace senet::web {

class PageSession {
public:
    /// `options` is the page's `Options`, and `screen` its `Screen`.
    PageSession(Exhibit exhibit, const Json& options, const Json& screen);

    App& app() { return app_; }
    void touch(const Contact& contact) { double_taps_.pass(contact, app_); }
    bool busy() const { return app_.busy() || double_taps_.watching(); }
    void resize(const Json& screen);
    void measure_again();
    /// `weekday` is 0 for Monday.
    void advance(double seconds, int weekday, int minute_of_day, bool speaking);
    /// Whether Back has nowhere to go within the exhibit.
    bool is_at_start() const { return app_.attracting() || app_.place() == ScreenId::home; }

    /// The page's `Effect`s since the last call. Questions for the worker wait for `take_question`.
    Json take_effects();
    /// Empty if there is none.
    std::string take_question();

    /// Lays the screen out, and keeps it as `shown`.
    const View& look();
    const View& shown() const { return shown_; }
    float pixel_ratio() const { return pixel_ratio_; }
    /// As a script's answer, in CSS pixels, with the effects since the last call.
    std::string view_json();

private:
    bool is_kiosk_;
    float pixel_ratio_;
    Measurer measurer_;
    App app_;
    DoubleTapGuard double_taps_;
    View shown_;
    double seconds_ = 0;
    std::deque<std::string> questions_;
    std::vector<std::string> heard_;
};

} // namespace senet::web
