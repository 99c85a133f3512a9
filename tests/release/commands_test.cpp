// The commands, flags, exit statuses, output fields and item ids that version 1.0 documented.
#include "tests/release/program.hpp"

#include <filesystem>
#include <initializer_list>

namespace senet::test {
namespace {

using Json = nlohmann::json;

void check_fields(const Json& object, std::initializer_list<const char*> fields) {
    for (const std::string field : fields)
        CHECK_MESSAGE(object.contains(field), field);
}

/// After `lines`, the exhibit is on that screen or overlay, and has all the ids.
struct Stop {
    std::string lines;
    std::string place;
    std::string ids;
};

void walk(const std::vector<Stop>& stops, const std::vector<std::string>& flags = {}) {
    std::string script;
    std::vector<std::size_t> last_lines;
    for (const Stop& stop : stops) {
        script += stop.lines + "; settle;";
        last_lines.push_back(std::count(script.begin(), script.end(), ';') - 1);
    }
    const std::vector<Json> views = views_after(script, flags);
    for (std::size_t index = 0; index < stops.size(); ++index) {
        CAPTURE(stops[index].lines);
        const Json& view = views.at(last_lines[index]);
        CHECK(view.at(view.at("overlay").is_null() ? "screen" : "overlay") == stops[index].place);
        std::istringstream ids(stops[index].ids);
        for (std::string id; ids >> id;)
            CHECK_MESSAGE(!item_of(view, id).is_null(), id);
    }
}

TEST_CASE("each released command takes its flags") {
    const std::vector<std::pair<std::string, std::string>> commands{
        {"", "--windowed --version"},
        {"script", "--size"},
        {"check", "--print"},
        {"print", "--paper"},
        {"stats", "--csv"},
        {"pin", ""},
        {"moves", "--bear-off --thrower"},
        {"advise", "--level --bear-off --thrower"},
        {"perft", "--bear-off --thrower"},
        {"bench", ""}};
    for (const auto& [command, own_flags] : commands) {
        const Run help = command.empty() ? run_senet({"--help"}) : run_senet({command, "--help"});
        CHECK(help.status == 0);
        std::istringstream flags(own_flags + " --content --state --language --seed");
        for (std::string flag; flags >> flag;)
            CHECK_MESSAGE(help.output.find(flag) != std::string::npos, flag);
    }
}

TEST_CASE("the exit status is 0 for success, 1 for bad input and 2 for a wrong call") {
    const ScratchFolder state;
    CHECK(run_senet({"pin", "--state", state.path()}, "2580\n").status == 0);
    CHECK(run_senet({"print", state.path() / "kit.pdf", "--paper", "letter", "--language", "es"}).status ==
          0);
    CHECK(contents_of(state.path() / "kit.pdf").starts_with("%PDF"));
    CHECK(run_senet({"pin", "--state", state.path()}, "25\n").status == 1);
    CHECK(run_senet({"check", state.path() / "absent"}).status == 1);
    CHECK(run_senet({"moves"}, "nonsense\n").status == 1);
    const Run error = run_senet({"script", "-"}, "tap nothing\n");
    CHECK(error.status == 1);
    CHECK(Json::parse(error.output).contains("error"));
    CHECK(run_senet({"perft", "13"}).status == 2);
    CHECK(run_senet({"print"}).status == 2);
    CHECK(run_senet({"--windowed", "large"}).status == 2);
}

TEST_CASE("the engine's commands answer in the released form") {
    const std::string line = "........../........../S.C.C..... C - 4\n";
    CHECK(run_senet({"advise", "--level", "pharaoh"}, line).output == "25 0.580087\n");
    CHECK(run_senet({"moves"}, line).output ==
          "23=........../....C...../S...C..... C -; 25=........../........../S.C.....C. C -\n");
    CHECK(run_senet({"moves"}, "S........./........../.........C C - 2\n").output.starts_with("pass="));
    CHECK(run_senet({"perft", "1", "--thrower", "die", "--bear-off", "any-time"}).output == "5\n");
}

TEST_CASE("a script's views have the released fields") {
    const std::vector<Json> views = views_after(
        "view; down 1 700 200; move 1 701 200; up 1; settle; tap learn; settle; tap home; settle; "
        "tap play; settle; tap start; position S........./........../.......C.. C -; throws 3; "
        "key Right; wait 1; tap throw; settle",
        {"--size", "1280x720", "--seed", "7"});
    for (const Json& view : views) {
        check_fields(view, {"screen", "overlay", "language", "seconds", "focus", "match", "lesson", "items",
                            "effects"});
        for (const Json& item : view.at("items")) {
            check_fields(item, {"id", "rect", "text", "label", "target"});
            CHECK(item.at("rect").size() == 4);
        }
    }
    check_fields(views.at(6).at("lesson"), {"id", "step", "steps", "rules", "done"});
    check_fields(views.back().at("match"), {"start", "position", "record", "throw", "result"});
    CHECK(views.at(views.size() - 2).at("effects") == Json::array({"sound:sticks"}));
}

TEST_CASE("the released item ids are on their screens") {
    std::string squares;
    for (int square = 1; square <= 30; ++square)
        squares += " square:" + std::to_string(square);
    walk(
        {{"view", "attract", "invitation:en invitation:es invitation:fr invitation:ar"},
         {"touch 700 200", "home", "learn play explore access language:en language:ar"},
         {"tap explore", "explore", "card:age rules home access language"},
         {"tap card:age", "explore", "previous next back"},
         {"tap language", "language", "language:en language:es language:fr language:ar"},
         {"tap language:en; tap home; settle; tap learn", "lesson", "next lessons hint" + squares},
         {"tap lessons", "lessons", "lesson:tour lesson:water puzzles"},
         {"tap home; settle; tap play", "setup",
          "format:sprint format:quick format:full opponent:computer opponent:friend opponent:pairs "
          "level:apprentice level:scribe level:pharaoh thrower:sticks thrower:die real-throws start"},
         {"tap start", "match", "throw off narration cue hint undo rules balance" + squares},
         {"tap rules", "rules", "previous next back"},
         {"tap back; settle; tap access", "access",
          "access:high-contrast access:large-text access:reduced-motion access:speech volume:down volume:up"},
         {"tap access:speech; tap back", "match", "describe"},
         {"tap access; settle; tap access:speech; tap back; wait 95", "idle", "stay"},
         {"tap stay; position S........./........../.......C.. C -; throws 3; tap throw; settle; tap home",
          "leave", "stay leave"},
         {"tap stay; settle; tap square:28", "result", "again lessons"}});
    walk({{"touch 700 200; settle; tap play; settle; tap real-throws; tap start", "match",
           "value:1 value:2 value:3 value:4 value:6"}});

    const ScratchFolder state;
    REQUIRE(run_senet({"pin", "--state", state.path()}, "2580\n").status == 0);
    walk({{"down 1 20 20; wait 3.5; up 1", "pin",
           "pin:0 pin:1 pin:2 pin:3 pin:4 pin:5 pin:6 pin:7 pin:8 pin:9 pin:enter"},
          {"tap pin:2; tap pin:5; tap pin:8; tap pin:0; tap pin:enter", "staff",
           "staff:status staff:visitors staff:rules staff:screen staff:statistics staff:content"}},
         {"--state", state.path()});
}

TEST_CASE("a lesson step ends with `continue`") {
    walk({{"touch 700 200; settle; tap learn; settle; tap lessons; settle; tap lesson:pairs; settle; tap "
           "throw; "
           "settle; tap square:4; settle; tap square:7",
           "lesson", "continue"}});
}

} // namespace
} // namespace senet::test
