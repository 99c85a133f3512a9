// The exhibit's own connection to the X server, for the little that SFML lacks. SFML has another.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace senet::x11 {

class Server {
public:
    /// A sentence saying why no window can open, or nothing when one can.
    static std::optional<std::string> problem();

    /// Throws std::runtime_error with that sentence.
    Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    Connection* connection() const { return display_; }
    /// Readable when the server has sent something.
    int descriptor() const;
    bool has_events() const;
    bool has_window_manager() const;
    /// Holds off the screen saver and DPMS until the connection closes, which a crash also does.
    void keep_awake(const TroubleHandler& report) const;

    /// Asks for the window's exposures, keys and pointer movements. SFML still gets its own copies.
    void watch(unsigned long window) const;
    /// Passes on each waiting event, except exposures, whose areas it returns.
    std::vector<PixelRect> read_events(const std::function<void(Event&)>& handle) const;
    PixelSize size_of(unsigned long window) const;
    /// Makes the window fill one output. SFML's own fullscreen style knows only the primary output, crashes
    /// if that is off, and turns the first finger into a mouse.
    void fill(unsigned long window, PixelRect output) const;

private:
    Connection* display_;
};

} // namespace senet::x11
