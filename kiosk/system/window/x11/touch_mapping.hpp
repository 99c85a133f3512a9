// Ties touch screens to one output. Left alone, X spreads each over the whole desktop.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <array>
#include <map>

namespace senet::x11 {

/// It leaves alone any device that a desktop or a technician has mapped or calibrated, and puts the others
/// back when it is destroyed.
class TouchMapping {
public:
    explicit TouchMapping(Connection* display) : display_(display) {}
    TouchMapping(const TouchMapping&) = delete;
    TouchMapping& operator=(const TouchMapping&) = delete;
    ~TouchMapping();

    /// Maps them to `output`, which lies in a desktop of that size. With `absolute_mice`, also the panels
    /// that present themselves as a mouse.
    void map(PixelRect output, PixelSize desktop, bool absolute_mice);

private:
    using Matrix = std::array<float, 9>;

    void set(int device, Matrix wanted);

    Connection* display_;
    /// What this has given each device.
    std::map<int, Matrix> given_;
};

} // namespace senet::x11
