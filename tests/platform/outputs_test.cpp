// Screens that are off, late, changed or one of two, on bare X and on a desktop. Each test has a server of
// its own, and so runs its window in another process.
#include "kiosk/system/window/window.hpp"
#include "kiosk/system/window/x11/outputs.hpp"
#include "tests/platform/noise.hpp"
#include "tests/platform/support.hpp"

#include <doctest/doctest.h>

#include <iostream>

using namespace senet;
using namespace senet::test;

TEST_CASE("alone: follow the screen" * doctest::skip()) {
    const Wakeup wakeup;
    Window window({.kiosk_mode = started_in_kiosk_mode(), .output = requested_output()}, wakeup,
                  [](const std::string& trouble) { std::cerr << trouble << std::endl; });
    std::cout << (window.has_screen() ? "open" : "waiting") << std::endl;
    for (WindowEvents events{.resized = true}; !events.closed; events = window.wait(long_sleep)) {
        if (events.resized)
            window.present(noise(window.size()).view(), {});
        for (const Input& input : events.inputs)
            if (const auto* contact = std::get_if<Contact>(&input);
                contact && contact->phase == Contact::Phase::up)
                std::cout << "tap " << contact->x << "," << contact->y << std::endl;
            else if (!contact)
                std::cout << "key " << std::get<KeyPress>(input).name << std::endl;
    }
}

namespace {

const std::string kiosk_mode = "SENET_KIOSK=1";

struct Machine {
    void start(std::vector<std::string> environment = {}) {
        environment.push_back(x.environment());
        program.emplace(alone("alone: follow the screen"), environment);
        REQUIRE(eventually([this] { return !program->output().empty() || !program->running(); }));
        REQUIRE_MESSAGE(program->running(), program->errors());
    }

    /// Whether the window comes to fill exactly that part of the desktop.
    bool fills(PixelRect area) const {
        const Picture wanted = noise({area.width, area.height});
        return eventually([&] { return part_of(x.screen(), area) == wanted; });
    }

    bool prints(const std::string& line) const {
        return eventually([&] { return program->output().ends_with(line + "\n"); });
    }

    /// A monitor of 400x300 to the right of the first.
    void add_second_screen(bool primary) const {
        x.run({"xrandr", "--output", "DUMMY1", "--mode", x.add_mode("DUMMY1", {400, 300}), "--pos", "640x0"});
        x.run({"xrandr", "--output", primary ? "DUMMY1" : "DUMMY0", "--primary"});
    }

    /// Touches the middle of the panel, which X takes to be as large as the whole desktop.
    void touch_middle() const { x.tap(x.size().width / 2, x.size().height / 2); }

    std::string touch_properties() const { return x.run({"xinput", "list-props", "touch"}); }

    XServer x{XServer::Kind::touch_screen, {640, 480}};
    std::optional<Process> program;
};

} // namespace

TEST_CASE(
    "the likeliest output is a connected one, then a named one, then an external one, then the primary") {
    const auto best = [](std::vector<x11::Output> outputs, const std::string& wanted = "") {
        x11::sort_by_preference(outputs, wanted);
        return outputs.front().name;
    };
    const x11::Output laptop{
        .name = "eDP-1", .connected = true, .primary = true, .area = PixelRect{0, 0, 9, 9}};
    const x11::Output panel{.name = "HDMI-1", .connected = true};
    CHECK(best({laptop, panel}) == "HDMI-1");
    CHECK(best({laptop, panel}, "eDP-1") == "eDP-1");
    CHECK(best({{.name = "HDMI-1"}, laptop}, "HDMI-1") == "eDP-1");
    CHECK(best({panel, {.name = "DP-1", .connected = true, .primary = true}}) == "DP-1");
}

TEST_CASE("on bare X, a screen that is off at the start or later is switched on at its own mode") {
    Machine machine;
    machine.x.run({"xrandr", "--output", "DUMMY0", "--off"});
    SUBCASE("in kiosk mode") {
        machine.start({kiosk_mode});
    }
    SUBCASE("started by hand") {
        machine.start();
    }
    CHECK(machine.fills({0, 0, 640, 480}));
    machine.x.run({"xrandr", "--output", "DUMMY0", "--off"});
    CHECK(eventually([&] { return machine.x.run({"xrandr"}).find("640x480+0+0") != std::string::npos; }));
    CHECK(machine.fills({0, 0, 640, 480}));
    machine.touch_middle();
    CHECK(machine.prints("tap 320,240"));
    CHECK(machine.program->errors() == "");
}

TEST_CASE("kiosk mode starts at the screen's own mode, and then follows a change made by hand") {
    Machine machine;
    const std::string small = machine.x.add_mode("DUMMY0", {320, 240});
    machine.x.run({"xrandr", "--output", "DUMMY0", "--mode", small});
    machine.start({kiosk_mode});
    CHECK(machine.fills({0, 0, 640, 480}));
    machine.x.run({"xrandr", "--output", "DUMMY0", "--mode", small});
    CHECK(machine.fills({0, 0, 320, 240}));
}

TEST_CASE("kiosk mode moves to a screen that arrives late, and switches the other off") {
    Machine machine;
    machine.start({kiosk_mode, "SENET_OUTPUT=DUMMY1"});
    CHECK(machine.fills({0, 0, 640, 480}));
    CHECK(machine.program->errors().starts_with("No screen is connected to DUMMY1"));
    machine.add_second_screen(false);
    CHECK(eventually(
        [&] { return machine.x.run({"xrandr", "--listactivemonitors"}).starts_with("Monitors: 1"); }));
    const PixelSize size = machine.x.size();
    CHECK(machine.x.run({"xrandr", "--listactivemonitors"}).ends_with("DUMMY1\n"));
    CHECK(machine.fills({0, 0, size.width, size.height}));
}

TEST_CASE("with two outputs the exhibit fills one, maps touch to it, and leaves everything as it was") {
    Machine machine;
    machine.add_second_screen(true);
    SUBCASE("on bare X") {}
    SUBCASE("on a desktop") {
        machine.x.start_window_manager();
    }
    const std::string outputs = machine.x.run({"xrandr"});
    const std::string touch = machine.touch_properties();
    machine.start();
    CHECK(machine.fills({640, 0, 400, 300}));
    machine.touch_middle();
    CHECK(machine.prints("tap 200,150"));
    CHECK(machine.x.run({"xrandr"}) == outputs);

    machine.x.run({"xrandr", "--output", "DUMMY0", "--primary"});
    CHECK(machine.fills({0, 0, 640, 480}));
    machine.touch_middle();
    CHECK(machine.prints("tap 320,240"));

    machine.x.run({"xdotool", "key", "ctrl+q"});
    CHECK(machine.program->wait() == 0);
    CHECK(machine.touch_properties() == touch);
}

TEST_CASE("a touch screen that someone has calibrated keeps its calibration") {
    Machine machine;
    machine.add_second_screen(true);
    machine.x.run({"xinput", "set-prop", "touch", "Coordinate Transformation Matrix", "0.4", "0", "0.6", "0",
                   "0.6", "0", "0", "0", "1"});
    const std::string touch = machine.touch_properties();
    machine.start();
    CHECK(machine.fills({640, 0, 400, 300}));
    CHECK(machine.touch_properties() == touch);
}

TEST_CASE("on a desktop whose screen is off, the window waits and then fills whatever mode comes") {
    Machine machine;
    machine.x.start_window_manager();
    machine.x.run({"xrandr", "--output", "DUMMY0", "--off"});
    machine.start();
    CHECK(machine.program->output() == "waiting\n");
    machine.x.run({"xrandr", "--output", "DUMMY0", "--mode", machine.x.add_mode("DUMMY0", {500, 400})});
    CHECK(machine.fills({0, 0, 500, 400}));
}

TEST_CASE("on a desktop, every finger counts, and the window manager's Alt+F4 closes all but kiosk mode") {
    Machine machine;
    machine.x.start_window_manager();
    bool sealed = true;
    SUBCASE("an ordinary start") {
        sealed = false;
        machine.start();
    }
    SUBCASE("kiosk mode") {
        machine.start({kiosk_mode});
    }
    REQUIRE(machine.fills({0, 0, 640, 480}));
    machine.x.touch_down(1, 10, 20);
    machine.x.tap(30, 40);
    REQUIRE(machine.prints("tap 30,40"));
    machine.x.touch_up(1, 10, 20);
    REQUIRE(machine.prints("tap 10,20"));
    CHECK(machine.program->output() == "open\ntap 30,40\ntap 10,20\n");

    machine.x.run({"xdotool", "key", "alt+F4"});
    if (!sealed) {
        CHECK(machine.program->wait() == 0);
        return;
    }
    machine.x.run({"xdotool", "key", "Pause"});
    CHECK(machine.prints("key Pause"));
    CHECK(machine.program->running());
}

TEST_CASE("a window opens on a desktop that is much wider than it is tall") {
    const XServer x(XServer::Kind::xvfb, {1200, 100});
    Process program(alone("alone: follow the screen"), {x.environment()});
    CHECK(eventually([&] { return x.screen() == noise({1200, 100}); }));
}
