// What the window puts on a real X server's screen, and how it sleeps and ends.
#include "kiosk/platform/signals.hpp"
#include "tests/platform/gallery.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <random>
#include <thread>

using namespace senet;
using namespace senet::test;

namespace {

void scribble(Picture& picture, PixelRect area, std::mt19937& random) {
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, picture.size.height); ++y)
        for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, picture.size.width); ++x)
            picture.pixels[y * picture.size.width + x] = random() & 0xffffff;
}

Picture noise(PixelSize size) {
    Picture picture{size, std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    std::mt19937 random(size.width);
    scribble(picture, {0, 0, size.width, size.height}, random);
    return picture;
}

Picture turned_clockwise(const Picture& picture) {
    Picture turned{{picture.size.height, picture.size.width}};
    for (int x = 0; x < picture.size.width; ++x)
        for (int y = picture.size.height - 1; y >= 0; --y)
            turned.pixels.push_back(picture.at(x, y));
    return turned;
}

Picture in_window(const XServer& x) {
    const PixelRect window = x.top_window().value_or(PixelRect{});
    const Picture screen = x.screen();
    Picture picture{{window.width, window.height}};
    for (int y = 0; y < window.height; ++y) {
        const auto row = screen.pixels.begin() + (window.y + y) * screen.size.width + window.x;
        picture.pixels.insert(picture.pixels.end(), row, row + window.width);
    }
    return picture;
}

bool shows(Gallery& gallery, const Picture& picture) {
    return gallery.until([&] { return in_window(gallery.x) == picture; });
}

} // namespace

TEST_CASE("partial and full redraws give the same pixels, at every turn") {
    for (const bool full : {false, true}) {
        Gallery gallery({.windowed = PixelSize{203, 131}, .full_redraws = full});
        CHECK(gallery.window.method().starts_with(full ? "whole frames" : "changed areas"));
        std::mt19937 random(3);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        for (int turns = 0; turns < 4; ++turns) {
            INFO("full ", full, ", turns ", turns);
            gallery.window.set_quarter_turns(turns);
            REQUIRE(gallery.window.size() == (turns % 2 == 0 ? PixelSize{203, 131} : PixelSize{131, 203}));
            Picture picture = noise(gallery.window.size());
            gallery.window.present(picture.view(), {});
            for (int frame = 0; frame < 10; ++frame) {
                // Some are empty, some overlap, and some reach or lie outside the picture.
                std::array<PixelRect, 3> damage;
                for (PixelRect& area : damage) {
                    area = {below(240) - 30, below(240) - 30, below(90), below(90)};
                    scribble(picture, area, random);
                }
                gallery.window.present(picture.view(), damage);
            }
            for (int turn = 0; turn < turns; ++turn)
                picture = turned_clockwise(picture);
            CHECK(shows(gallery, picture));
        }
    }
}

TEST_CASE("only the damage is read, from rows that may be padded") {
    Gallery gallery({.windowed = PixelSize{2, 2}});
    const std::array<std::uint32_t, 6> first{0xff000001, 2, 99, 3, 4, 99};
    const std::array<std::uint32_t, 6> second{5, 6, 99, 7, 8, 99};
    gallery.window.present({first.data(), {2, 2}, 3}, {});
    gallery.window.present({second.data(), {2, 2}, 3}, std::array{PixelRect{1, 1, 1, 1}});
    CHECK(shows(gallery, {{2, 2}, {1, 2, 3, 8}}));
}

TEST_CASE("an uncovered window repaints itself") {
    for (const bool full : {false, true}) {
        Gallery gallery({.full_redraws = full});
        const Picture picture = noise(screen_size);
        gallery.window.present(picture.view(), {});
        gallery.catch_up();
        gallery.seen = {};
        gallery.x.cover_briefly({50, 60, 200, 100});
        REQUIRE((gallery.x.screen() != picture));
        CHECK(shows(gallery, picture));
        CHECK(gallery.seen.exposed);
    }
}

TEST_CASE("a resized window is followed") {
    for (const bool full : {false, true}) {
        Gallery gallery({.windowed = PixelSize{100, 80}, .full_redraws = full});
        gallery.window.present(noise({100, 80}).view(), {});
        gallery.x.run({"xdotool", "getwindowfocus", "-f", "windowsize", "220", "150"});
        REQUIRE(gallery.until([&] { return gallery.seen.resized; }));
        REQUIRE(gallery.window.size() == PixelSize{220, 150});
        // A frame painted for the old size does no harm.
        gallery.window.present(noise({100, 300}).view(), {});
        const Picture picture = noise({220, 150});
        gallery.window.present(picture.view(), {});
        CHECK(shows(gallery, picture));
    }
}

TEST_CASE("a fullscreen window follows the resolution, and so does touch") {
    Gallery gallery;
    gallery.x.run(
        {"xrandr", "--newmode", "320x240", "10", "320", "328", "336", "344", "240", "248", "256", "264"});
    gallery.x.run({"xrandr", "--addmode", "DUMMY0", "320x240"});
    const std::array<std::pair<const char*, PixelSize>, 2> modes{
        {{"320x240", {320, 240}}, {"wanted", screen_size}}};
    for (const auto& [mode, size] : modes) {
        gallery.seen = {};
        gallery.x.run({"xrandr", "--output", "DUMMY0", "--mode", mode});
        REQUIRE(gallery.until([&] { return gallery.seen.resized; }));
        REQUIRE(gallery.window.size() == size);
        const Picture picture = noise(size);
        gallery.window.present(picture.view(), {});
        CHECK(shows(gallery, picture));
        gallery.x.tap(size.width - 2, size.height - 2);
        gallery.catch_up();
        REQUIRE_FALSE(gallery.contacts.empty());
        CHECK(static_cast<int>(gallery.contacts.back().x) == size.width - 2);
    }
}

TEST_CASE("the screen does not blank while the window is open") {
    {
        Gallery gallery;
        gallery.catch_up();
        gallery.x.run({"xset", "s", "1"});
        // Only time passing can show that something does not happen. A slow machine only waits longer.
        std::this_thread::sleep_for(std::chrono::milliseconds{1300});
        CHECK_FALSE(gallery.x.blanked());
    }
    CHECK(eventually([] { return server().blanked(); }));
    Gallery gallery;
    CHECK_FALSE(gallery.x.blanked());
    gallery.x.run({"xset", "s", "default"});
}

TEST_CASE("a long wait ends for a touch, another thread or a signal") {
    Gallery gallery;
    const StopSignals signals(gallery.wakeup);
    gallery.catch_up();
    const auto wait_through = [&](const std::function<void()>& action) {
        const std::jthread other(action);
        return gallery.window.wait(std::chrono::nanoseconds::max());
    };
    CHECK(wait_through([&] { gallery.wakeup.wake(); }).inputs.empty());
    CHECK_FALSE(signals.stop_requested());
    wait_through([] { std::raise(SIGTERM); });
    CHECK(signals.stop_requested());
    CHECK(wait_through([&] { gallery.x.touch_down(1, 5, 5); }).inputs.size() == 1);
    gallery.x.touch_up(1, 5, 5);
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
