#include "kiosk/system/window/x11/touch_mapping.hpp"

#include "kiosk/system/window/x11/device_info.hpp"
#include "kiosk/system/window/x11/errors.hpp"

#include <cstring>

#include <X11/extensions/XInput2.h>

namespace senet::x11 {
namespace {

constexpr const char* property = "Coordinate Transformation Matrix";
constexpr std::array<float, 9> identity{1, 0, 0, 0, 1, 0, 0, 0, 1};

} // namespace

TouchMapping::~TouchMapping() {
    for (const auto& [device, matrix] : std::map(given_))
        set(device, identity);
}

void TouchMapping::map(PixelRect output, PixelSize desktop, bool absolute_mice) {
    const auto across = [&](int length) { return static_cast<float>(length) / desktop.width; };
    const auto down = [&](int length) { return static_cast<float>(length) / desktop.height; };
    for (const DeviceInfo& device : query_devices(display_)) {
        // Under Wayland, the compositor has already placed each touch.
        if (device.name.starts_with("xwayland"))
            continue;
        if (device.touch_screen || (device.absolute && absolute_mice))
            set(device.id,
                {across(output.width), 0, across(output.x), 0, down(output.height), down(output.y), 0, 0, 1});
    }
}

void TouchMapping::set(int device, Matrix wanted) {
    const std::string bytes = device_property(display_, device, property);
    Matrix present{};
    if (bytes.size() != sizeof present)
        return;
    std::memcpy(present.data(), bytes.data(), sizeof present);
    const bool ours = given_.contains(device) && given_[device] == present;
    if (present == wanted || (present != identity && !ours))
        return;
    given_[device] = wanted;
    granted(display_, [&] {
        XIChangeProperty(display_, device, XInternAtom(display_, property, False),
                         XInternAtom(display_, "FLOAT", False), 32, PropModeReplace,
                         reinterpret_cast<unsigned char*>(wanted.data()), wanted.size());
    });
}

} // namespace senet::x11
