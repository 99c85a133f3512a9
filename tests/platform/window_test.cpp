// What the window puts on a real X server's screen, and how it sleeps and ends.
#include "kiosk/system/processes/signals.hpp"
#include "tests/platform/noise.hpp"
#include "tests/platform/test_window.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <random>
#include <thread>

using namespace senet;
using namespace senet::test;

namespace {

Picture turned_clockwise(const Picture& picture) {
    Picture turned{{picture.size.height, picture.size.width}};
    for (int x = 0; x < picture.size.width; ++x)
        for (int y = picture.size.height - 1; y >= 0; --y)
            turned.pixels.push_back(picture.at(x, y));
    return turned;
}

bool shows(TestWindow& tested, const Picture& picture) {
    return tested.until(
        [&] { return part_of(tested.x.screen(), tested.x.top_window().value_or(PixelRect{})) == picture; });
}

} // namespace

TEST_CASE("partial and full redraws give the same pixels, at every turn") {
    for (const bool full : {false, true}) {
        TestWindow tested({.windowed = PixelSize{203, 131}, .full_redraws = full});
        CHECK(tested.window.method().starts_with(full ? "whole frames" : "changed areas"));
        std::mt19937 random(3);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        for (int turns = 0; turns < 4; ++turns) {
            INFO("full ", full, ", turns ", turns);
            tested.window.set_quarter_turns(turns);
            REQUIRE(tested.window.size() == (turns % 2 == 0 ? PixelSize{203, 131} : PixelSize{131, 203}));
            Picture picture = noise(tested.window.size());
            tested.window.present(picture.view(), {});
            for (int frame = 0; frame < 10; ++frame) {
                // Some are empty, some overlap, and some reach or lie outside the picture.
                std::array<PixelRect, 3> damage;
                for (PixelRect& area : damage) {
                    area = {below(240) - 30, below(240) - 30, below(90), below(90)};
                    scribble(picture, area, random);
                }
                tested.window.present(picture.view(), damage);
            }
            for (int turn = 0; turn < turns; ++turn)
                picture = turned_clockwise(picture);
            CHECK(shows(tested, picture));
        }
    }
}

TEST_CASE("a frame larger than the largest texture is drawn from several") {
    TestWindow tested({.windowed = PixelSize{203, 131}, .full_redraws = true, .longest_texture_side = 64});
    Picture picture = noise({203, 131});
    tested.window.present(picture.view(), {});
    CHECK(shows(tested, picture));
    std::mt19937 random(5);
    const PixelRect across_the_joins{50, 60, 100, 70};
    scribble(picture, across_the_joins, random);
    tested.window.present(picture.view(), {&across_the_joins, 1});
    CHECK(shows(tested, picture));
}

TEST_CASE("a frame can be painted straight into the window's memory, unless the picture is turned") {
    for (const bool full : {false, true}) {
        TestWindow tested({.windowed = PixelSize{203, 131}, .full_redraws = full});
        const Picture picture = noise({203, 131});
        std::copy(picture.pixels.begin(), picture.pixels.end(), tested.window.frame_memory());
        tested.window.present({tested.window.frame_memory(), picture.size, picture.size.width}, {});
        CHECK(shows(tested, picture));
        tested.window.set_quarter_turns(2);
        CHECK(tested.window.frame_memory() == nullptr);
    }
}

TEST_CASE("only the damage is read, from rows that may be padded") {
    TestWindow tested({.windowed = PixelSize{2, 2}});
    const std::array<std::uint32_t, 6> first{0xff000001, 2, 99, 3, 4, 99};
    const std::array<std::uint32_t, 6> second{5, 6, 99, 7, 8, 99};
    tested.window.present({first.data(), {2, 2}, 3}, {});
    tested.window.present({second.data(), {2, 2}, 3}, std::array{PixelRect{1, 1, 1, 1}});
    CHECK(shows(tested, {{2, 2}, {1, 2, 3, 8}}));
}

TEST_CASE("an uncovered window repaints itself") {
    for (const bool full : {false, true}) {
        TestWindow tested({.full_redraws = full});
        const Picture picture = noise(screen_size);
        tested.window.present(picture.view(), {});
        tested.catch_up();
        tested.seen = {};
        tested.x.cover_briefly({50, 60, 200, 100});
        REQUIRE((tested.x.screen() != picture));
        CHECK(shows(tested, picture));
        CHECK(tested.seen.exposed);
    }
}

TEST_CASE("a resized window is followed") {
    for (const bool full : {false, true}) {
        TestWindow tested({.windowed = PixelSize{100, 80}, .full_redraws = full});
        tested.window.present(noise({100, 80}).view(), {});
        tested.x.run({"xdotool", "getwindowfocus", "-f", "windowsize", "220", "150"});
        REQUIRE(tested.until([&] { return tested.seen.resized; }));
        REQUIRE(tested.window.size() == PixelSize{220, 150});
        // A frame painted for the old size does no harm.
        tested.window.present(noise({100, 300}).view(), {});
        const Picture picture = noise({220, 150});
        tested.window.present(picture.view(), {});
        CHECK(shows(tested, picture));
    }
}

TEST_CASE("a fullscreen window follows the resolution, and so does touch") {
    TestWindow tested;
    const std::array<std::pair<std::string, PixelSize>, 2> modes{
        {{tested.x.add_mode("DUMMY0", {320, 240}), {320, 240}}, {"wanted", screen_size}}};
    for (const auto& [mode, size] : modes) {
        tested.seen = {};
        tested.x.run({"xrandr", "--output", "DUMMY0", "--mode", mode});
        REQUIRE(tested.until([&] { return tested.seen.resized; }));
        REQUIRE(tested.window.size() == size);
        const Picture picture = noise(size);
        tested.window.present(picture.view(), {});
        CHECK(shows(tested, picture));
        tested.x.tap(size.width - 2, size.height - 2);
        tested.catch_up();
        REQUIRE_FALSE(tested.contacts.empty());
        CHECK(static_cast<int>(tested.contacts.back().x) == size.width - 2);
    }
}

TEST_CASE("the screen does not blank while the window is open") {
    {
        TestWindow tested;
        tested.catch_up();
        tested.x.run({"xset", "s", "1"});
        // Only time passing can show that something does not happen. A slow machine only waits longer.
        std::this_thread::sleep_for(std::chrono::milliseconds{1300});
        CHECK_FALSE(tested.x.blanked());
    }
    CHECK(eventually([] { return server().blanked(); }));
    TestWindow tested;
    CHECK_FALSE(tested.x.blanked());
    tested.x.run({"xset", "s", "default"});
}

TEST_CASE("a long wait ends for a touch, another thread or a signal") {
    TestWindow tested;
    const StopSignals signals(tested.wakeup);
    tested.catch_up();
    const auto wait_through = [&](const std::function<void()>& action) {
        const std::jthread other(action);
        return tested.window.wait(std::chrono::nanoseconds::max());
    };
    CHECK(wait_through([&] { tested.wakeup.wake(); }).inputs.empty());
    CHECK_FALSE(signals.stop_requested());
    wait_through([] { std::raise(SIGTERM); });
    CHECK(signals.stop_requested());
    CHECK(wait_through([&] { tested.x.touch_down(1, 5, 5); }).inputs.size() == 1);
    tested.x.touch_up(1, 5, 5);
}

TEST_CASE("an impossible window size is refused") {
    CHECK_THROWS_WITH(Window({.windowed = PixelSize{0, 100}}, Wakeup(), nullptr),
                      "A window's sides must be from 1 to 16384 pixels.");
}

TEST_CASE("alone: show noise for ever" * doctest::skip()) {
    if (const auto problem = display_problem()) {
        std::puts(problem->c_str());
        CHECK_THROWS_WITH(Window({}, Wakeup(), nullptr), problem->c_str());
        return;
    }
    const Wakeup wakeup;
    Window window({.on_display_lost = [] { std::puts("saved"); }}, wakeup, nullptr);
    std::puts(window.method().c_str());
    window.present(noise(window.size()).view(), {});
    for (;;)
        window.wait(long_sleep);
}

TEST_CASE("with no display there is a sentence, and no abort") {
    Process program(alone("alone: show noise for ever"), {"DISPLAY="});
    CHECK(program.wait() == 0);
    CHECK(program.output() == "There is no display to show the exhibit on: DISPLAY is not set.\n");
}

TEST_CASE("a server without OpenGL gets a sentence, and no abort") {
    const XServer x(XServer::Kind::xvfb, {64, 48}, {"-extension", "GLX"});
    Process program(alone("alone: show noise for ever"), {x.environment()});
    CHECK(program.wait() == 0);
    CHECK(program.output() == "The display " + x.display() + " offers no OpenGL: its X server lacks GLX.\n");
}

TEST_CASE("a server without shared memory works, and losing it ends the program with a sentence") {
    std::optional<XServer> x(std::in_place, XServer::Kind::xvfb, PixelSize{64, 48},
                             std::vector<std::string>{"-extension", "MIT-SHM"});
    Process program(alone("alone: show noise for ever"), {x->environment()});
    REQUIRE(eventually([&] { return x->screen() == noise({64, 48}); }));
    x.reset();
    CHECK(program.wait() == 1);
    CHECK(program.output() == "changed areas as X images\nsaved\n");
    CHECK(program.errors() == "The connection to the display was lost.\n");
}
