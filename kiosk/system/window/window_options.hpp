// How the exhibit's window is to open and behave.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/system/window/palms.hpp"

#include <functional>
#include <optional>
#include <string>

namespace senet {

inline constexpr int longest_window_side = 16384;

struct WindowOptions {
    std::string title = "Senet";
    /// Without a size, the window fills one output and follows it.
    std::optional<PixelSize> windowed;
    /// The computer does nothing but show the exhibit: the window cannot be closed, and it arranges the
    /// outputs.
    bool kiosk_mode = false;
    /// The output to fill, as xrandr names it, or empty for the likeliest.
    std::string output;
    /// How far the picture is turned clockwise.
    int quarter_turns = 0;
    /// Draws through a texture even with software OpenGL, as is done anyway with a graphics card.
    bool full_redraws = false;
    /// A lower limit than the graphics card's own.
    int longest_texture_side = longest_window_side;
    /// Whether content or settings give a role to the key of that name. Some keys have several names, and
    /// are reported under the one that is mapped.
    std::function<bool(const std::string&)> is_mapped_key = [](const std::string&) { return false; };
    /// Opens the touch screen with that device file.
    std::function<PalmReader(const std::string&)> palm_reader = kernel_palm_reader;
    /// The last chance to save when the X server is lost. The process then prints a sentence and exits with
    /// status 1, running no destructors. It must not use the window.
    std::function<void()> on_display_lost;
};

/// Whether the environment says that `senet-kiosk on` runs this process.
bool started_in_kiosk_mode();
/// The output that SENET_OUTPUT names, or empty.
std::string requested_output();

} // namespace senet
