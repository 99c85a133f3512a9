// Reads fingers, the mouse and keys through XInput 2.
#pragma once

#include "kiosk/platform/report.hpp"
#include "kiosk/platform/turning.hpp"
#include "kiosk/platform/x11/xlib.hpp"
#include "kiosk/ui/input.hpp"

#include <map>
#include <vector>

namespace senet::x11 {

/// It listens to the server's master devices, which outlast any one screen or keypad being unplugged.
class Devices {
public:
    /// Throws std::runtime_error if the server has no XInput 2.
    Devices(Surface surface, const Report& report);

    /// Adds what `event` means, if anything, to `inputs`.
    void read(Event& event, const Turning& turning, std::vector<Input>& inputs);
    /// Ends every contact that is down. Nothing more is heard of those fingers.
    void cancel_contacts(std::vector<Input>& inputs);
    /// Whether a mouse has moved since the last touch.
    bool mouse_in_use() const { return mouse_in_use_; }

private:
    /// The device, and the server's number for the touch (0 for a mouse button).
    using Source = std::pair<int, int>;

    void follow(Source source, Contact contact, std::vector<Input>& inputs);
    void cancel_contacts_of(int device, std::vector<Input>& inputs);
    bool is_enabled(int device) const;

    Connection* display_;
    int extension_ = 0;
    std::map<Source, Contact> down_;
    int last_id_ = 0;
    bool mouse_in_use_ = false;
};

} // namespace senet::x11
