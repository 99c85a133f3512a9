// Fingers, the mouse and keys, through a real X server.
#include "kiosk/exhibit/content/key_names.hpp"
#include "kiosk/system/window/x11/key_names.hpp"
#include "kiosk/system/window/x11/server.hpp"
#include "tests/platform/test_window.hpp"

#include <array>
#include <map>
#include <random>
#include <set>

using namespace senet;
using namespace senet::test;

namespace {

using Phase = Contact::Phase;

/// Such as "down 0 10,20; up 0 10,20; ", with contacts numbered in the order they came down.
std::string described(const std::vector<Contact>& contacts) {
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

std::string described(TestWindow& tested) {
    tested.catch_up();
    return described(std::exchange(tested.contacts, {}));
}

} // namespace

TEST_CASE("every one of many overlapping contacts arrives exactly once, beside a resting hand") {
    WindowOptions options;
    SUBCASE("fullscreen") {}
    SUBCASE("windowed") {
        options.windowed = {400, 300};
    }
    TestWindow tested(options);
    const PixelRect window = tested.x.top_window().value_or(PixelRect{});
    std::mt19937 random(7);
    std::vector<Contact> sent;
    const auto send = [&](Phase phase, int finger) {
        const int x = static_cast<int>(random() % window.width);
        const int y = static_cast<int>(random() % window.height);
        const std::array actions{&XServer::touch_down, &XServer::touch_move, &XServer::touch_up};
        (tested.x.*actions.at(static_cast<int>(phase)))(finger, window.x + x, window.y + y);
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
    CHECK(described(tested) == described(sent));
}

TEST_CASE("touch turns with the picture, and a turn cancels the fingers that are down") {
    TestWindow tested;
    const std::array places{"10,20", "20,629", "629,459", "459,10"};
    for (int turns = 0; turns < 4; ++turns) {
        tested.window.set_quarter_turns(turns);
        tested.x.tap(10, 20);
        CHECK(described(tested) == std::string("down 0 ") + places[turns] + "; up 0 " + places[turns] + "; ");
    }
    tested.x.touch_down(1, 10, 20);
    tested.catch_up();
    tested.window.set_quarter_turns(0);
    tested.x.touch_up(1, 10, 20);
    CHECK(described(tested) == "down 0 459,10; cancel 0 459,10; ");
}

TEST_CASE("a touch screen that goes cancels its contacts, and works when it is back") {
    TestWindow tested;
    tested.x.touch_down(1, 30, 40);
    tested.x.touch_down(2, 50, 60);
    tested.catch_up();
    tested.x.disable_touch();
    CHECK(described(tested) == "down 0 30,40; down 1 50,60; cancel 0 30,40; cancel 1 50,60; ");

    tested.x.enable_touch();
    tested.x.tap(70, 80);
    CHECK(described(tested) == "down 0 70,80; up 0 70,80; ");
}

TEST_CASE("a touch screen that arrives after the window has opened works") {
    server().disable_touch();
    TestWindow tested;
    tested.x.enable_touch();
    tested.x.tap(70, 80);
    CHECK(described(tested) == "down 0 70,80; up 0 70,80; ");
}

TEST_CASE("the left mouse button is one more contact") {
    TestWindow tested;
    // After a touch, the server misplaces xdotool's mouse until it has moved by itself.
    const auto take_mouse = [&] { tested.x.run({"xdotool", "mousemove_relative", "1", "1"}); };
    take_mouse();
    tested.x.run({"xdotool", "mousemove", "5", "6",         "click",     "--delay", "0",         "3",
                  "click",   "--delay",   "0", "4",         "mousedown", "1",       "mousemove", "50",
                  "60",      "mouseup",   "1", "mousemove", "9",         "9"});
    CHECK(described(tested) == "down 0 5,6; move 0 50,60; up 0 50,60; ");

    tested.x.touch_down(1, 30, 40);
    take_mouse();
    tested.x.run({"xdotool", "mousemove", "5", "6", "click", "--delay", "0", "1"});
    // The mouse and the fingers come over different connections, which keep no order between them.
    tested.catch_up();
    tested.x.touch_up(1, 30, 40);
    CHECK(described(tested) == "down 0 30,40; down 1 5,6; up 1 5,6; up 0 30,40; ");
}

TEST_CASE("the pointer shows only from a mouse's move until the next touch") {
    TestWindow tested;
    tested.x.touch_down(1, 30, 40);
    tested.x.touch_move(1, 90, 90);
    tested.x.touch_up(1, 90, 90);
    tested.catch_up();
    CHECK_FALSE(tested.x.pointer_visible());
    tested.x.run({"xdotool", "mousemove_relative", "5", "5"});
    CHECK(tested.until([&] { return tested.x.pointer_visible(); }));
    tested.x.tap(30, 40);
    CHECK(tested.until([&] { return !tested.x.pointer_visible(); }));
}

TEST_CASE("every key has a name, whatever the locks and wherever the pointer") {
    TestWindow tested({.windowed = PixelSize{100, 100}});
    tested.x.run({"xdotool", "mousemove", "0",        "0",      "key",           "--delay", "0",
                  "Left",    "Return",    "KP_Enter", "Escape", "space",         "a",       "7",
                  "F1",      "Next",      "comma",    "KP_Add", "XF86AudioPlay", "248"});
    tested.catch_up();
    CHECK(std::exchange(tested.keys, {}) ==
          "Left Enter Enter Escape Space A 7 F1 PageDown Comma NumpadAdd AudioPlay Key248 ");

    const std::string keypad_4 = "83";
    tested.x.run({"xdotool", "key", "--delay", "0", keypad_4, "Num_Lock", keypad_4, "Num_Lock"});
    tested.catch_up();
    CHECK(tested.keys == "4 Num_Lock 4 Num_Lock ");
}

TEST_CASE("a held key counts once") {
    TestWindow tested;
    tested.x.run({"xset", "r", "rate", "1", "200"});
    tested.x.run({"xdotool", "keydown", "Right", "sleep", "0.1", "keyup", "Right"});
    tested.x.run({"xset", "r", "rate"});
    tested.catch_up();
    CHECK(tested.keys == "Right ");
}

TEST_CASE("the keys of an accessible keypad have names of their own, whatever the keymap calls them") {
    TestWindow tested;
    std::vector<std::string> command{"xdotool", "key", "--delay", "0", "122", "123", "BackSpace"};
    for (int keycode = 191; keycode <= 202; ++keycode)
        command.push_back(std::to_string(keycode));
    tested.x.run(command);
    tested.catch_up();
    CHECK(tested.keys ==
          "VolumeDown VolumeUp Backspace F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 SpeechFaster SpeechSlower ");
}

TEST_CASE("a key that is mapped under another of its names is reported under that one") {
    const std::set<std::string> mapped{"Launch6", "XF86Launch7", "F23", "AudioRaiseVolume", "Numpad4", "4"};
    TestWindow tested({.is_mapped_key = [&](const std::string& name) { return mapped.contains(name); }});
    tested.x.run({"xdotool", "key", "--delay", "0", "193", "194", "195", "201", "123", "83", "13"});
    tested.catch_up();
    CHECK(tested.keys == "Launch6 XF86Launch7 F17 F23 AudioRaiseVolume Numpad4 4 ");
}

TEST_CASE("the content check knows every name that a key is reported under") {
    const std::string usual = server().display();
    const XServer x(XServer::Kind::xvfb, {64, 48});
    for (const char* layout :
         {"us", "gb", "es", "fr", "de", "it", "pt", "pl", "tr", "gr", "ru", "il", "ara", "jp"}) {
        x.run({"setxkbmap", layout});
        // A connection of its own, which cannot remember the last layout.
        setenv("DISPLAY", x.display().c_str(), 1);
        const x11::Server fresh;
        setenv("DISPLAY", usual.c_str(), 1);
        for (int keycode = 8; keycode <= 255; ++keycode)
            for (const std::string& name : x11::key_names(fresh.connection(), keycode))
                if (!name.starts_with("XF86"))
                    CHECK_MESSAGE(is_key_name(name), std::string(layout), " ", name);
    }
    CHECK(is_key_name("XF86Launch6"));
    CHECK_FALSE(is_key_name("Espacio"));
    CHECK_FALSE(is_key_name("F99"));
}

TEST_CASE("a panel that acts as an absolute mouse taps, and hides the pointer") {
    TestWindow tested;
    tested.x.run({"xdotool", "mousemove_relative", "5", "5"});
    REQUIRE(tested.until([&] { return tested.x.pointer_visible(); }));
    tested.x.tap_as_mouse(200, 100);
    CHECK(described(tested) == "down 0 200,100; up 0 200,100; ");
    CHECK(tested.until([&] { return !tested.x.pointer_visible(); }));
}

TEST_CASE("a touch that ends because the panel took it for a palm is cancelled") {
    std::set<int> palms;
    TestWindow tested({.palm_reader = [&](const std::string&) { return [&] { return palms; }; }});
    tested.x.touch_down(1, 10, 20);
    tested.x.touch_down(2, 30, 40);
    tested.catch_up();
    palms = {500};
    tested.x.touch_up(1, 10, 20);
    tested.x.touch_up(2, 30, 40);
    CHECK(described(tested) == "down 0 10,20; down 1 30,40; cancel 0 10,20; up 1 30,40; ");

    // A palm that was known from its landing never was a touch, and costs no other finger its tap.
    palms = {500, 501};
    tested.x.tap(50, 60);
    CHECK(described(tested) == "down 0 50,60; up 0 50,60; ");
}

TEST_CASE("a device file that is missing, or is no touch panel, has no palms") {
    CHECK(kernel_palm_reader("")().empty());
    CHECK(kernel_palm_reader("/dev/null")().empty());
}

TEST_CASE("the window closes as any program does, except in kiosk mode") {
    for (const bool kiosk_mode : {false, true})
        for (const std::string way : {"window manager", "ctrl+q", "alt+F4", "q"}) {
            INFO(way, ", kiosk mode ", kiosk_mode);
            TestWindow tested({.kiosk_mode = kiosk_mode});
            if (way == "window manager")
                tested.x.ask_to_close();
            else
                tested.x.run({"xdotool", "key", "--delay", "0", way});
            tested.catch_up();
            CHECK(tested.seen.closed == (!kiosk_mode && way != "q"));
        }
}
