// A Window on a real X server, with everything it has reported.
#pragma once

#include "kiosk/system/window/window.hpp"
#include "tests/platform/support.hpp"
#include "tests/platform/xserver/xserver.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace senet::test {

inline constexpr PixelSize screen_size{640, 480};

/// One server for the whole program, as SFML remembers things about the first that it meets.
inline XServer& server() {
    static XServer shared(XServer::Kind::touch_screen, screen_size);
    [[maybe_unused]] static const int chosen = setenv("DISPLAY", shared.display().c_str(), 1);
    return shared;
}

struct TestWindow {
    explicit TestWindow(WindowOptions options = {}) : window(std::move(options), wakeup, troubles.report()) {}
    ~TestWindow() { CHECK(troubles.text() == std::string()); }

    /// Runs the window until `condition` holds.
    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            const WindowEvents events = window.wait({});
            for (const Input& input : events.inputs) {
                if (const auto* contact = std::get_if<Contact>(&input))
                    contacts.push_back(*contact);
                else
                    keys += std::get<KeyPress>(input).name + " ";
            }
            seen.resized |= events.resized;
            seen.exposed |= events.exposed;
            seen.closed |= events.closed;
            return condition();
        });
    }

    /// Gathers everything sent so far: a key pressed now arrives after all of it.
    void catch_up() {
        const std::string marker = "Pause ";
        x.run({"xdotool", "key", "--delay", "0", "Pause"});
        REQUIRE(until([&] { return keys.ends_with(marker); }));
        keys.resize(keys.size() - marker.size());
    }

    XServer& x = server();
    Troubles troubles;
    Wakeup wakeup;
    Window window;
    std::vector<Contact> contacts;
    /// Each name is followed by a space.
    std::string keys;
    WindowEvents seen;
};

} // namespace senet::test
