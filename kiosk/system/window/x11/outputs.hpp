// Chooses the monitor that the exhibit shows on, and switches it on where nothing else would.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace senet::x11 {

/// A socket for a monitor, as RandR describes it.
struct Output {
    struct Mode {
        unsigned long id = 0;
        PixelSize size;
    };

    std::string name;
    bool connected = false;
    bool primary = false;
    /// Its place in the desktop, if it is switched on.
    std::optional<PixelRect> area;
    unsigned long id = 0;
    /// The monitor's preferred mode comes first.
    std::vector<Mode> modes;
    /// The mode in use, and how the picture is turned, as RandR numbers them.
    unsigned long mode = 0;
    unsigned short rotation = 1;
    /// The controller that drives it, or one that could.
    unsigned long controller = 0;
};

/// Best first: connected, then called `wanted`, then not a laptop's own screen, then primary, then on.
void sort_by_preference(std::vector<Output>& outputs, const std::string& wanted);

class Outputs {
public:
    using Clock = std::chrono::steady_clock;

    /// How much of the arrangement of monitors is the exhibit's to change.
    enum class Control : std::uint8_t {
        /// A desktop looks after them.
        none,
        /// It switches one on if none is, as bare X never does.
        when_dark,
        /// It also keeps the best one at its preferred mode, and the others off.
        full,
    };

    /// `wanted` is an output's name, or empty.
    Outputs(Connection* display, std::string wanted, TroubleHandler report);

    /// Whether the event tells of a change in the monitors.
    bool concerns(Event& event) const;
    /// The part of the desktop to fill, or nothing while no monitor is on.
    std::optional<PixelRect> choose(Control control);
    /// When to call `choose` again with no event, since not every socket announces a new monitor.
    Clock::time_point next_look() const { return next_look_; }
    PixelSize desktop() const;

private:
    std::vector<Output> list(bool probe) const;
    bool switch_on_alone(const Output& output, const Output::Mode& mode) const;
    void arrange(const std::vector<Output>& outputs);

    Connection* display_;
    std::string wanted_;
    TroubleHandler report_;
    /// The number of RandR's first event, if the server has RandR 1.3.
    std::optional<int> first_event_;
    /// The best output and its preferred mode, when they were last arranged.
    std::pair<unsigned long, unsigned long> arranged_for_;
    Clock::time_point next_look_ = Clock::time_point::max();
    Clock::time_point next_attempt_;
};

} // namespace senet::x11
