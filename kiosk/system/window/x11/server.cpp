#include "kiosk/system/window/x11/server.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <X11/extensions/scrnsaver.h>

namespace senet::x11 {
namespace {

/// Opened by `problem` and taken over by the next Server: a server whose last client leaves restarts, and
/// turns away whoever comes meanwhile.
Display* opened = nullptr;

XWindowAttributes attributes(Display* display, Window window) {
    XWindowAttributes result{};
    XGetWindowAttributes(display, window, &result);
    return result;
}

void ask_for_fullscreen(Display* display, Window window, bool wanted) {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = window,
                             .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                             .format = 32}};
    event.xclient.data.l[0] = wanted ? 1 : 0;
    event.xclient.data.l[1] = static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureNotifyMask | SubstructureRedirectMask,
               &event);
}

} // namespace

std::optional<std::string> Server::problem() {
    const char* name = std::getenv("DISPLAY");
    if (!name || !*name)
        return "There is no display to show the exhibit on: DISPLAY is not set.";
    if (!opened)
        opened = XOpenDisplay(name);
    if (!opened)
        return "There is no display to show the exhibit on: no X server lets it in at " + std::string(name) +
               ".";
    int unused = 0;
    if (!XQueryExtension(opened, "GLX", &unused, &unused, &unused))
        return "The display " + std::string(name) + " offers no OpenGL: its X server lacks GLX.";
    return std::nullopt;
}

Server::Server() {
    if (const auto reason = problem())
        throw std::runtime_error(*reason);
    display_ = std::exchange(opened, nullptr);
}

Server::~Server() {
    XCloseDisplay(display_);
}

int Server::descriptor() const {
    return ConnectionNumber(display_);
}

bool Server::has_events() const {
    return XPending(display_) > 0;
}

bool Server::has_window_manager() const {
    return (attributes(display_, DefaultRootWindow(display_)).all_event_masks & SubstructureRedirectMask) !=
           0;
}

void Server::keep_awake(const TroubleHandler& report) const {
    XForceScreenSaver(display_, ScreenSaverReset);
    if (int unused = 0; XScreenSaverQueryExtension(display_, &unused, &unused))
        XScreenSaverSuspend(display_, True);
    else
        report("The X server lacks MIT-SCREEN-SAVER, so the screen may blank: start it with -s 0 -dpms.");
}

void Server::watch(unsigned long window) const {
    XSelectInput(display_, window,
                 ExposureMask | StructureNotifyMask | KeyPressMask | KeyReleaseMask | FocusChangeMask |
                     PointerMotionMask);
    XSync(display_, False);
}

std::vector<PixelRect> Server::read_events(const std::function<void(Event&)>& handle) const {
    std::vector<PixelRect> uncovered;
    while (has_events()) {
        XEvent event;
        XNextEvent(display_, &event);
        if (event.type == Expose)
            uncovered.push_back(
                {event.xexpose.x, event.xexpose.y, event.xexpose.width, event.xexpose.height});
        else
            handle(event);
    }
    return uncovered;
}

PixelSize Server::size_of(unsigned long window) const {
    const XWindowAttributes now = attributes(display_, window);
    return {std::max(now.width, 1), std::max(now.height, 1)};
}

void Server::fill(unsigned long window, PixelRect output) const {
    // A window manager makes a window fullscreen on whichever output it lies on. Bare X ignores the requests.
    ask_for_fullscreen(display_, window, false);
    XMoveResizeWindow(display_, window, output.x, output.y, output.width, output.height);
    ask_for_fullscreen(display_, window, true);
    XSync(display_, False);
}

} // namespace senet::x11
