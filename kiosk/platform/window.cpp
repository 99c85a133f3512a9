#include "kiosk/platform/window.hpp"

#include "kiosk/platform/report_once.hpp"
#include "kiosk/platform/turning.hpp"
#include "kiosk/platform/x11/devices.hpp"
#include "kiosk/platform/x11/errors.hpp"
#include "kiosk/platform/x11/presenter.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Cursor.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

// Last, as Xlib's macros break SFML's headers.
#include <GL/glx.h>
#include <X11/extensions/scrnsaver.h>

namespace senet {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int longest_side = 16384;

/// Held from `display_problem` until the window has its own connection: a server whose last client leaves
/// restarts, and turns away whoever comes meanwhile.
Display* trial_connection = nullptr;

int within_one_turn(int quarter_turns) {
    return (quarter_turns % 4 + 4) % 4;
}

/// SFML makes the window and its OpenGL context. Its event queue knows neither touch nor exposure, so it is
/// never polled, and the events are read from its connection instead.
x11::Surface open(sf::Window& window, const WindowOptions& options) {
    // SFML warns of a vertical sync that nobody asked for.
    sf::err().rdbuf(nullptr);
    const sf::String title = sf::String::fromUtf8(options.title.begin(), options.title.end());
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (const auto& size = options.windowed) {
        window.create(sf::VideoMode(size->width, size->height), title);
        // SFML 2.5 centres it downwards by the screen's width, which can put it half off the screen.
        window.setPosition({std::max(0, (static_cast<int>(desktop.width) - size->width) / 2),
                            std::max(0, (static_cast<int>(desktop.height) - size->height) / 2)});
    } else {
        window.create(desktop, title, sf::Style::Fullscreen);
    }
    XCloseDisplay(std::exchange(trial_connection, nullptr));
    if (!window.isOpen() || !window.setActive() || !glXGetCurrentDisplay())
        throw std::runtime_error("The display offers no OpenGL: install Mesa (libgl1-mesa-dri).");
    return {glXGetCurrentDisplay(), window.getSystemHandle()};
}

/// Holds off the screen saver and DPMS. After a crash, the server lets go by itself.
class KeptAwake {
public:
    KeptAwake(Display* display, const Report& report) : display_(display) {
        int unused = 0;
        XForceScreenSaver(display, ScreenSaverReset);
        possible_ = XScreenSaverQueryExtension(display, &unused, &unused);
        if (possible_)
            XScreenSaverSuspend(display, True);
        else
            report("The X server lacks MIT-SCREEN-SAVER, so the screen may blank: start it with -s 0 -dpms.");
    }

    ~KeptAwake() {
        if (possible_)
            XScreenSaverSuspend(display_, False);
    }

private:
    Display* display_;
    bool possible_ = false;
};

} // namespace

std::optional<std::string> display_problem() {
    const char* name = std::getenv("DISPLAY");
    if (!name || !*name)
        return "There is no display to show the exhibit on: DISPLAY is not set.";
    if (!trial_connection)
        trial_connection = XOpenDisplay(name);
    if (!trial_connection)
        return "There is no display to show the exhibit on: no X server lets it in at " + std::string(name) +
               ".";
    int unused = 0;
    if (!XQueryExtension(trial_connection, "GLX", &unused, &unused, &unused))
        return "The display " + std::string(name) + " offers no OpenGL: its X server lacks GLX.";
    return std::nullopt;
}

struct Window::State {
    State(WindowOptions wanted, const Wakeup& waker, const Report& report)
        : options(std::move(wanted)), wakeup(waker), error_handlers(report, options.on_display_lost),
          surface(open(window, options)), devices(surface, report), kept_awake(surface.display, report) {
        // With no desktop to give it one, X's pointer is a cross.
        if (pointer.loadFromSystem(sf::Cursor::Hand))
            window.setMouseCursor(pointer);
        window.setMouseCursorVisible(false);
        window.setVerticalSyncEnabled(!x11::software_opengl());
        // SFML's fullscreen grab would turn the first finger into a mouse.
        XUngrabPointer(surface.display, CurrentTime);
        XSelectInput(surface.display, surface.id, ExposureMask | StructureNotifyMask);
        // With no window manager, nobody else gives the window the keys.
        x11::granted(surface.display, [this] {
            XSetInputFocus(surface.display, surface.id, RevertToPointerRoot, CurrentTime);
        });

        // A fullscreen window that no manager looks after must follow the screen's size by itself.
        covers_screen = !options.windowed && attributes(surface.id).override_redirect;
        if (covers_screen) {
            XSelectInput(surface.display, root(), StructureNotifyMask);
            cover_screen();
        }
        turning.quarter_turns = within_one_turn(options.quarter_turns);
        follow_size();
        pending = {};
        // Whoever touches the screen from now on is heard.
        XSync(surface.display, False);
    }

    ::Window root() const { return DefaultRootWindow(surface.display); }

    XWindowAttributes attributes(::Window of) const {
        XWindowAttributes result{};
        XGetWindowAttributes(surface.display, of, &result);
        return result;
    }

    void cover_screen() const {
        const XWindowAttributes screen = attributes(root());
        XMoveResizeWindow(surface.display, surface.id, 0, 0, screen.width, screen.height);
    }

    void start_afresh() {
        devices.cancel_contacts(pending.inputs);
        has_frame = false;
        pending.resized = true;
    }

    void follow_size() {
        const XWindowAttributes now = attributes(surface.id);
        const PixelSize size{std::max(now.width, 1), std::max(now.height, 1)};
        if (size == turning.window)
            return;
        turning.window = size;
        // First, so that two frames are never held at once.
        presenter.reset();
        presenter = x11::make_presenter(surface, size, options.full_redraws);
        start_afresh();
    }

    void answer_manager(XEvent& event) {
        const auto is = [this](Atom atom, const char* name) {
            return atom == XInternAtom(surface.display, name, False);
        };
        if (!is(event.xclient.message_type, "WM_PROTOCOLS"))
            return;
        const auto request = static_cast<Atom>(event.xclient.data.l[0]);
        if (is(request, "WM_DELETE_WINDOW") && options.windowed) {
            pending.closed = true;
        } else if (is(request, "_NET_WM_PING")) {
            event.xclient.window = root();
            XSendEvent(surface.display, root(), False, SubstructureNotifyMask | SubstructureRedirectMask,
                       &event);
        }
    }

    void read_events() {
        std::vector<PixelRect> uncovered;
        while (XPending(surface.display) > 0) {
            XEvent event;
            XNextEvent(surface.display, &event);
            if (event.type == Expose)
                uncovered.push_back(
                    {event.xexpose.x, event.xexpose.y, event.xexpose.width, event.xexpose.height});
            else if (event.type == ConfigureNotify && event.xconfigure.window == root() && covers_screen)
                cover_screen();
            else if (event.type == ConfigureNotify)
                follow_size();
            else if (event.type == ClientMessage)
                answer_manager(event);
            else if (event.type == MappingNotify)
                XRefreshKeyboardMapping(&event.xmapping);
            else
                devices.read(event, turning, pending.inputs);
        }
        if (!uncovered.empty() && has_frame) {
            for (PixelRect& area : uncovered)
                area = clipped(area, turning.window);
            presenter->show(uncovered);
            pending.exposed = true;
        }
        if (devices.mouse_in_use() != pointer_shown) {
            pointer_shown = devices.mouse_in_use();
            window.setMouseCursorVisible(pointer_shown);
        }
    }

    WindowOptions options;
    const Wakeup& wakeup;
    x11::ErrorHandlers error_handlers;
    sf::Cursor pointer;
    sf::Window window;
    x11::Surface surface;
    x11::Devices devices;
    KeptAwake kept_awake;
    Turning turning;
    std::unique_ptr<x11::Presenter> presenter;
    bool covers_screen = false;
    bool has_frame = false;
    bool pointer_shown = false;
    WindowEvents pending;
};

Window::Window(WindowOptions options, const Wakeup& wakeup, Report report) {
    const auto usable = [](int side) { return side >= 1 && side <= longest_side; };
    if (options.windowed && !(usable(options.windowed->width) && usable(options.windowed->height)))
        throw std::runtime_error("A window's sides must be from 1 to " + std::to_string(longest_side) +
                                 " pixels.");
    // Without a display, merely constructing an sf::Window aborts.
    if (const auto problem = display_problem())
        throw std::runtime_error(*problem);
    state_ = std::make_unique<State>(std::move(options), wakeup, once(std::move(report)));
}

Window::~Window() = default;

PixelSize Window::size() const {
    return state_->turning.picture();
}

void Window::set_quarter_turns(int quarter_turns) {
    const int turns = within_one_turn(quarter_turns);
    if (std::exchange(state_->turning.quarter_turns, turns) != turns)
        state_->start_afresh();
}

void Window::present(const Pixels& pixels, std::span<const PixelRect> damage) {
    const PixelRect whole{0, 0, pixels.size.width, pixels.size.height};
    if (!state_->has_frame)
        damage = {&whole, 1};
    std::vector<PixelRect> areas;
    for (const PixelRect& changed : damage) {
        const PixelRect area = clipped(clipped(changed, pixels.size), size());
        if (area.width == 0 || area.height == 0)
            continue;
        state_->turning.copy(pixels, area, state_->presenter->frame());
        areas.push_back(state_->turning.to_window(area));
    }
    if (!areas.empty())
        state_->presenter->show(areas);
    state_->has_frame = pixels.size == size();
}

WindowEvents Window::wait(std::chrono::nanoseconds timeout) {
    const auto deadline = Clock::now() + std::min<std::chrono::nanoseconds>(timeout, long_sleep);
    WindowEvents& events = state_->pending;
    Display* display = state_->surface.display;
    for (;;) {
        state_->read_events();
        const bool woken = state_->wakeup.take();
        if (woken || !events.inputs.empty() || events.resized || events.exposed || events.closed ||
            Clock::now() >= deadline)
            return std::exchange(events, {});
        // Events that Xlib has already read would not wake the sleep.
        if (XPending(display) == 0)
            await_readable({ConnectionNumber(display), state_->wakeup.descriptor()}, deadline - Clock::now());
    }
}

std::string Window::method() const {
    return state_->presenter->method();
}

} // namespace senet
