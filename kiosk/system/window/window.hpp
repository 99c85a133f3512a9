// The exhibit's SFML window: it shows frames and gathers touches, clicks and keys.
#pragma once

#include "kiosk/exhibit/ui/input.hpp"
#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"
#include "kiosk/system/window/window_options.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace senet {

/// A sentence saying why no window can open, or nothing when one can.
std::optional<std::string> display_problem();

struct WindowEvents {
    std::vector<Input> inputs;
    /// `size()` has changed: paint and present a whole frame.
    bool resized = false;
    /// Part of the window was uncovered. The window has already repainted it from the last frame.
    bool exposed = false;
    /// Someone asked to close it, through the window manager or with Ctrl+Q or Alt+F4. Never in kiosk mode.
    bool closed = false;
};

/// One at a time, used by one thread. It holds off screen blanking for as long as it lives.
class Window {
public:
    /// Throws std::runtime_error with a sentence when it cannot open. `wakeup` must outlive the window.
    Window(WindowOptions options, const Wakeup& wakeup, TroubleHandler report);
    ~Window();

    /// The size of the picture as the visitor sees it, that is, after turning.
    PixelSize size() const;

    /// False while a fullscreen window waits for a monitor. It keeps its last size meanwhile.
    bool has_screen() const;

    /// Turns picture and touch together. Contacts that are down are cancelled, and the next `wait` reports
    /// `resized`. Does nothing when the window is already turned so.
    void set_quarter_turns(int quarter_turns);

    /// The window's own frame, with no row padding. Painting into it saves `present` a copy. It is null while
    /// the picture is turned, and lasts until `wait` reports `resized`.
    std::uint32_t* frame_memory();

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
