// The caps on child processes, the recordings, the screens and the report.
#include "kiosk/museum/check/inspection.hpp"
#include "tests/check/support.hpp"

#include <csignal>

namespace senet::test {
namespace {

std::string cause_of(const std::string& script, Caps caps) {
    Child child({"/bin/sh", "-c", script}, caps);
    REQUIRE(eventually([&] { return child.poll().has_value(); }));
    return child.cause();
}

/// A folder in which `senet-inspect` is this shell script.
struct FakeInspector : ScratchFolder {
    explicit FakeInspector(const std::string& script) {
        fs::permissions(write("senet-inspect", "#!/bin/sh\n" + script + '\n'), fs::perms::owner_all);
    }
};

TEST_CASE("a child that spins, sleeps, swells or crashes is stopped, and the cause is known") {
    CHECK(cause_of("while :; do :; done", {1, 50, 100}) == "takes more than the limit of 1 second");
    CHECK(mentions(cause_of("exec sleep 100", {50, 0, 100}), "takes more than"));
    CHECK(cause_of("text=x; while :; do text=$text$text; done", {50, 50, 30}) ==
          "needs more than the limit of 30 MB of memory");
    CHECK(mentions(cause_of("kill -SEGV $$", {50, 50, 100}), "crashed"));
}

TEST_CASE_FIXTURE(MuseumContent, "every recording is decoded, and only a bad one is named") {
    write("recordings/en/card.age.title.wav", input("float.wav"));
    write("recordings/en/card.age.text.ogg", input("opus.ogg"));
    write("recordings/en/card.name.text.m4a", contents_of(SENET_SOURCE_DIR "/tests/sounds/data/memo.m4a"));
    write("recordings/en/card.name.title.wav", "RIFF and no more");
    const Checked checked = check({});
    CHECK(checked.exhibit);
    REQUIRE_MESSAGE(checked.problems.size() == 1, as_text(checked.problems));
    CHECK(
        mentions(as_text(checked.problems), "card.name.title.wav: warning: this recording cannot be played"));
}

TEST_CASE_FIXTURE(MuseumContent,
                  "a recording that crashes the decoder is named, and the rest are still tried") {
    for (const std::string card : {"age", "name", "sticks"})
        write("recordings/en/card." + card + ".title.wav", input("float.wav"));
    const FakeInspector inspector(R"([ "$1" = screens ] && exit; shift
        for file; do case $file in *card.name*) kill -SEGV $$;; *card.sticks*) echo it is odd;; *) echo;; esac; done)");
    const Checked checked = check({.helpers = inspector.path()});
    REQUIRE(checked.problems.size() == 2);
    CHECK(mentions(to_text(checked.problems[0]),
                   "card.name.title.wav: warning: this recording cannot be played: decoding it crashed"));
    CHECK(mentions(to_text(checked.problems[1]),
                   "card.sticks.title.wav: warning: this recording cannot be played: it is odd"));
}

TEST_CASE_FIXTURE(MuseumContent, "when laying out hangs, an overlong text is named") {
    edit("languages/en.xml", R"(<text key="bar.home">)", R"(<text key="bar.home">)" + std::string(4500, 'x'));
    const FakeInspector inspector("while :; do :; done");
    const Checked checked = check({.caps = {.screens = {0, 50, 100}}, .helpers = inspector.path()});
    CHECK(mentions(as_text(checked.problems), "laying out the screens takes more than"));
    CHECK(mentions(as_text(checked.problems), "shorten the text \"bar.home\""));
}

TEST_CASE_FIXTURE(MuseumContent, "the caps on laying out grow with the content") {
    const FakeInspector inspector("exec sleep 0.2");
    const CheckOptions options{.caps = {.screens = {50, 50, 0}}, .helpers = inspector.path()};
    CHECK(mentions(as_text(check(options).problems), "needs more than the limit of 0 MB"));
    for (int number = 0; number < 300; ++number)
        write("cards/more-" + std::to_string(number) + ".xml",
              R"(<card version="1" order="1" title="card.age.title" text="card.age.text" id="more-)" +
                  std::to_string(number) + R"("/>)");
    const Checked checked = check(options);
    CHECK(as_text(checked.problems) == "");
    const Caps caps = caps_for_screens(checked.exhibit.value_or(Exhibit{}), {14, 60, 1024});
    CHECK(caps.processor_seconds >= 3 * 14);
    CHECK(caps.elapsed_seconds >= 3 * 60);
}

TEST_CASE("the shipped Portuguese is spoken with Brazil's voice") {
    const Loaded loaded = load_exhibit({shipped_locations().content, shipped_locations().assets});
    CHECK(as_text(loaded.problems) == "");
    const Exhibit exhibit = loaded.exhibit.value_or(Exhibit{});
    REQUIRE(exhibit.language("pt") != nullptr);
    Process espeak({"espeak-ng", "-q", "--ipa", "-v", exhibit.language("pt")->voice, "leite"});
    REQUIRE(espeak.wait() == 0);
    CHECK(mentions(espeak.output(), "tʃ"));
}

TEST_CASE("a child whose end cannot be learnt has not succeeded") {
    // With this, the system reaps children itself, and waitpid fails.
    const auto before = std::signal(SIGCHLD, SIG_IGN);
    Child child({"/bin/sh", "-c", "exit 1"}, {10, 60, 100});
    child.wait([] {});
    std::signal(SIGCHLD, before);
    CHECK_FALSE(child.succeeded());
    CHECK(child.fault() == FileFault::Kind::not_tried);
}

TEST_CASE("a report groups repeats, ends with the errors, and gives the true total") {
    using enum Problem::Severity;
    std::vector<Problem> problems{{error, "a.xml", 1, because("failed", "broken")},
                                  {warning, "de.xml", 1, because("untranslated", 2, "one"), {"one", "two"}}};
    for (int line = 1; line <= 300; ++line)
        problems.push_back({warning, "en.xml", line,
                            because("too-many-words", std::string(line, 'x'), line, 1, line % 2 == 0)});
    const std::vector<std::string> lines = lines_for_terminal(problems, false);
    REQUIRE(lines.size() == 8);
    CHECK(lines[6] == "    and 295 more like these; senet check --all lists them");
    CHECK(lines.back() == "a.xml:1: error: broken");
    const StaffLine first = lines_for_screen(problems).front();
    CHECK(first.place + first.english == lines.back());
    CHECK(lines_for_terminal(problems, true).size() == 304);
    CHECK(total_of(problems) == "1 error, 301 warnings");
}

TEST_CASE_FIXTURE(MuseumContent, "a museum's puzzle is proved: a wrong answer and a narrow one are named") {
    const auto puzzle = [&](const std::string& id, const std::string& rest) {
        write("puzzles/" + id + ".xml",
              R"(<puzzle version="1" order="5" theme="water" id=")" + id + "\" " + rest + "/>");
    };
    puzzle("right", R"(position="........../S........./CCS....... C -" throw="6" answer="22")");
    puzzle("wrong", R"(position="........../S........./CCS....... C -" throw="6" answer="21")");
    puzzle("narrow", R"(position="C...C...../........../S........S C -" throw="2" answer="5")");
    const std::string report = as_text(check({}).problems);
    CHECK_FALSE(mentions(report, "right.xml"));
    CHECK(mentions(report, "wrong.xml:1: warning: the best move is from square 22, not 21"));
    CHECK(mentions(report, "narrow.xml:1: warning: the answer beats the next move by only"));
}

} // namespace
} // namespace senet::test
