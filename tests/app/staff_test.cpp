// The staff screen, and what visits leave in the state folder.
#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/state/usage_report.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

namespace fs = std::filesystem;

struct Museum {
    ScratchFolder folder;
    StateFolder state{folder.path() / "state"};
    std::optional<Visitor> visitor;

    Museum() {
        REQUIRE(set_pin(state, "2580") == "");
        restart();
    }

    void restart() {
        visitor.reset();
        visitor.emplace(Flags{.state = state});
    }

    Visitor& staff(const std::string& page) {
        visitor->run("down 1 20 20; wait 3.5; up 1");
        visitor->tap("pin:2 pin:5 pin:8 pin:0 pin:enter staff:" + page);
        return *visitor;
    }

    void deliver(const OwnContent& content) const {
        fs::remove_all(state.inbox());
        fs::create_directories(state.inbox());
        fs::copy(content.path(), state.inbox() / "new", fs::copy_options::recursive);
    }

    /// The button for the inbox , in case this machine has a stick of its own.
    std::string button_for(std::string_view words) {
        for (const Item& item : visitor->view().items)
            if (item.action && mentions(item.contents.text.shown, words))
                return item.id;
        return "none";
    }

    std::string log() const { return contents_of(state.logs() / "senet.log"); }
};

TEST_CASE_FIXTURE(Museum,
                  "only the long press and the right PIN open the staff screen, which closes by itself") {
    for (int tap = 0; tap < 100; ++tap)
        visitor->run("touch 20 20; wait 0.1");
    CHECK(visitor->place() == "home");
    visitor->run("down 1 20 20; wait 3.5; up 1");
    for (int guess = 0; guess < 3; ++guess)
        visitor->tap("pin:1 pin:2 pin:3 pin:4 pin:enter");
    visitor->tap("pin:2 pin:5 pin:8 pin:0 pin:enter");
    CHECK(visitor->key("narration") == "staff.pin.wait");
    visitor->run("wait 6");
    visitor->tap("pin:2 pin:5 pin:8 pin:0 pin:enter");
    CHECK(visitor->place() == "staff");
    visitor->run("wait 121");
    CHECK(visitor->place() == "attract");
}

TEST_CASE_FIXTURE(Museum, "the PIN is never spoken, and a keyboard can type it") {
    visitor->run("key Enter; down 1 20 20; wait 3.5; up 1");
    visitor->heard.clear();
    visitor->run("key Right; key Right; key Enter; key Backspace");
    visitor->run("key 2; key 5; key 9; key Backspace; key 8; key 0; key Enter");
    CHECK(visitor->place() == "staff");
    CHECK_FALSE(visitor->has_heard("speak:"));
}

TEST_CASE_FIXTURE(
    Museum, "the corner hold works with the shortest idle times, and the museum's colours stay outside") {
    const OwnContent content;
    content.edit("exhibit.xml", R"(idle-seconds="45" idle-playing-seconds="90" warning-seconds="20")",
                 R"(idle-seconds="1" idle-playing-seconds="1" warning-seconds="1")");
    content.write("themes/standard.xml", R"(<theme><colour name="sky" value="#FFFFFF"/></theme>)");
    visitor.reset();
    visitor.emplace(Flags{.content = content.path(), .state = state});
    CHECK(staff("status").place() == "staff");
    CHECK(palette_of(visitor->app().exhibit(), visitor->view()).at("sky") != 0xFFFFFF);
}

TEST_CASE_FIXTURE(Museum, "twenty formats and a long report come in pages") {
    const OwnContent content;
    for (int number = 0; number < 17; ++number) {
        const std::string id = "own-" + std::to_string(number);
        content.edit("exhibit.xml", "</formats>",
                     "<format id=\"" + id +
                         R"(" start="SC......../........../.......... C -" minutes="3"/></formats>)");
        content.edit("languages/en.xml", "</language>",
                     "<text key=\"format." + id + "\">A game of our own</text></language>");
    }
    const auto ids_on_every_page = [&](std::string_view start) {
        std::set<std::string> ids;
        for (int page = 0; page < 12; ++page, visitor->tap("next")) {
            CHECK(geometry_faults(visitor->view(), full_hd, {}).empty());
            for (const Item& item : visitor->view().items)
                if (item.id.starts_with(start))
                    ids.insert(item.id);
        }
        return ids.size();
    };
    deliver(content);
    staff("content");
    visitor->tap(button_for("inbox/new") + " staff:rules");
    CHECK(ids_on_every_page("format:") == 20);

    for (const Lesson& lesson : visitor->app().exhibit().lessons)
        content.edit("lessons/" + lesson.id + ".xml", "</lesson>", "<" + lesson.id + "/></lesson>");
    deliver(content);
    visitor->tap("staff:content");
    visitor->tap(button_for("inbox/new"));
    CHECK(visitor->key("outcome") == "staff.outcome.refused");
    CHECK(ids_on_every_page("line:") == visitor->app().environment().staff.outcome_details.size());
}

TEST_CASE_FIXTURE(Museum, "a long error keeps its file, its line and both ends of its message") {
    std::string filler;
    while (filler.size() < 2000)
        filler += "ж";
    visitor->wake();
    for (const std::string& path : {std::string("cards"), "x" + filler}) {
        visitor->app().show_problems(
            {StaffLine{": error: the picture " + filler + " is missing", "", path + "/amulet.xml:12"}});
        const std::string shown = visitor->text("line:1");
        CHECK(mentions(shown, "/amulet.xml:12: error: the picture ж"));
        CHECK(mentions(shown, "ж…ж"));
        CHECK(shown.ends_with("ж is missing"));
        CHECK(geometry_faults(visitor->view(), full_hd, {}).empty());
    }
}

TEST_CASE_FIXTURE(Museum, "a count from 1970 is left out of the charts, with a note") {
    Statistics(state).add("1970-01-01", {Measure::sessions, "", 7});
    Statistics(state).add("2024-03-05", {Measure::sessions, "", 40});
    staff("statistics");
    CHECK(visitor->view().find("bar:1970-01-01") == nullptr);
    CHECK(visitor->text("bar:2024-03-05") == "40");
    CHECK(visitor->text("misdated").ends_with("1. Visits on them: 7."));
}

TEST_CASE_FIXTURE(Museum, "the Studio page has room for three addresses and the whole fingerprint") {
    std::string fingerprint = "D0";
    while (fingerprint.size() < 95)
        fingerprint += ":D0";
    App& app = staff("studio").app();
    app.environment().staff.studio = {.open = true,
                                      .addresses = {3, "https://192.0.2.200:8735/"},
                                      .code = "WWWW-MMMM-WWWW",
                                      .fingerprint = fingerprint};
    for (const PixelSize size : {full_hd, PixelSize{1080, 1920}})
        for (const char* language : {"en", "es"}) {
            Exhibit smallest = app.exhibit();
            smallest.display = {15.6, size.width, size.height};
            smallest.default_language = language;
            app.resize(size);
            app.set_exhibit(std::make_shared<const Exhibit>(smallest));
            const auto faults = geometry_faults(app.view(), size, smallest.display);
            CHECK_MESSAGE(faults.empty(), size.width, " ", std::string(language), ": ", faults.front());
            std::string shown = visitor->text("studio:fingerprint");
            std::ranges::replace(shown, '\n', ':');
            CHECK(shown == fingerprint);
        }
}

TEST_CASE("without a PIN there is no way in") {
    Visitor visitor;
    visitor.run("down 1 20 20; wait 3.5; up 1");
    CHECK(visitor.key("narration") == "staff.pin.none");
    CHECK(visitor.view().find("pin:enter") == nullptr);
}

TEST_CASE_FIXTURE(Museum, "what staff set is what visitors meet, after a restart too") {
    staff("visitors")
        .tap("default-language:more idle:less volume:less staff:rules thrower:die bear-off:any-time "
             "limit:less format:sprint staff:screen rotation:90 learn-keys");
    visitor->run("key F1; key F2; key F3");
    restart();
    CHECK(visitor->script.simulation.storage.settings().rotation == 1);
    CHECK(visitor->app().exhibit().volume.maximum == 60);
    visitor->wake();
    visitor->run("wait 31");
    CHECK(visitor->text("title") == "¿Sigues ahí?");
    visitor->tap("stay play");
    visitor->run("key F2; key F3");
    CHECK(visitor->position() == "....SCSCSC/........../.......... C CS");
    CHECK(visitor->match().rules() == RuleSet{BearOff::any_time, Thrower::die, 20});
}

TEST_CASE_FIXTURE(Museum, "the touch test rings every finger, and Restart and Exit take two touches") {
    staff("screen").tap("touch-test");
    visitor->run("down 4 300 800; down 5 1500 500");
    CHECK(visitor->centre("contact:4") == "300 800");
    CHECK(visitor->centre("contact:5") == "1500 500");
    visitor->tap("back staff:status exit restart");
    CHECK_FALSE(visitor->script.simulation.session.exit_status());
    visitor->tap("restart");
    CHECK(visitor->script.simulation.session.exit_status() == exit_to_restart);
}

TEST_CASE_FIXTURE(
    Museum, "an import is shown at once, a broken one is refused with its cause, and one tap goes back") {
    const OwnContent content;
    deliver(content.edit("exhibit.xml", "<museum name=\"\"", "<museum name=\"Nile & Delta\""));
    staff("content");
    const std::string import_button = button_for("inbox/new");
    const std::string place = visitor->centre(import_button);
    visitor->tap(import_button);
    CHECK(visitor->key("outcome") == "staff.outcome.imported");
    CHECK(visitor->centre(import_button) == place);

    // A language just begun brings hundreds of warnings, which must not bury the error.
    content.write("languages/de.xml", R"(<language tag="de" name="Deutsch"/>)");
    deliver(content.edit("lessons/water.xml", "kind=\"water\"", "kind=\"watr\""));
    visitor->tap(button_for("inbox/new"));
    CHECK(visitor->key("outcome") == "staff.outcome.refused");
    for (const std::string& told : {visitor->text("line:1"), log()})
        CHECK(mentions(told, "water.xml:6: error: kind=\"watr\" is unknown; did you mean \"water\"?"));
    CHECK(log().size() < 10'000);

    restart();
    visitor->wake();
    CHECK(visitor->text("museum") == "Nile & Delta");
    staff("content").tap("go-back edition:0 edition:0 home");
    CHECK(visitor->view().find("museum") == nullptr);
}

TEST_CASE_FIXTURE(Museum, "broken content gives way to the last good, and only staff are told") {
    const OwnContent content;
    content.edit("exhibit.xml", "<museum name=\"\"", "<museum name=\"Nile\"");
    for (const bool broken : {false, true}) {
        if (broken)
            content.edit("exhibit.xml", "</formats>", "");
        visitor.reset();
        visitor.emplace(Flags{.content = content.path(), .state = state});
    }
    visitor->wake();
    CHECK(visitor->place() == "home");
    CHECK(visitor->text("museum") == "Nile");
    CHECK(mentions(staff("status").text("line:1"), "exhibit.xml:"));
}

TEST_CASE_FIXTURE(
    Museum, "statistics count sessions, never the attract loop or staff, and the log can replay a match") {
    visitor->run("wait 300");
    staff("statistics").run("wait 200");
    visitor->wake();
    visitor->tap("language:es access access:large-text access:large-text access:large-text back learn next "
                 "home play start");
    visitor->run("position S........./........../.......C.. C -; throws 3");
    visitor->finish_match();
    visitor->run("wait 100");

    DayUsage all;
    for (const DayUsage& day : read_usage(state).usage)
        for (const auto& [what, amount] : day.totals)
            all.totals[what] += amount;
    CHECK(all.totals.extract({Measure::seconds, ""}).mapped() < 20);
    CHECK(usage_as_csv({all}) ==
          "\xEF\xBB\xBF"
          "day,measure,detail,amount\r\n,sessions,,1\r\n,language,es,1\r\n"
          ",lesson_started,tour,1\r\n,lesson_left,tour:3,1\r\n,match_started,sprint,1\r\n"
          ",match_ended,sprint:visitor,1\r\n,access,large-text,1\r\n,match_rules,museum,1\r\n");
    CHECK(mentions(log(), "match sprint seed="));
    CHECK(mentions(log(), "start=\"S........./........../.......C.. C -\" record=\"3:28\" rules=museum"));

    staff("statistics").tap("chart:language");
    CHECK(visitor->text("bar:es") == "1");
    visitor->tap("staff:content");
    // Whatever disks this machine has mounted, the test writes to its own folder.
    visitor->app().environment().staff.export_folders = {state.outbox().string()};
    visitor->tap("export:1");
    CHECK(mentions(contents_of(fs::path(visitor->text("line:1")) / "statistics.csv"), ",sessions,,1"));
}

} // namespace
} // namespace senet::test
