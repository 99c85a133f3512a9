#include "kiosk/system/window/x11/devices.hpp"

#include "kiosk/system/window/x11/device_info.hpp"
#include "kiosk/system/window/x11/key_names.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <stdexcept>

#include <X11/XKBlib.h>
#include <X11/extensions/XInput2.h>

namespace senet::x11 {
namespace {

// Xlib has a macro with the name of our input.
constexpr int key_press_event = KeyPress;
#undef KeyPress

using Phase = Contact::Phase;

/// No real device has the number 0.
constexpr std::pair mouse_button{0, 0};

void select(Surface surface, int devices, const std::vector<int>& types) {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const int type : types)
        XISetMask(bits.data(), type);
    XIEventMask mask{.deviceid = devices, .mask_len = bits.size(), .mask = bits.data()};
    XISelectEvents(surface.display, surface.id, &mask, 1);
}

/// The server releases a departing device's contacts before it says that the device has gone.
bool has_gone(Connection* display, int device) {
    const std::vector<DeviceInfo> found = query_devices(display, device);
    return found.empty() || !found.front().enabled;
}

} // namespace

Devices::Devices(Surface surface, const WindowOptions& options, const TroubleHandler& report)
    : display_(surface.display), options_(options) {
    int unused = 0;
    int major = 2;
    int minor = 2;
    if (!XQueryExtension(display_, "XInputExtension", &extension_, &unused, &unused) ||
        XIQueryVersion(display_, &major, &minor) != Success)
        throw std::runtime_error("The X server lacks XInput 2, which the exhibit needs for touch.");

    // Listening to all devices would deliver everything twice: from the device and from its master.
    if (major > 2 || minor >= 2)
        select(surface, XIAllMasterDevices, {XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd});
    else
        report("The X server lacks XInput 2.2, so only one finger works at a time.");
    // Raw events name the device behind the pointer and end the window's sleep, and take nothing from SFML.
    const Surface root{display_, DefaultRootWindow(display_)};
    select(root, XIAllMasterDevices, {XI_RawMotion, XI_RawButtonPress, XI_RawButtonRelease});
    select(root, XIAllDevices, {XI_HierarchyChanged});
    // A held key then repeats its press, with no release in between.
    XkbSetDetectableAutoRepeat(display_, True, nullptr);
}

bool Devices::read(Event& event, const Turning& turning, std::vector<Input>& inputs) {
    if (event.type == key_press_event)
        read_key(static_cast<int>(event.xkey.keycode), inputs);
    else if (event.type == KeyRelease)
        held_keys_.erase(static_cast<int>(event.xkey.keycode));
    else if (event.type == FocusOut)
        held_keys_.clear();
    else if (event.type == MappingNotify)
        XRefreshKeyboardMapping(&event.xmapping);

    XGenericEventCookie& cookie = event.xcookie;
    if (cookie.type != GenericEvent || cookie.extension != extension_ || !XGetEventData(display_, &cookie))
        return false;
    if (cookie.evtype == XI_HierarchyChanged) {
        const auto& change = *static_cast<const XIHierarchyEvent*>(cookie.data);
        for (const XIHierarchyInfo& device : std::span(change.info, change.num_info))
            if (device.flags & (XIDeviceDisabled | XISlaveRemoved | XISlaveDetached)) {
                cancel_contacts_of(device.deviceid, inputs);
                panels_.erase(device.deviceid);
                palms_.erase(device.deviceid);
            }
    } else if (cookie.evtype == XI_RawMotion || cookie.evtype == XI_RawButtonPress) {
        const auto& raw = *static_cast<const XIRawEvent*>(cookie.data);
        const bool from_touch = (raw.flags & XIPointerEmulated) != 0;
        if (!from_touch && cookie.evtype == XI_RawButtonPress)
            mouse_device_ = raw.sourceid;
        // In a window, an absolute pointer is more likely a virtual machine's mouse than a panel.
        if (!from_touch && cookie.evtype == XI_RawMotion)
            mouse_in_use_ = options_.windowed || !is_panel(raw.sourceid);
    } else if (cookie.evtype != XI_RawButtonRelease) {
        const auto& touch = *static_cast<const XIDeviceEvent*>(cookie.data);
        const auto [x, y] = turning.to_picture(std::floor(touch.event_x), std::floor(touch.event_y));
        const Phase phase = cookie.evtype == XI_TouchBegin ? Phase::down
                            : cookie.evtype == XI_TouchEnd ? Phase::up
                                                           : Phase::move;
        read_touch({touch.sourceid, touch.detail}, {phase, 0, x, y}, inputs);
    }
    XFreeEventData(display_, &cookie);
    return cookie.evtype == XI_HierarchyChanged;
}

void Devices::read_key(int keycode, std::vector<Input>& inputs) {
    if (!held_keys_.insert(keycode).second)
        return;
    const std::vector<std::string> names = key_names(display_, keycode);
    // The most particular name that is mapped wins: `Numpad4` over `4`.
    const auto mapped = std::find_if(names.rbegin(), names.rend(), options_.is_mapped_key);
    inputs.emplace_back(KeyPress{mapped != names.rend() ? *mapped : names.front()});
}

void Devices::read_touch(Source finger, Contact contact, std::vector<Input>& inputs) {
    const int device = finger.first;
    if (!palms_.contains(device))
        palms_.emplace(device, options_.palm_reader(device_node(display_, device)));
    PalmWatch& palms = palms_.at(device);
    if (contact.phase == Phase::down) {
        mouse_in_use_ = false;
        if (std::none_of(down_.begin(), down_.end(),
                         [&](const auto& it) { return it.first.first == device; }))
            palms.ignore_present_palms();
    } else if (contact.phase == Phase::up && (palms.ended_as_palm() || has_gone(display_, device))) {
        contact.phase = Phase::cancel;
    }
    follow(finger, contact, inputs);
}

void Devices::read_mouse(Contact contact, std::vector<Input>& inputs) {
    if (contact.phase == Phase::up && mouse_device_ != 0 && has_gone(display_, mouse_device_))
        contact.phase = Phase::cancel;
    follow(mouse_button, contact, inputs);
}

void Devices::follow(Source source, Contact contact, std::vector<Input>& inputs) {
    auto known = down_.find(source);
    if (contact.phase == Phase::down) {
        // It is still down here only if another program grabbed its release.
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

bool Devices::is_panel(int device) {
    if (!panels_.contains(device)) {
        const std::vector<DeviceInfo> found = query_devices(display_, device);
        panels_[device] = !found.empty() && found.front().absolute;
    }
    return panels_[device];
}

} // namespace senet::x11
