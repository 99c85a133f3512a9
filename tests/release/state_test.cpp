// The state folders that versions 1.0 and 1.1 wrote open whole.
#include "tests/release/program.hpp"

#include <filesystem>

namespace senet::test {
namespace {

namespace fs = std::filesystem;

const fs::path released = SENET_SOURCE_DIR "/tests/release/state";

struct ReleasedState {
    ScratchFolder scratch;
    fs::path state = scratch.path() / "state";

    ReleasedState() { fs::copy(released, state, fs::copy_options::recursive); }

    nlohmann::json view_after(const std::string& lines) const {
        return views_after(lines, {"--state", state}).back();
    }
};

bool shows(const nlohmann::json& view, const std::string& words) {
    return view.at("items").dump().find(words) != std::string::npos;
}

TEST_CASE_FIXTURE(ReleasedState, "the import is shown, with its own card, lesson and language") {
    const std::string wake = "touch 700 200; settle; ";
    CHECK(item_of(view_after(wake), "museum").at("text") == "Musée Nile & Delta");
    CHECK(shows(view_after(wake + "tap explore; settle; tap card:our-board"), "Wood & faience, < 40"));
    CHECK(shows(view_after(wake + "tap language:de; settle; tap explore"), "Unser schönes Brett"));
    const nlohmann::json lesson =
        view_after(wake + "tap learn; settle; tap lessons; settle; tap lesson:chase");
    CHECK(lesson.at("match").at("position") == "..C..S..../........../.......... C -");
}

TEST_CASE_FIXTURE(ReleasedState, "the import's pictures, art and recording are in use") {
    const Run check = run_senet({"check", "--print", state / "content-v1/imports/1/files"});
    for (const std::string file : {"picture=Our board", "logo=logo", "card.our-board.title (recorded)"})
        CHECK_MESSAGE(check.output.find(file) != std::string::npos, file);
    for (const char* fault : {": error:", ".jpg", ".png", ".svg", ".wav"})
        CHECK_MESSAGE(check.errors.find(fault) == std::string::npos, check.errors);

    const auto match_shot = [&] {
        const fs::path shot = scratch.path() / "shot.png";
        // The board has always drawn `cone-body`. The museum's `cone` stands on the scales.
        view_after("touch 700 200; settle; tap play; settle; tap start; settle; tap balance; settle; shot " +
                   shot.string());
        return contents_of(shot);
    };
    const std::string with_own_art = match_shot();
    CHECK((match_shot() == with_own_art));
    REQUIRE(fs::remove(state / "content-v1/imports/1/files/art/pieces/Cone.svg"));
    CHECK((match_shot() != with_own_art));
}

TEST_CASE_FIXTURE(ReleasedState, "the last good version stands in when the import is damaged") {
    scratch.write("state/content-v1/imports/1/files/Exhibit.XML", "<exhibit");
    CHECK(item_of(view_after("touch 700 200; settle"), "museum").at("text") == "Musée Nile & Delta");
}

TEST_CASE_FIXTURE(ReleasedState, "the settings apply and the PIN opens the staff screen") {
    CHECK(view_after("touch 700 200; wait 28").at("overlay").is_null());
    CHECK(view_after("touch 700 200; wait 32").at("overlay") == "idle");
    CHECK(item_of(view_after("touch 700 200; settle; tap play"), "format:quick").is_null());
    CHECK_FALSE(view_after("touch 700 200; settle; key F2").at("focus").is_null());
    CHECK(view_after(open_staff_screen).at("screen") == "staff");
    for (const char* file : {"settings.json", "pin"})
        CHECK(contents_of(state / file) == contents_of(released / file));
}

TEST_CASE_FIXTURE(ReleasedState, "the statistics are read, after the exhibit has opened them") {
    view_after("view");
    CHECK(run_senet({"stats", "--csv", "--state", state}).output ==
          "\xEF\xBB\xBF"
          "day,measure,detail,amount\r\n2026-12-25,sessions,,1\r\n2026-12-25,language,de,1\r\n"
          "2026-12-25,lesson_started,tour,1\r\n2026-12-25,lesson_left,tour:1,1\r\n"
          "2026-12-25,match_started,sprint,1\r\n2026-12-25,match_ended,sprint:left,1\r\n");
}

TEST_CASE_FIXTURE(ReleasedState,
                  "other ways come with the upgrade, and are counted beside the old statistics") {
    const std::string explore = "touch 700 200; settle; tap explore; settle";
    CHECK(item_of(view_after(explore), "ways").is_null());
    REQUIRE(run_senet({"upgrade", state / "content-v1/imports/1/files"}).status == 0);
    CHECK(view_after(explore + "; tap ways; settle; tap way:jequier; settle").at("match").at("rules") ==
          "jequier");
    view_after("touch 700 200; settle; tap play; settle; tap start; settle; wait 200");
    const std::string counted = run_senet({"stats", "--csv", "--state", state}).output;
    for (const char* row :
         {"2026-12-25,match_ended,sprint:left,1", ",lesson_started,jequier,1", ",match_rules,museum,1"})
        CHECK_MESSAGE(counted.find(row) != std::string::npos, counted);
}

struct StateOf11 : ReleasedState {
    StateOf11() {
        fs::remove_all(state);
        fs::copy(SENET_SOURCE_DIR "/tests/release/state-1.1.0", state, fs::copy_options::recursive);
    }
};

TEST_CASE_FIXTURE(StateOf11, "what 1.1.0 imported is shown, with its card, recording and translation") {
    const std::string explore = "tap explore; settle; tap card:amulet; settle";
    const nlohmann::json card = view_after("touch 700 200; settle; " + explore);
    CHECK(shows(card, "Found in tomb twelve."));
    CHECK(item_of(card, "picture").at("label") == "A small blue plaque.");
    CHECK(
        shows(view_after("touch 700 200; settle; tap language:nl; settle; " + explore), "Een blauw amulet"));
    const Run check = run_senet({"check", "--print", state / "content-v1/imports/2/files"});
    CHECK(check.output.find("card.amulet.title (recorded)") != std::string::npos);
    CHECK(check.errors.find("stale") == std::string::npos);
    // Its last good version is as good as it was, so no start waits for another.
    CHECK_FALSE(fs::exists(state / "content-v1/last-good/3"));
}

TEST_CASE_FIXTURE(StateOf11, "staff see both of 1.1.0's imports, and go back to the first") {
    const std::string list = open_staff_screen + "; tap staff:content; tap go-back";
    const nlohmann::json editions = view_after(list);
    CHECK(item_of(editions, "edition:2").at("target") == false);
    CHECK(item_of(editions, "edition:1").at("label").get<std::string>().starts_with("20"));
    view_after(list + "; tap edition:1; tap edition:1");
    const nlohmann::json menu = view_after("touch 700 200; settle");
    CHECK(item_of(menu, "museum").at("text") == "Delta Museum");
    CHECK(item_of(menu, "language:nl").is_null());
}

TEST_CASE_FIXTURE(ReleasedState, "what is new since 1.0.0 is named, and senet upgrade takes it once") {
    CHECK_FALSE(item_of(view_after(open_staff_screen), "waiting").is_null());
    const fs::path own = state / "content-v1/imports/1/files";
    CHECK(run_senet({"check", own}).output.find("new puzzles, waiting") != std::string::npos);
    const Run first = run_senet({"upgrade", own});
    CHECK(first.status == 0);
    CHECK(first.output.find("added the language \"it\"") != std::string::npos);
    CHECK(run_senet({"upgrade", own}).output.find("Nothing was changed") != std::string::npos);
    CHECK(item_of(view_after(open_staff_screen), "waiting").is_null());
    CHECK(item_of(view_after("touch 700 200; settle"), "museum").at("text") == "Musée Nile & Delta");
}

} // namespace
} // namespace senet::test
