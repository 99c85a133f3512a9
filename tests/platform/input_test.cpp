// Fingers, the mouse and keys, through a real X server.
#include "tests/platform/gallery.hpp"

#include <array>
#include <map>
#include <random>

using namespace senet;
using namespace senet::test;

namespace {

using Phase = Contact::Phase;

/// Such as "down 0 10,20; up 0 10,20; ", with contacts numbered in the order they came down.
std::string told(const std::vector<Contact>& contacts) {
    const std::array phases{"down ", "move ", "up ", "cancel "};
    std::map<int, int> numbers;
    int downs = 0;
    std::string text;
    for (const Contact& contact : contacts) {
        if (contact.phase == Phase::down)
            numbers[contact.id] = downs++;
        text += phases.at(static_cast<int>(contact.phase)) + std::to_string(numbers.at(contact.id)) + " " +
                std::to_string(static_cast<int>(contact.x)) + "," +
                std::to_string(static_cast<int>(contact.y)) + "; ";
    }
    return text;
}

std::string told(Gallery& gallery) {
    gallery.catch_up();
    return told(std::exchange(gallery.contacts, {}));
}

} // namespace

TEST_CASE("every one of many overlapping contacts arrives exactly once, beside a resting hand") {
    WindowOptions options;
    SUBCASE("fullscreen") {}
    SUBCASE("windowed") {
        options.windowed = {400, 300};
    }
    Gallery gallery(options);
    const PixelRect window = gallery.x.top_window().value_or(PixelRect{});
    std::mt19937 random(7);
    std::vector<Contact> sent;
    const auto send = [&](Phase phase, int finger) {
        const int x = static_cast<int>(random() % window.width);
        const int y = static_cast<int>(random() % window.height);
        const std::array actions{&XServer::touch_down, &XServer::touch_move, &XServer::touch_up};
        (gallery.x.*actions.at(static_cast<int>(phase)))(finger, window.x + x, window.y + y);
        sent.push_back({phase, finger, static_cast<float>(x), static_cast<float>(y)});
    };

    constexpr int hand = 99;
    send(Phase::down, hand);
    std::array<bool, 6> down{};
    for (int step = 0; step < 300; ++step) {
        const int finger = static_cast<int>(random() % down.size());
        const Phase phase = !down[finger] ? Phase::down : random() % 3 == 0 ? Phase::move : Phase::up;
        down[finger] = phase != Phase::up;
        send(phase, finger);
    }
    for (int finger = 0; finger < static_cast<int>(down.size()); ++finger)
        if (down[finger])
            send(Phase::up, finger);
    send(Phase::up, hand);
    CHECK(told(gallery) == told(sent));
}

TEST_CASE("touch turns with the picture, and a turn cancels the fingers that are down") {
    Gallery gallery;
    const std::array places{"10,20", "20,629", "629,459", "459,10"};
    for (int turns = 0; turns < 4; ++turns) {
        gallery.window.set_quarter_turns(turns);
        gallery.x.tap(10, 20);
        CHECK(told(gallery) == std::string("down 0 ") + places[turns] + "; up 0 " + places[turns] + "; ");
    }
    gallery.x.touch_down(1, 10, 20);
    gallery.catch_up();
    gallery.window.set_quarter_turns(0);
    gallery.x.touch_up(1, 10, 20);
    CHECK(told(gallery) == "down 0 459,10; cancel 0 459,10; ");
}

TEST_CASE("a touch screen that goes cancels its contacts, and works when it is back") {
    Gallery gallery;
    gallery.x.touch_down(1, 30, 40);
    gallery.x.touch_down(2, 50, 60);
    gallery.catch_up();
    gallery.x.disable_touch();
    CHECK(told(gallery) == "down 0 30,40; down 1 50,60; cancel 0 30,40; cancel 1 50,60; ");

    gallery.x.enable_touch();
    gallery.x.tap(70, 80);
    CHECK(told(gallery) == "down 0 70,80; up 0 70,80; ");
}

TEST_CASE("a touch screen that arrives after the window has opened works") {
    server().disable_touch();
    Gallery gallery;
    gallery.x.enable_touch();
    gallery.x.tap(70, 80);
    CHECK(told(gallery) == "down 0 70,80; up 0 70,80; ");
}

TEST_CASE("the left mouse button is one more contact") {
    Gallery gallery;
    // After a touch, the server misplaces xdotool's mouse until it has moved by itself.
    const auto take_mouse = [&] { gallery.x.run({"xdotool", "mousemove_relative", "1", "1"}); };
    take_mouse();
    gallery.x.run({"xdotool", "mousemove", "5", "6",         "click",     "--delay", "0",         "3",
                   "click",   "--delay",   "0", "4",         "mousedown", "1",       "mousemove", "50",
                   "60",      "mouseup",   "1", "mousemove", "9",         "9"});
    CHECK(told(gallery) == "down 0 5,6; move 0 50,60; up 0 50,60; ");

    gallery.x.touch_down(1, 30, 40);
    take_mouse();
    gallery.x.run({"xdotool", "mousemove", "5", "6", "click", "--delay", "0", "1"});
    gallery.x.touch_up(1, 30, 40);
    CHECK(told(gallery) == "down 0 30,40; down 1 5,6; up 1 5,6; up 0 30,40; ");
}

TEST_CASE("the pointer shows only from a mouse's move until the next touch") {
    Gallery gallery;
    gallery.x.touch_down(1, 30, 40);
    gallery.x.touch_move(1, 90, 90);
    gallery.x.touch_up(1, 90, 90);
    gallery.catch_up();
    CHECK_FALSE(gallery.x.pointer_visible());
    gallery.x.run({"xdotool", "mousemove_relative", "5", "5"});
    CHECK(gallery.until([&] { return gallery.x.pointer_visible(); }));
    gallery.x.tap(30, 40);
    CHECK(gallery.until([&] { return !gallery.x.pointer_visible(); }));
}

TEST_CASE("every key has a name, whatever the locks and wherever the pointer") {
    Gallery gallery({.windowed = PixelSize{100, 100}});
    gallery.x.run({"xdotool", "mousemove", "0",        "0",      "key",           "--delay", "0",
                   "Left",    "Return",    "KP_Enter", "Escape", "space",         "a",       "7",
                   "F1",      "Next",      "comma",    "KP_Add", "XF86AudioPlay", "248"});
    gallery.catch_up();
    CHECK(std::exchange(gallery.keys, {}) ==
          "Left Enter Enter Escape Space A 7 F1 PageDown Comma NumpadAdd AudioPlay Key248 ");

    const std::string keypad_4 = "83";
    gallery.x.run({"xdotool", "key", "--delay", "0", keypad_4, "Num_Lock", keypad_4, "Num_Lock"});
    gallery.catch_up();
    CHECK(gallery.keys == "Numpad4 Num_Lock Numpad4 Num_Lock ");
}

TEST_CASE("a held key counts once") {
    Gallery gallery;
    gallery.x.run({"xset", "r", "rate", "1", "200"});
    gallery.x.run({"xdotool", "keydown", "Right", "sleep", "0.1", "keyup", "Right"});
    gallery.x.run({"xset", "r", "rate"});
    gallery.catch_up();
    CHECK(gallery.keys == "Right ");
}

TEST_CASE("only a window that is not fullscreen can be closed") {
    for (const bool windowed : {false, true}) {
        Gallery gallery({.windowed = windowed ? std::optional(PixelSize{100, 100}) : std::nullopt});
        gallery.x.ask_to_close();
        gallery.catch_up();
        CHECK(gallery.seen.closed == windowed);
    }
}
