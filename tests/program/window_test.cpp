// The built program in a real window. A script with the same seed runs beside it, and says where to tap
// and what the screen must then show, so nothing here depends on how fast the machine is.
#include "kiosk/exhibit/ui/taps.hpp"
#include "tests/visitor/visitor.hpp"

#include "tests/platform/xserver/xserver.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>

namespace senet::test {
namespace {

/// Its sprint is a short one.
constexpr std::uint64_t seed = 5;

/// A sprite that is kept from another square may have been drawn at a size that differs by a rounding.
bool look_alike(std::uint32_t first, std::uint32_t second) {
    return ((first ^ second) & 0xFFFFFF) == 0 || std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
               return std::abs(static_cast<int>(first >> shift & 0xFF) -
                               static_cast<int>(second >> shift & 0xFF)) <= 2;
           });
}

class RunningExhibit {
public:
    RunningExhibit(XServer::Kind kind, PixelSize size, const Flags& flags = {.seed = seed})
        : server(kind, size), twin(flags, size) {}

    void open(std::vector<std::string> arguments = {}, std::vector<std::string> environment = {}) {
        arguments.insert(arguments.begin(),
                         {built_program, "--state", folder.path(), "--seed", std::to_string(seed)});
        environment.insert(environment.end(), {server.environment(), "ALSOFT_DRIVERS=null"});
        program = std::make_unique<Process>(arguments, environment);
        REQUIRE(eventually([this] { return std::filesystem::exists(folder.path() / "senet.prom"); }));
    }

    /// Waits until the window shows the twin's pixels, but for what changes as real time passes.
    void await_same_picture() {
        twin.run("settle");
        const View view = twin.view();
        Painter painter(twin.app().exhibit(), server.size());
        painter.paint_whole(view);
        std::vector<Rect> moving;
        for (const Item& item : view.items)
            if (item.id == "clock" || item.id == "opponent" || item.look.art == "states/pointer")
                moving.push_back(item.rect.inset(-4, -24));
        // When one of these goes, all that stands above the board may move.
        if (twin.place() == "match" && (view.find("remark") != nullptr || view.find("meaning") != nullptr))
            moving.push_back({0, 0, server.size().width / view.scale, twin.item("square:1").rect.y});
        const Pixels wanted = painter.pixels();
        const auto same = [&] {
            const Picture shown = server.screen();
            for (std::size_t at = 0; at < shown.pixels.size(); ++at) {
                if (look_alike(shown.pixels[at], wanted.data[at]))
                    continue;
                const auto [y, x] = std::div(static_cast<int>(at), wanted.stride);
                const Point where{x / view.scale, y / view.scale};
                if (std::none_of(moving.begin(), moving.end(),
                                 [where](Rect box) { return box.contains(where); }))
                    return false;
            }
            return true;
        };
        REQUIRE_MESSAGE(eventually(same), ("the window never showed the script's " + twin.place()));
    }

    std::pair<int, int> pixel(const std::string& id) {
        const Point at = pixel_of(twin.view(), twin.item(id));
        return {static_cast<int>(at.x), static_cast<int>(at.y)};
    }

    void click(const std::string& id) {
        const auto [x, y] = pixel(id);
        server.run({"xdotool", "mousemove", std::to_string(x), std::to_string(y), "click", "1"});
        twin.tap(id);
        await_same_picture();
    }

    void touch(const std::string& id) {
        const auto [x, y] = pixel(id);
        server.tap(x, y);
        twin.tap(id);
        await_same_picture();
    }

    XServer server;
    Visitor twin;
    ScratchFolder folder;
    std::unique_ptr<Process> program;
};

TEST_CASE(
    "xdotool plays the fullscreen window from the attract loop, through the tour, to the end of a match") {
    RunningExhibit running(XServer::Kind::xvfb, full_hd);
    running.open();
    CHECK(running.server.top_window() == PixelRect{0, 0, 1920, 1080});
    Visitor& twin = running.twin;
    running.click("title");
    while (twin.place() != "result")
        running.click(twin.view().next_target());

    running.program->signal(SIGTERM);
    CHECK(running.program->wait() == 0);
    CHECK(mentions(contents_of(running.folder.path() / "logs/senet.log"), record_as_text(twin.match())));
    DayUsage today = read_usage({running.folder.path()}).usage.back();
    CHECK(today.totals[{Measure::language, "en"}] == 1);
}

TEST_CASE("on a touch screen, fingers tap and drag beside a resting hand, which does nothing") {
    RunningExhibit running(XServer::Kind::touch_screen, full_hd);
    const XServer& screen = running.server;
    running.open();
    running.touch("title");
    for (const int finger : {7, 8, 9})
        screen.touch_down(finger, 300 + 10 * finger, 600);
    for (const char* id : {"play", "opponent:friend", "start", "throw"})
        running.touch(id);
    for (const int finger : {7, 8, 9})
        screen.touch_up(finger, 300 + 10 * finger, 600);

    Visitor& twin = running.twin;
    const std::string landing = "square:" + std::to_string(16 + twin.match().pending().value_or(0));
    const auto [from_x, from_y] = running.pixel("square:16");
    const auto [to_x, to_y] = running.pixel(landing);
    screen.touch_down(1, from_x, from_y);
    screen.touch_move(1, to_x, to_y);
    screen.touch_up(1, to_x, to_y);
    twin.run("down 1 " + twin.centre("square:16") + "; move 1 " + twin.centre(landing) + "; up 1");
    REQUIRE(twin.match().record().size() == 1);
    running.await_same_picture();
    CHECK_FALSE(screen.pointer_visible());
}

TEST_CASE("a saved file is shown in place, and a broken one's errors lie over the last good version") {
    const OwnContent content;
    RunningExhibit running(XServer::Kind::xvfb, {1280, 720}, {.content = content.path()});
    running.open({"--content", content.path(), "--windowed", "1280x720"});
    running.click("title");
    running.click("explore");
    for (const auto& [from, to, place] : {std::tuple{"Touch a picture.", "Pick one!", "explore"},
                                          std::tuple{"Pick one!</text>", "Pick one!</txt>", "problems"},
                                          std::tuple{"one!</txt>", "two!</text>", "explore"}}) {
        content.edit("languages/en.xml", from, to);
        running.twin.script.simulation.session.reload(true);
        CHECK(running.twin.place() == place);
        running.await_same_picture();
    }
    CHECK(running.twin.text("subtitle") == "Pick two!");
}

TEST_CASE("with its screen off at the start, the exhibit switches it on, is played, and closes with Ctrl+Q") {
    RunningExhibit running(XServer::Kind::xvfb, {1280, 720});
    // It switches the output off, and then fails because Xvfb cannot shrink to nothing.
    Process({"xrandr", "--output", "screen", "--off"}, {running.server.environment()}).wait();
    const auto is_on = [&] { return mentions(running.server.run({"xrandr"}), "1280x720+0+0"); };
    REQUIRE_FALSE(is_on());
    running.open();
    running.click("title");
    CHECK(running.server.top_window() == PixelRect{0, 0, 1280, 720});
    CHECK(is_on());
    running.server.run({"xdotool", "key", "ctrl+q"});
    CHECK(running.program->wait() == 0);
}

TEST_CASE("the running exhibit feeds systemd's watchdog, refuses a second copy, and ends on SIGTERM") {
    RunningExhibit running(XServer::Kind::touch_screen, {640, 360});
    SUBCASE("with a screen") {}
    SUBCASE("while it waits for a desktop's screen") {
        running.server.start_window_manager();
        running.server.run({"xrandr", "--output", "DUMMY0", "--off"});
    }
    const std::string socket = running.folder.path() / "notify";
    const Descriptor listener(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    socket.copy(address.sun_path, sizeof address.sun_path - 1);
    REQUIRE(::bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    const auto hears = [&](std::string_view words) {
        return eventually([&] {
            std::array<char, 64> message{};
            ::recv(listener.number(), message.data(), message.size() - 1, MSG_DONTWAIT);
            return mentions(message.data(), words);
        });
    };

    running.open({}, {"NOTIFY_SOCKET=" + socket, "WATCHDOG_USEC=4000000"});
    CHECK(hears("READY=1"));
    for (int beat = 0; beat < 2; ++beat)
        CHECK(hears("WATCHDOG=1"));
    Process second({built_program, "--state", running.folder.path()}, {running.server.environment()});
    CHECK(second.wait() == 1);
    CHECK(mentions(second.errors(), "already running"));
    running.program->signal(SIGTERM);
    CHECK(hears("STOPPING=1"));
    CHECK(running.program->wait() == 0);
}

} // namespace
} // namespace senet::test
