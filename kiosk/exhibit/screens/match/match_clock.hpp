// A match's time limit, and the two warnings that go with it.
#pragma once

#include "kiosk/exhibit/board/game.hpp"

namespace senet {

class MatchClock {
public:
    explicit MatchClock(double played = 0) : played_(played) {}

    double played() const { return played_; }

    void advance(double seconds, Game& game, const Context& context) {
        played_ += seconds;
        const int limit = game.match().rules().limit_minutes;
        if (limit == 0 || game.match().result() || game.match().time_called())
            return;
        const double left = limit * 60 - played_;
        const int warning = context.exhibit.timings.limit_warning_minutes;
        if (left <= 0) {
            game.call_time();
            game.board().warn({"tell.time-up"}, context);
        } else if (!warned_ && left <= warning * 60 && warning < limit) {
            warned_ = true;
            game.board().warn({"tell.time-short", static_cast<int>(std::ceil(left / 60))}, context);
        }
    }

    /// Nothing while the limit is far off: over a two-minute game, "30 min" would be read as its length.
    std::optional<double> shown_seconds(int limit_minutes, const Format& format) const {
        const bool matters =
            format.minutes * 4 >= limit_minutes || played_ * 4 >= limit_minutes * 60 || warned_;
        return limit_minutes > 0 && matters ? std::optional(limit_minutes * 60 - played_) : std::nullopt;
    }

private:
    double played_;
    bool warned_ = false;
};

} // namespace senet
