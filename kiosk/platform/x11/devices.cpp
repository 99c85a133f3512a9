#include "kiosk/platform/x11/devices.hpp"

#include "kiosk/platform/x11/errors.hpp"
#include "kiosk/platform/x11/key_names.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <stdexcept>

#include <X11/extensions/XInput2.h>
// Xlib takes the name of our input.
#undef KeyPress

namespace senet::x11 {
namespace {

using Phase = Contact::Phase;

void select(Surface surface, int devices, const std::vector<int>& types) {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const int type : types)
        XISetMask(bits.data(), type);
    XIEventMask mask{.deviceid = devices, .mask_len = bits.size(), .mask = bits.data()};
    XISelectEvents(surface.display, surface.id, &mask, 1);
}

} // namespace

Devices::Devices(Surface surface, const Report& report) : display_(surface.display) {
    int unused = 0;
    int major = 2;
    int minor = 2;
    if (!XQueryExtension(display_, "XInputExtension", &extension_, &unused, &unused) ||
        XIQueryVersion(display_, &major, &minor) != Success)
        throw std::runtime_error("The X server lacks XInput 2, which the exhibit needs for touch and keys.");

    std::vector<int> types{XI_KeyPress, XI_ButtonPress, XI_ButtonRelease, XI_Motion};
    if (major > 2 || minor >= 2)
        types.insert(types.end(), {XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd});
    else
        report("The X server lacks XInput 2.2, so only one finger works at a time.");
    // Listening to all devices would deliver everything twice: from the device and from its master.
    select(surface, XIAllMasterDevices, types);
    select({display_, DefaultRootWindow(display_)}, XIAllDevices, {XI_HierarchyChanged});
}

void Devices::read(Event& event, const Turning& turning, std::vector<Input>& inputs) {
    XGenericEventCookie& cookie = event.xcookie;
    if (cookie.type != GenericEvent || cookie.extension != extension_ || !XGetEventData(display_, &cookie))
        return;
    if (cookie.evtype == XI_HierarchyChanged) {
        const auto& change = *static_cast<const XIHierarchyEvent*>(cookie.data);
        for (const XIHierarchyInfo& device : std::span(change.info, change.num_info))
            if (device.flags & (XIDeviceDisabled | XISlaveRemoved | XISlaveDetached))
                cancel_contacts_of(device.deviceid, inputs);
        XFreeEventData(display_, &cookie);
        return;
    }

    const auto& what = *static_cast<const XIDeviceEvent*>(cookie.data);
    const auto [x, y] = turning.to_picture(std::floor(what.event_x), std::floor(what.event_y));
    const Source finger{what.sourceid, what.detail};
    const Source mouse{what.sourceid, 0};
    const bool real_mouse = !(what.flags & XIPointerEmulated);
    switch (cookie.evtype) {
    case XI_KeyPress:
        if (!(what.flags & XIKeyRepeat))
            inputs.emplace_back(KeyPress{key_name(display_, what.detail)});
        break;
    case XI_TouchBegin:
        mouse_in_use_ = false;
        follow(finger, {Phase::down, 0, x, y}, inputs);
        break;
    case XI_TouchUpdate:
        follow(finger, {Phase::move, 0, x, y}, inputs);
        break;
    case XI_TouchEnd:
        follow(finger, {Phase::up, 0, x, y}, inputs);
        break;
    case XI_ButtonPress:
    case XI_ButtonRelease:
        if (real_mouse && what.detail == Button1)
            follow(mouse, {cookie.evtype == XI_ButtonPress ? Phase::down : Phase::up, 0, x, y}, inputs);
        break;
    case XI_Motion:
        if (real_mouse) {
            mouse_in_use_ = true;
            // A program that moves the pointer does so in the name of the master, not of the held mouse.
            for (const auto& [source, contact] : std::map(down_))
                if (source.second == mouse.second)
                    follow(source, {Phase::move, 0, x, y}, inputs);
        }
        break;
    default:
        break;
    }
    XFreeEventData(display_, &cookie);
}

void Devices::follow(Source source, Contact contact, std::vector<Input>& inputs) {
    auto known = down_.find(source);
    if (contact.phase == Phase::down) {
        // Its release went to another program's grab.
        if (known != down_.end())
            inputs.emplace_back(Contact{Phase::cancel, known->second.id, known->second.x, known->second.y});
        last_id_ = last_id_ % std::numeric_limits<int>::max() + 1;
        contact.id = last_id_;
        down_.insert_or_assign(source, contact);
        inputs.emplace_back(contact);
        return;
    }
    if (known == down_.end())
        return;
    contact.id = known->second.id;
    if (contact.phase == Phase::move) {
        // A resting hand sends a stream of changes in pressure alone.
        if (contact.x == known->second.x && contact.y == known->second.y)
            return;
        known->second = contact;
    } else {
        // The server lifts a departing device's fingers before it says that the device has gone.
        if (contact.phase == Phase::up && !is_enabled(source.first))
            contact.phase = Phase::cancel;
        down_.erase(known);
    }
    inputs.emplace_back(contact);
}

void Devices::cancel_contacts_of(int device, std::vector<Input>& inputs) {
    for (const auto& [source, contact] : std::map(down_))
        if (source.first == device)
            follow(source, {Phase::cancel, 0, contact.x, contact.y}, inputs);
}

void Devices::cancel_contacts(std::vector<Input>& inputs) {
    while (!down_.empty())
        cancel_contacts_of(down_.begin()->first.first, inputs);
}

bool Devices::is_enabled(int device) const {
    bool enabled = false;
    granted(display_, [&] {
        int count = 0;
        if (XIDeviceInfo* info = XIQueryDevice(display_, device, &count)) {
            enabled = count > 0 && info->enabled;
            XIFreeDeviceInfo(info);
        }
    });
    return enabled;
}

} // namespace senet::x11
