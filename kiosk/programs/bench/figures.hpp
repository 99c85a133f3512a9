// The measurements behind `senet bench`. docs/speed.md gives each one's method and target.
#pragma once

#include "kiosk/session/storage.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <string_view>
#include <vector>

namespace senet {

/// Takes a figure's name, value and unit as soon as it is known.
using FigureSink = std::function<void(std::string_view, double, std::string_view)>;

/// Random play, the pharaoh's decisions and loading the content. It needs no display.
void measure_engine(const Flags& flags, const FigureSink& report);

/// Opens the exhibit fullscreen and visits it for about a minute.
void measure_window(const Flags& flags, const FigureSink& report);

/// Lengths of time, in milliseconds.
class Times {
public:
    void add(std::chrono::steady_clock::duration time) {
        const double milliseconds = std::chrono::duration<double, std::milli>(time).count();
        sorted_.insert(std::upper_bound(sorted_.begin(), sorted_.end(), milliseconds), milliseconds);
    }

    /// By nearest rank. There must be at least one.
    double percentile(std::size_t percent) const { return sorted_.at((size() * percent + 99) / 100 - 1); }
    std::size_t size() const { return sorted_.size(); }

private:
    std::vector<double> sorted_;
};

} // namespace senet
