// Reads what SFML does not report: every finger, every key's name, and which kind of pointer is in use.
#pragma once

#include "kiosk/exhibit/ui/input.hpp"
#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/window/palms.hpp"
#include "kiosk/system/window/turning.hpp"
#include "kiosk/system/window/window_options.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace senet::x11 {

/// It listens to the server's master devices, which outlast any one screen or keypad being unplugged.
class Devices {
public:
    /// Throws std::runtime_error if the server has no XInput 2. `options` must outlive this.
    Devices(Surface surface, const WindowOptions& options, const TroubleHandler& report);

    /// Adds what `event` means, if anything, to `inputs`. Returns true if a device has come or gone.
    bool read(Event& event, const Turning& turning, std::vector<Input>& inputs);
    /// Counts the left mouse button, which SFML reports, as one more contact. Its `id` is filled in here.
    void read_mouse(Contact contact, std::vector<Input>& inputs);
    /// Ends every contact that is down. Nothing more is heard of those fingers.
    void cancel_contacts(std::vector<Input>& inputs);
    /// Whether a mouse has moved since the last touch.
    bool mouse_in_use() const { return mouse_in_use_; }

private:
    /// The device, and the server's number for the touch.
    using Source = std::pair<int, int>;

    void read_key(int keycode, std::vector<Input>& inputs);
    void read_touch(Source finger, Contact contact, std::vector<Input>& inputs);
    void follow(Source source, Contact contact, std::vector<Input>& inputs);
    void cancel_contacts_of(int device, std::vector<Input>& inputs);
    bool is_panel(int device);

    Connection* display_;
    const WindowOptions& options_;
    int extension_ = 0;
    std::map<Source, Contact> down_;
    int last_id_ = 0;
    std::set<int> held_keys_;
    bool mouse_in_use_ = false;
    /// The device whose button was last pressed.
    int mouse_device_ = 0;
    /// By device, until one comes or goes.
    std::map<int, bool> panels_;
    std::map<int, PalmWatch> palms_;
};

} // namespace senet::x11
