// The exhibit's X window: it shows frames and gathers touches, clicks and keys.
#pragma once

#include "kiosk/platform/report.hpp"
#include "kiosk/platform/wakeup.hpp"
#include "kiosk/ui/input.hpp"
#include "kiosk/ui/pixels.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace senet {

/// A sentence saying why no window can open, or nothing when one can.
std::optional<std::string> display_problem();

struct WindowOptions {
    std::string title = "Senet";
    /// Without a size, the window fills the screen and follows its resolution.
    std::optional<PixelSize> windowed;
    /// How far the picture is turned clockwise.
    int quarter_turns = 0;
    /// Draws every frame whole through OpenGL, as is done anyway with a graphics card.
    bool full_redraws = false;
    /// The last chance to save when the X server is lost. The process then prints a sentence and exits with
    /// status 1, running no destructors. It must not use the window.
    std::function<void()> on_display_lost;
};

struct WindowEvents {
    std::vector<Input> inputs;
    /// `size()` has changed: paint and present a whole frame.
    bool resized = false;
    /// Part of the window was uncovered. The window has already repainted it from the last frame.
    bool exposed = false;
    /// The window manager asked to close it. Never in fullscreen.
    bool closed = false;
};

/// One at a time, used by one thread. It holds off screen blanking for as long as it lives.
class Window {
public:
    /// Throws std::runtime_error with a sentence when it cannot open. `wakeup` must outlive the window.
    Window(WindowOptions options, const Wakeup& wakeup, Report report);
    ~Window();

    /// The size of the picture as the visitor sees it, that is, after turning.
    PixelSize size() const;

    /// Turns picture and touch together. Contacts that are down are cancelled, and the next `wait` reports
    /// `resized`. Does nothing when the window is already turned so.
    void set_quarter_turns(int quarter_turns);

    /// Shows `pixels`, which differ from the last frame only inside `damage`. They are copied, and need not
    /// outlive the call. The first frame after opening, resizing or turning is taken whole.
    void present(const Pixels& pixels, std::span<const PixelRect> damage);

    /// Sleeps until something happens, the wakeup is woken or `timeout` passes. Zero only looks.
    WindowEvents wait(std::chrono::nanoseconds timeout);

    /// How frames reach the screen, in words for the log and the benchmark.
    std::string method() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
