// The built program's commands, as a museum's scripts would call them.
#include "tests/visitor/visitor.hpp"

#include <sstream>

namespace senet::test {
namespace {

struct Outcome {
    int status;
    std::string output;
    std::string errors;
};

/// Runs it with no display, from another folder, with `input` on its standard input.
Outcome senet(std::vector<std::string> arguments, const std::string& input = {}) {
    const ScratchFolder folder;
    folder.write("input", input);
    arguments.insert(arguments.begin(),
                     {"sh", "-c", R"(cd "$0" && exec "$@" <input)", folder.path(), built_program});
    Process program(arguments, {"DISPLAY=", "XDG_STATE_HOME=" + folder.path().string()});
    const int status = program.wait();
    return {status, program.output(), program.errors()};
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream rest(text);
    for (std::string line; std::getline(rest, line);)
        lines.push_back(line);
    return lines;
}

TEST_CASE("with no display it says so in a sentence, and exits 1") {
    const Outcome outcome = senet({});
    CHECK(outcome.status == 1);
    CHECK(outcome.errors == "senet: There is no display to show the exhibit on: DISPLAY is not set.\n");
}

TEST_CASE("every command has help, and a wrong call exits 2") {
    for (const char* command :
         {"script", "check", "import", "print", "stats", "pin", "moves", "perft", "advise", "bench"}) {
        const Outcome help = senet({command, "--help"});
        CHECK(help.status == 0);
        CHECK(mentions(help.output, "--content"));
        CHECK(senet({command, "--no-such-flag"}).status == 2);
    }
    CHECK(senet({"perft", "many"}).status == 2);
    CHECK(senet({"script", "-", "--size", "huge"}).status == 2);
    CHECK(senet({"script", "-", "--language", "xx"}).status == 1);
}

TEST_CASE("moves and perft give the known answers") {
    std::string asked;
    std::string expected;
    for (const std::string& line : lines_of(contents_of(SENET_SOURCE_DIR "/tests/data/moves.tsv"))) {
        asked += line.substr(0, line.find('\t')) + "\r\n";
        expected += line.substr(line.find('\t') + 1) + "\n";
    }
    CHECK((senet({"moves"}, asked).output == expected));
    const std::string perft = lines_of(contents_of(SENET_SOURCE_DIR "/tests/data/perft.tsv")).at(4);
    CHECK(senet({"perft", perft.substr(0, 1)}).output == perft.substr(2) + "\n");

    const std::string straggler = "CS......../........../.........C C - 1\n";
    CHECK_FALSE(mentions(senet({"moves"}, straggler).output, "30="));
    CHECK(mentions(senet({"moves", "--bear-off", "any-time"}, straggler).output, "30="));
}

TEST_CASE("--rules chooses the rule set") {
    CHECK(senet({"perft", "3", "--rules", "kendall"}).output == "3919\n");
    CHECK(senet({"perft", "4", "--rules", "jequier"}).output == "13519\n");
    CHECK(
        senet({"moves", "--rules", "kendall", "--thrower", "die"}, "S........./........../.....C...C C - 5\n")
            .output == "26=S........./........../.........C C -\n");
    CHECK(senet({"moves", "--rules", "bell"}).status == 2);
    CHECK(senet({"moves", "--bear-off", "any-time", "--rules", "kendall"}).status == 2);
    CHECK(senet({"perft", "1", "--rules", "jequier", "--bear-off", "last-row"}).status == 2);
    CHECK(senet({"perft", "1", "--bear-off", "any-time", "--rules", "museum"}).status == 0);
    CHECK(senet({"advise", "--rules", "kendall"}, "S........./........../.....C.... C - 5\n").output ==
          "26 1.000000\n");
    CHECK(senet({"advise", "--rules", "jequier"}, "S........./........../........C. C - 4\n").output ==
          "29 1.000000\n");
}

TEST_CASE("a bad line is named with its cause, and the rest are answered") {
    const Outcome outcome = senet({"advise"}, "S........./........../.........C C - 5\n"
                                              "S........./........../.........C C - 1\n");
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "line 1"));
    CHECK(mentions(outcome.errors, "5"));
    CHECK(outcome.output == "30 1.000000\n");
}

TEST_CASE("a script gets a line of JSON for each command, goes on after an error, and repeats exactly") {
    const std::string script = "# a sprint\ntouch 5 500\ntap play\ntap start\ntap nothing\n\nthrows 2\n"
                               "tap throw  # comment\nsettle\ntap square:16\ntap square:18\nsettle\n";
    const Outcome outcome = senet({"script", "-", "--seed", "9", "--language", "es"}, script);
    CHECK(outcome.status == 1);
    const std::vector<std::string> lines = lines_of(outcome.output);
    REQUIRE(lines.size() == 10);
    CHECK(lines[0].starts_with(
        R"({"screen":"home","overlay":null,"language":"es","focus":null,"suggested":"learn",)"
        R"("seconds":0.0,"match":null,"lesson":null,"puzzle":null,"items":[{"id":)"));
    CHECK(lines[3] ==
          R"({"error":"standard input, line 5: there is no item \"nothing\" on the match screen"})");
    CHECK(lines[5].ends_with(R"("effects":["sound:sticks"]})"));
    CHECK(
        mentions(lines[6],
                 R"("record":[],"position":"........../..SCSC..../.......... C -","throw":2,"result":null)"));
    CHECK(mentions(lines[6], R"(],"text":"16","label":"Casilla 16, un cono.)"));
    CHECK(mentions(lines[9], R"("record":[[2,16],[)"));
    CHECK((senet({"script", "-", "--seed", "9", "--language", "es"}, script).output == outcome.output));
}

TEST_CASE("a script stores its visits only with --state, and stats reads them") {
    const ScratchFolder state;
    CHECK(senet({"script", "-", "--state", state.path()}, "touch 5 500\ntap learn\n").status == 0);
    CHECK(mentions(senet({"stats", "--csv", "--state", state.path()}).output, ",lesson_started,tour,1\r\n"));
    CHECK(senet({"pin", "--state", state.path()}, "12\n").status == 1);
    CHECK(senet({"pin", "--state", state.path()}, "2580\n").status == 0);
}

TEST_CASE("a limit on file size is told in words, and leaves the old file and nothing else") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("es.xlf", "earlier work");
    Process program({"sh", "-c", R"(ulimit -f 20 && exec "$@")", "sh", built_program, "translate", "export",
                     "--language", "es", file},
                    {"LC_ALL=C"});
    CHECK(program.wait() == 1);
    CHECK(program.errors() == "senet: cannot write " + file.string() + ": File too large\n");
    CHECK(contents_of(file) == "earlier work");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("check passes the shipped content") {
    const Outcome outcome = senet({"check"});
    CHECK(outcome.status == 0);
    CHECK(outcome.errors == "");
    CHECK(outcome.output == "No problems in 22 lessons, 10 cards and 8 languages.\n");
}

TEST_CASE("check tells of texts, characters, colours and sizes in the same run as an error") {
    const OwnContent content;
    content.edit("lessons/water.xml", "throws=\"3\" lit", "throws=\"2\" lit")
        .edit("languages/es.xml", ">Pista<", ">" + std::string(150, 'm') + "<")
        .edit("languages/fr.xml", ">Indice<", ">\U0010FFFD<");
    content.write("themes/standard.xml", R"(<theme><colour name="gold" value="#555555"/></theme>)");
    const Outcome outcome = senet({"check", content.path()});
    CHECK(outcome.status == 1);
    for (const char* problem : {"water.xml:4: error:", "the text \"bar.hint\" does not fit", "U+10FFFD",
                                "there is not room", "it needs 7 to 1"})
        CHECK_MESSAGE(mentions(outcome.errors, problem), outcome.errors);
    CHECK(outcome.errors.find(": error:") > outcome.errors.rfind(": warning:"));
}

TEST_CASE("check passes a tablet, and blames a table that is too small, once, and not the texts on it") {
    const OwnContent content;
    content.edit("exhibit.xml", "diagonal-inches=\"32\"", "diagonal-inches=\"10\"");
    CHECK(senet({"check", content.path()}).errors == "");
    content.edit("exhibit.xml", "diagonal-inches=\"10\"", "diagonal-inches=\"7,3\"")
        .edit("exhibit.xml", "face-to-face=\"no\"", "face-to-face=\"yes\"");
    const Outcome outcome = senet({"check", content.path()});
    CHECK(mentions(outcome.errors, "on a screen of 7.3 inches there is not room"));
    CHECK(mentions(outcome.errors + outcome.output, "0 errors, 1 warning."));
}

TEST_CASE("bench gives the engine's figures without a display, one `name value unit` a line") {
    const Outcome outcome = senet({"bench"});
    CHECK(outcome.status == 0);
    CHECK(outcome.output.starts_with("random_play "));
    for (const std::string& line : lines_of(outcome.output)) {
        std::istringstream words(line);
        std::string word;
        double value = 0;
        CHECK((words >> word >> value >> word && words.eof()));
    }
}

} // namespace
} // namespace senet::test
