#include "kiosk/system/window/x11/device_info.hpp"

#include "kiosk/system/window/x11/errors.hpp"

#include <span>

#include <X11/extensions/XInput2.h>

namespace senet::x11 {
namespace {

DeviceInfo describe(const XIDeviceInfo& device) {
    DeviceInfo info{.id = device.deviceid, .name = device.name, .enabled = device.enabled != 0};
    for (const XIAnyClassInfo* part : std::span(device.classes, device.num_classes)) {
        if (part->type == XITouchClass)
            info.touch_screen = reinterpret_cast<const XITouchClassInfo*>(part)->mode == XIDirectTouch;
        const auto* axis = reinterpret_cast<const XIValuatorClassInfo*>(part);
        if (part->type == XIValuatorClass && axis->number == 0)
            info.absolute = axis->mode == XIModeAbsolute;
    }
    return info;
}

} // namespace

std::vector<DeviceInfo> query_devices(Connection* display, int id) {
    std::vector<DeviceInfo> found;
    // A device can be unplugged at any moment, and asking about it is then an error.
    granted(display, [&] {
        int count = 0;
        if (XIDeviceInfo* devices = XIQueryDevice(display, id, &count)) {
            for (const XIDeviceInfo& device : std::span(devices, count))
                if (device.use != XIMasterPointer && device.use != XIMasterKeyboard)
                    found.push_back(describe(device));
            XIFreeDeviceInfo(devices);
        }
    });
    return found;
}

std::string device_property(Connection* display, int id, const char* name) {
    std::string bytes;
    granted(display, [&] {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        if (XIGetProperty(display, id, XInternAtom(display, name, False), 0, 256, False, AnyPropertyType,
                          &type, &bits, &count, &left, &data) == Success &&
            data) {
            bytes.assign(reinterpret_cast<const char*>(data), count * bits / 8);
            XFree(data);
        }
    });
    return bytes;
}

std::string device_node(Connection* display, int id) {
    return device_property(display, id, "Device Node");
}

} // namespace senet::x11
