// What the X server knows about its pointing devices.
#pragma once

#include "kiosk/system/window/x11/xlib.hpp"

#include <string>
#include <vector>

namespace senet::x11 {

struct DeviceInfo {
    int id = 0;
    std::string name;
    bool enabled = false;
    /// It reports places on the screen, not movements. All touch screens do.
    bool absolute = false;
    bool touch_screen = false;
};

inline constexpr int all_devices = 0;

/// The physical devices with that id: one, or none if it has gone.
std::vector<DeviceInfo> query_devices(Connection* display, int id = all_devices);

/// Such as /dev/input/event5, or empty if the device's driver does not say.
std::string device_node(Connection* display, int id);

/// The bytes of a device's property, or none if it has no such property.
std::string device_property(Connection* display, int id, const char* name);

} // namespace senet::x11
