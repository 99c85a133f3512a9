// The state folder, the log, the settings, the PIN and the heartbeat.
#include "kiosk/museum/state/heartbeat.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/pin.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/system/files/files.hpp"
#include "tests/store/scratch.hpp"

#include <sys/socket.h>
#include <sys/un.h>

using namespace senet;
using namespace senet::test;

TEST_CASE("the default state folder follows XDG") {
    const Variable home("HOME", "/home/ana");
    for (const char* unusable : {"", "relative"}) {
        const Variable base("XDG_STATE_HOME", unusable);
        CHECK(default_state_folder().root == "/home/ana/.local/state/senet");
    }
    const Variable base("XDG_STATE_HOME", "/srv/state");
    CHECK(default_state_folder().root == "/srv/state/senet");
}

TEST_CASE_FIXTURE(Scratch, "a second exhibit is kept out only while the first lives") {
    {
        const StateLock first(state);
        CHECK_FALSE(first.taken_by_another());
        CHECK(StateLock(state).taken_by_another());
        CHECK(set_pin(state, "1234").empty());
    }
    CHECK_FALSE(StateLock(state).taken_by_another());
    const ReadOnlyDisk disk(folder);
    CHECK_FALSE(StateLock({folder / "cannot-be-made"}).taken_by_another());
    const StateLock on_read_only(state);
    CHECK(StateLock(state).taken_by_another());
}

TEST_CASE_FIXTURE(Scratch, "a message is one line of text, and is written only while there is a log") {
    log_error("before");
    {
        const Log file(state.logs());
        log_warning("año {} %n\nerror: forged\x1b[2J\xff\xc2\x9b");
        log_info(std::string(1'000'000, 'x'));
    }
    log_error("after");
    const std::string text = log();
    CHECK(has(text, " warning: año {} %n\\x0aerror: forged\\x1b[2J\\xff\\xc2\\x9b\n"));
    CHECK(std::count(text.begin(), text.end(), '\n') == 2);
    CHECK(text.size() < 40'000);
}

TEST_CASE_FIXTURE(Scratch, "logs stay bounded through restarts, and keep the newest") {
    for (int start = 0; start < 10; ++start) {
        const Log file(state.logs(), {.file_bytes = 2000, .files = 3});
        for (int line = 0; line < 100; ++line)
            log_info("match " + std::to_string(start * 100 + line));
    }
    CHECK(files_in(state.logs()).size() == 3);
    for (const auto& [name, text] : files_in(state.logs()))
        CHECK(text.size() <= 2000);
    CHECK(log().ends_with("match 999\n"));
}

TEST_CASE_FIXTURE(Scratch, "the log resumes after a full or read-only disk") {
    const Log file(state.logs());
    log_info("first");
    {
        const FullDisk disk;
        log_info("on a full disk");
    }
    {
        const ReadOnlyDisk disk(folder);
        log_info("on a read-only disk");
    }
    log_info("last");
    CHECK(has(log(), "first\n"));
    CHECK_FALSE(has(log(), "disk"));
    CHECK(log().ends_with("last\n"));
}

TEST_CASE_FIXTURE(Scratch, "settings come back as saved") {
    CHECK(load_settings(state).settings == Settings{});
    CHECK_FALSE(fs::exists(state.root));
    const Settings all{"es",
                       0,
                       30,
                       120,
                       {{"thrower", "die"}, {"bear-off", "any-time"}},
                       0,
                       {"sprint", "a \"b\""},
                       3,
                       {{"Num1", KeyRole::previous}, {"ñ", KeyRole::back}}};
    for (const Settings& settings : {all, Settings{}}) {
        REQUIRE(save_settings(state, settings));
        CHECK(load_settings(state).settings == settings);
        CHECK(load_settings(state).problem.empty());
    }
    CHECK_FALSE(save_settings(state, {.rotation = 4}));
    put(state.settings(), "\xEF\xBB\xBF{\r\n\"version\": 1, \"rotation\": 2}\r\n");
    CHECK(load_settings(state).settings.rotation == 2);
}

TEST_CASE_FIXTURE(Scratch, "damaged settings are set aside once") {
    int number = 0;
    for (const std::string& damaged : std::vector<std::string>{
             "", std::string(64, '\0'), R"({"version": 1, "rota)", "[]", "{}", std::string(100'000, '['),
             R"({"version": 1, "rotation": 4294967297})", R"({"version": 1, "thrower": "coin"})",
             R"({"version": 1, "keys": ["next"]})", R"({"version": 1, "hidden_formats": 3})"}) {
        put(state.settings(), damaged);
        const std::string aside = state.settings().string() + ".damaged-" + std::to_string(++number);
        CHECK(has(load_settings(state).problem, aside));
        CHECK(load_settings(state).problem.empty());
        CHECK(text_of(aside) == damaged);
        CHECK(std::ssize(files_in(state.root)) == number);
    }
}

TEST_CASE_FIXTURE(Scratch, "damage at every start neither fills the disk nor loses a file") {
    for (int start = 0; start < most_set_aside + 5; ++start) {
        put(state.settings(), "damaged");
        CHECK_FALSE(load_settings(state).problem.empty());
    }
    CHECK_FALSE(save_settings(state, {}));
    CHECK(files_in(state.root).size() == most_set_aside + 1);
    CHECK(text_of(state.settings()) == "damaged");
}

TEST_CASE_FIXTURE(Scratch, "a newer version's settings and PIN are left untouched") {
    put(state.settings(), R"({"version": 2, "rotation": "diagonal"})");
    put(state.pin(), "senet 2 something else\n");
    const auto before = files_in(state.root);
    CHECK(has(load_settings(state).problem, "newer version"));
    CHECK_FALSE(save_settings(state, {}));
    CHECK(has(set_pin(state, "1234"), "newer version"));
    CHECK(PinGate(state, 0).guess("1234", 0) == PinAnswer::no_pin);
    CHECK(files_in(state.root) == before);
}

TEST_CASE_FIXTURE(Scratch, "a full disk leaves the old settings and PIN whole") {
    REQUIRE(save_settings(state, {.rotation = 1}));
    REQUIRE(set_pin(state, "1234").empty());
    const auto before = files_in(state.root);
    std::optional<FullDisk> disk(std::in_place);
    const bool saved = save_settings(state, {.rotation = 2});
    const std::string refusal = set_pin(state, "5678");
    const PinAnswer answer = PinGate(state, 0).guess("1234", 0);
    disk.reset();
    CHECK_FALSE(saved);
    CHECK(has(refusal, state.pin()));
    CHECK(answer == PinAnswer::right);
    CHECK(files_in(state.root) == before);
}

TEST_CASE_FIXTURE(Scratch, "on a read-only disk the settings load, and guesses are still slowed") {
    REQUIRE(save_settings(state, {.rotation = 1}));
    REQUIRE(set_pin(state, "1234").empty());
    const ReadOnlyDisk disk(folder);
    CHECK_FALSE(save_settings(state, {.rotation = 2}));
    CHECK(load_settings(state).settings.rotation == 1);
    PinGate gate(state, 0);
    for (int guess = 0; guess < 3; ++guess)
        CHECK(gate.guess("0000", 0) == PinAnswer::wrong);
    CHECK(gate.guess("1234", 0) == PinAnswer::too_soon);
    CHECK(gate.guess("1234", 5) == PinAnswer::right);
}

TEST_CASE_FIXTURE(Scratch, "there is no PIN until one is set, and then only its hash is kept") {
    PinGate gate(state, 0);
    for (const char* unusable : {"", "123", "1234567890123", "12a4", "12 34", "-1234"})
        CHECK(has(set_pin(state, unusable), "4 to 12 digits"));
    CHECK(gate.guess("", 0) == PinAnswer::no_pin);

    REQUIRE(set_pin(state, " 004711081599\r\n").empty());
    CHECK(gate.guess("4711081599", 0) == PinAnswer::wrong);
    CHECK(gate.guess("004711081599", 0) == PinAnswer::right);
    CHECK_FALSE(has(text_of(state.pin()), "4711081599"));
    CHECK(fs::status(state.pin()).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

    put(state.pin(), "senet 1 $y$");
    CHECK_FALSE(gate.has_pin());
    CHECK(text_of(state.root / "pin.damaged-1") == "senet 1 $y$");
}

TEST_CASE_FIXTURE(Scratch, "wrong guesses are slowed, across restarts, until the PIN is changed") {
    REQUIRE(set_pin(state, "2580").empty());
    double now = 5e9;
    PinGate gate(state, now);
    for (const double wait : {0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900}) {
        now += gate.seconds_to_wait(now);
        CHECK(gate.guess("0000", now) == PinAnswer::wrong);
        CHECK(gate.seconds_to_wait(now) == wait);
    }
    PinGate restarted(state, 7);
    CHECK(restarted.guess("2580", 906) == PinAnswer::too_soon);
    SUBCASE("the right PIN clears the count") {
        CHECK(restarted.guess("2580", 907) == PinAnswer::right);
        CHECK(PinGate(state, 0).seconds_to_wait(0) == 0);
    }
    SUBCASE("a new PIN counts at once") {
        REQUIRE(set_pin(state, "1357").empty());
        CHECK(restarted.guess("2580", 8) == PinAnswer::wrong);
        CHECK(restarted.guess("1357", 8) == PinAnswer::right);
    }
}

TEST_CASE_FIXTURE(Scratch, "systemd hears of the start, of every quarter of its limit, and of the end") {
    const OpenFile listener(::socket(AF_UNIX, SOCK_DGRAM, 0), folder / "notify");
    sockaddr_un address{.sun_family = AF_UNIX};
    listener.path().string().copy(address.sun_path, sizeof address.sun_path - 1);
    REQUIRE(::bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    const auto heard = [&] {
        std::array<char, 64> message{};
        ::recv(listener.number(), message.data(), message.size() - 1, MSG_DONTWAIT);
        return std::string(message.data());
    };
    const Variable socket("NOTIFY_SOCKET", listener.path());
    const Variable limit("WATCHDOG_USEC", "20000000");
    const Variable watched("WATCHDOG_PID", std::to_string(::getpid()));
    {
        Heartbeat heartbeat(std::nullopt, 100);
        CHECK(heard() == "READY=1");
        for (int second = 100; second <= 120; ++second) {
            heartbeat.beat(second, -second, {});
            CHECK(heard() == (second % 5 == 0 ? "WATCHDOG=1" : ""));
        }
    }
    CHECK(heard() == "STOPPING=1");
}

TEST_CASE_FIXTURE(Scratch, "the heartbeat file is renewed every half minute, and is never half written") {
    const Variable nobody_listens("NOTIFY_SOCKET", folder / "absent");
    Heartbeat heartbeat(state, 10);
    const Health health{.version = "1.\"0\"", .sessions = 7, .content_fallback = true};
    heartbeat.beat(10, 1'800'000'000, health);
    const std::string first = text_of(state.heartbeat());
    CHECK(has(first, "\nsenet_info{version=\"1.\\\"0\\\"\"} 1\n"));
    CHECK(has(first, "\n# TYPE senet_sessions_total counter\nsenet_sessions_total 7\n"));
    CHECK(has(first, "\nsenet_heartbeat_timestamp_seconds 1800000000\n"));
    CHECK(has(first, "\nsenet_content_fallback 1\n"));

    heartbeat.beat(39, 1'900'000'000, health);
    {
        const FullDisk disk;
        heartbeat.beat(40, 0, health);
    }
    CHECK(text_of(state.heartbeat()) == first);
    heartbeat.beat(5e9 + 10, 0, health);
    CHECK(has(text_of(state.heartbeat()), "\nsenet_uptime_seconds 5000000000\n"));
}

TEST_CASE_FIXTURE(Scratch, "a write to a full disk names the file and the cause, and changes nothing") {
    const fs::path file = folder / "notes/a.txt";
    write_file(file, "old");
    for (const WriteMode mode : {WriteMode::unsynced, WriteMode::synced, WriteMode::secret}) {
        std::string said;
        try {
            const FullDisk full;
            write_file(file, "new", mode);
        } catch (const std::exception& failure) {
            said = is_disk_full(failure) ? failure.what() : "";
        }
        CHECK(said == file.string() + ": File too large");
        CHECK(text_of(file) == "old");
        CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
    }
}
