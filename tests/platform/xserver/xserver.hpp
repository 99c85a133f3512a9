// A real X server of the test's own, with a touch screen to press and a screen to look at.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/window/x11/xlib.hpp"
#include "tests/platform/xserver/process.hpp"

namespace senet::test {

struct Picture {
    PixelSize size;
    /// 0x00RRGGBB, top row first.
    std::vector<std::uint32_t> pixels;

    bool operator==(const Picture&) const = default;
    std::uint32_t at(int x, int y) const { return pixels.at(y * size.width + x); }
    Pixels view() const { return {pixels.data(), size, size.width}; }
};

/// It runs on a free display with no window manager. Every call throws std::runtime_error if it fails, and
/// returns only once the server has acted on it.
class XServer {
public:
    enum class Kind : std::uint8_t {
        xvfb,
        /// Xorg's dummy screen, with RandR and a ten-finger device named `touch` and an absolute mouse named
        /// `panel`. Its outputs are DUMMY0, which is on, DUMMY1 and so on.
        touch_screen,
    };

    /// `arguments` go to the server, such as `-extension MIT-SHM`.
    explicit XServer(Kind kind, PixelSize size = {1920, 1080},
                     const std::vector<std::string>& arguments = {});
    ~XServer();

    /// Such as `:3`.
    const std::string& display() const { return display_; }
    /// `DISPLAY=:3`, for a Process.
    std::string environment() const { return "DISPLAY=" + display_; }
    int process_id() const { return server_->id(); }

    /// Runs an X program, such as xdotool, xinput, xrandr or xset, and gives its output.
    std::string run(std::vector<std::string> command) const;

    /// `finger` is any number that tells it from the others that are down. Places are pixels of the screen.
    void touch_down(int finger, int x, int y) const;
    void touch_move(int finger, int x, int y) const;
    void touch_up(int finger, int x, int y) const;
    void tap(int x, int y) const;

    /// Moves the absolute mouse there and clicks, as a cheap touch panel does.
    void tap_as_mouse(int x, int y) const;

    /// As when the touch screen is switched off or unplugged, and when it comes back.
    void disable_touch();
    void enable_touch();

    /// Gives an output a mode of that size, and returns the mode's name.
    std::string add_mode(const std::string& output, PixelSize mode) const;
    /// Starts openbox, and waits until it manages the screen.
    void start_window_manager();

    PixelSize size() const;
    Picture screen() const;
    /// Where the topmost window is, if one is showing.
    std::optional<PixelRect> top_window() const;
    /// Asks the topmost window to close, as a window manager does on Alt+F4.
    void ask_to_close() const;
    /// Covers that area with another window, then takes it away.
    void cover_briefly(PixelRect area) const;
    bool pointer_visible() const;
    bool blanked() const;

private:
    Descriptor connect_device(const std::string& name) const;
    void send_touch(int type, int finger, int x, int y) const;
    unsigned long top_window_id() const;

    ScratchFolder folder_;
    std::optional<Process> server_;
    std::string display_;
    /// The driver answers only the first connection made since the device was enabled.
    Descriptor touch_;
    Descriptor panel_;
    std::optional<Process> window_manager_;
    x11::Connection* connection_ = nullptr;
};

} // namespace senet::test
