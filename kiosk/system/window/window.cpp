#include "kiosk/system/window/window.hpp"

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/window/texture_presenter.hpp"
#include "kiosk/system/window/turning.hpp"
#include "kiosk/system/window/x11/devices.hpp"
#include "kiosk/system/window/x11/errors.hpp"
#include "kiosk/system/window/x11/image_presenter.hpp"
#include "kiosk/system/window/x11/outputs.hpp"
#include "kiosk/system/window/x11/server.hpp"
#include "kiosk/system/window/x11/touch_mapping.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Cursor.hpp>
#include <SFML/Window/Event.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace senet {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr PixelSize size_without_screen{1280, 720};

int within_one_turn(int quarter_turns) {
    return (quarter_turns % 4 + 4) % 4;
}

bool asks_to_quit(const sf::Event::KeyEvent& key) {
    return (key.control && key.code == sf::Keyboard::Q) || (key.alt && key.code == sf::Keyboard::F4);
}

} // namespace

std::optional<std::string> display_problem() {
    return x11::Server::problem();
}

struct Window::State {
    State(WindowOptions wanted, const Wakeup& waker, const TroubleHandler& report)
        : options(std::move(wanted)), wakeup(waker), error_handlers(report, options.on_display_lost),
          outputs(server.connection(), options.output, report), touch_mapping(server.connection()),
          output(options.windowed ? std::nullopt : outputs.choose(control())), surface(open()),
          devices(surface, options, report) {
        server.keep_awake(report);
        // With no desktop to give it one, X's pointer is a cross.
        if (pointer.loadFromSystem(sf::Cursor::Hand))
            window.setMouseCursor(pointer);
        window.setMouseCursorVisible(false);
        window.setVerticalSyncEnabled(!software_opengl());
        server.watch(surface.id);
        if (output)
            server.fill(surface.id, *output);
        map_touch();
        turning.quarter_turns = within_one_turn(options.quarter_turns);
        resize(first_size());
        pending = {};
    }

    PixelSize first_size() const {
        return options.windowed.value_or(output ? PixelSize{output->width, output->height}
                                                : size_without_screen);
    }

    x11::Surface open() {
        // SFML warns of a vertical sync that nobody asked for.
        sf::err().rdbuf(nullptr);
        const PixelSize size = first_size();
        const PixelSize desktop = outputs.desktop();
        // SFML 2.5 centres a window downwards by the desktop's width, and waits for ever if none of it shows.
        // So it opens tall enough to reach the top half, and is then put right.
        window.create(sf::VideoMode(size.width, std::max(size.height, desktop.width - desktop.height), 24),
                      sf::String::fromUtf8(options.title.begin(), options.title.end()));
        if (!window.isOpen() || !window.setActive())
            throw std::runtime_error("The display offers no OpenGL: install Mesa (libgl1-mesa-dri).");
        window.setSize(sf::Vector2u(size.width, size.height));
        window.setPosition(
            {std::max(0, (desktop.width - size.width) / 2), std::max(0, (desktop.height - size.height) / 2)});
        // It waits for an answer, so the requests above come before any on the other connection.
        window.hasFocus();
        return {server.connection(), window.getSystemHandle()};
    }

    x11::Outputs::Control control() const {
        using Control = x11::Outputs::Control;
        return options.kiosk_mode            ? Control::full
               : server.has_window_manager() ? Control::none
                                             : Control::when_dark;
    }

    void map_touch() {
        // On a desktop, an absolute mouse may be a pen or a virtual machine's, and needs every output.
        if (output)
            touch_mapping.map(*output, outputs.desktop(), !server.has_window_manager());
    }

    void follow_outputs() {
        const std::optional<PixelRect> before = std::exchange(output, outputs.choose(control()));
        if (output && output != before) {
            server.fill(surface.id, *output);
            resize(server.size_of(surface.id));
        }
        map_touch();
    }

    void restart_picture() {
        devices.cancel_contacts(pending.inputs);
        has_frame = false;
        pending.resized = true;
    }

    void resize(PixelSize size) {
        if (size == turning.window)
            return;
        turning.window = size;
        // First, so that two frames are never held at once.
        presenter.reset();
        if (!options.full_redraws && software_opengl())
            presenter = x11::make_image_presenter(surface, size);
        if (!presenter)
            presenter = make_texture_presenter(window, size, options.longest_texture_side);
        restart_picture();
    }

    void repaint(std::vector<PixelRect> areas) {
        if (areas.empty() || !has_frame)
            return;
        for (PixelRect& area : areas)
            area = clipped(area, turning.window);
        presenter->show(areas);
        pending.exposed = true;
    }

    void read_mouse(Contact::Phase phase, int window_x, int window_y) {
        const auto [x, y] = turning.to_picture(window_x, window_y);
        devices.read_mouse({phase, 0, x, y}, pending.inputs);
    }

    void handle(const sf::Event& event) {
        switch (event.type) {
        case sf::Event::Closed:
        case sf::Event::KeyPressed:
            if (!options.kiosk_mode && (event.type == sf::Event::Closed || asks_to_quit(event.key)))
                pending.closed = true;
            break;
        case sf::Event::Resized:
            // The event's own size may be out of date already.
            resize(server.size_of(surface.id));
            repaint({{0, 0, turning.window.width, turning.window.height}});
            break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            if (event.mouseButton.button == sf::Mouse::Left)
                read_mouse(event.type == sf::Event::MouseButtonPressed ? Contact::Phase::down
                                                                       : Contact::Phase::up,
                           event.mouseButton.x, event.mouseButton.y);
            break;
        case sf::Event::MouseMoved:
            read_mouse(Contact::Phase::move, event.mouseMove.x, event.mouseMove.y);
            break;
        default:
            break;
        }
    }

    void read_events() {
        bool outputs_changed = Clock::now() >= outputs.next_look();
        bool devices_changed = false;
        repaint(server.read_events([&](x11::Event& event) {
            last_event = Clock::now();
            outputs_changed |= outputs.concerns(event);
            devices_changed |= devices.read(event, turning, pending.inputs);
        }));
        if (outputs_changed && !options.windowed)
            follow_outputs();
        else if (devices_changed)
            map_touch();

        for (sf::Event event{}; window.pollEvent(event);)
            handle(event);
        if (devices.mouse_in_use() != pointer_shown) {
            pointer_shown = devices.mouse_in_use();
            window.setMouseCursorVisible(pointer_shown);
        }
    }

    /// SFML cannot sleep until an event comes, so the sleep is on the other connection, which hears of every
    /// input too. SFML's copy may arrive a moment later, so sleeps start short after an event and then grow.
    Clock::duration longest_sleep() const {
        return std::clamp<Clock::duration>(Clock::now() - last_event, 1ms, 200ms);
    }

    WindowOptions options;
    const Wakeup& wakeup;
    x11::ErrorHandlers error_handlers;
    /// Before any SFML object, which would abort if there were no display.
    x11::Server server;
    x11::Outputs outputs;
    x11::TouchMapping touch_mapping;
    /// What a fullscreen window fills, while a monitor is on.
    std::optional<PixelRect> output;
    sf::Cursor pointer;
    sf::RenderWindow window;
    x11::Surface surface;
    x11::Devices devices;
    Turning turning;
    std::unique_ptr<Presenter> presenter;
    bool has_frame = false;
    bool pointer_shown = false;
    Clock::time_point last_event = Clock::now();
    WindowEvents pending;
};

Window::Window(WindowOptions options, const Wakeup& wakeup, TroubleHandler report) {
    const auto usable = [](int side) { return side >= 1 && side <= longest_window_side; };
    if (options.windowed && !(usable(options.windowed->width) && usable(options.windowed->height)))
        throw std::runtime_error("A window's sides must be from 1 to " + std::to_string(longest_window_side) +
                                 " pixels.");
    state_ = std::make_unique<State>(std::move(options), wakeup, once(std::move(report)));
}

Window::~Window() = default;

PixelSize Window::size() const {
    return state_->turning.picture();
}

bool Window::has_screen() const {
    return state_->options.windowed || state_->output;
}

void Window::set_quarter_turns(int quarter_turns) {
    const int turns = within_one_turn(quarter_turns);
    if (std::exchange(state_->turning.quarter_turns, turns) != turns)
        state_->restart_picture();
}

std::uint32_t* Window::frame_memory() {
    return state_->turning.quarter_turns == 0 ? state_->presenter->frame() : nullptr;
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
        if (pixels.data != state_->presenter->frame())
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
    for (;;) {
        state_->read_events();
        const bool woken = state_->wakeup.take();
        if (woken || !events.inputs.empty() || events.resized || events.exposed || events.closed ||
            Clock::now() >= deadline)
            return std::exchange(events, {});
        // Events that Xlib has already read would not end the sleep.
        if (!state_->server.has_events())
            await_readable({state_->server.descriptor(), state_->wakeup.descriptor()},
                           std::min(deadline - Clock::now(), state_->longest_sleep()));
    }
}

std::string Window::method() const {
    return state_->presenter->method();
}

} // namespace senet
