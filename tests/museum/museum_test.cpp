// A museum's own exhibit, from its folder to a visit and to the papers about it.
#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/check/survey.hpp"
#include "kiosk/museum/state/statistics.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/check/support.hpp"
#include "tests/release/program.hpp"

// Or libvips 8.16 defines Rect as a macro.
#define VIPS_DISABLE_COMPAT
#include <vips/vips.h>

using namespace senet;
using namespace senet::test;

namespace {

constexpr int photo_width = 6000;
constexpr int photo_height = 3000;

/// Grey, with a red square in each corner, and in its middle stripes that are four pixels wide.
std::string photo() {
    REQUIRE(VIPS_INIT("test") == 0);
    std::vector<unsigned char> pixels(std::size_t{3} * photo_width * photo_height, 128);
    const auto fill = [&](int left, int top, int width, int height, std::array<unsigned char, 3> colour) {
        for (int y = top; y < top + height; ++y)
            for (int x = left; x < left + width; ++x)
                std::memcpy(&pixels[3 * (static_cast<std::size_t>(y) * photo_width + x)], colour.data(), 3);
    };
    for (const int x : {0, photo_width - 120})
        for (const int y : {0, photo_height - 120})
            fill(x, y, 120, 120, {255, 0, 0});
    for (int x = 2600; x < 3400; x += 8) {
        fill(x, 1300, 4, 400, {0, 0, 0});
        fill(x + 4, 1300, 4, 400, {255, 255, 255});
    }
    VipsImage* image = vips_image_new_from_memory(pixels.data(), pixels.size(), photo_width, photo_height, 3,
                                                  VIPS_FORMAT_UCHAR);
    void* bytes = nullptr;
    std::size_t size = 0;
    REQUIRE(vips_jpegsave_buffer(image, &bytes, &size, "Q", 95, nullptr) == 0);
    std::string jpeg(static_cast<char*>(bytes), size);
    g_free(bytes);
    g_object_unref(image);
    return jpeg;
}

std::string output_of(const std::vector<std::string>& command) {
    Process program(command, {});
    REQUIRE_MESSAGE(program.wait() == 0, program.errors());
    return program.output();
}

/// Built and imported once, for all the cases.
struct Museum {
    Museum() {
        content.write("pictures/board.jpg", photo());
        content.write("fonts/House Face.TTF", contents_of("/usr/share/fonts/truetype/lato/Lato-Regular.ttf"));
        content.write("themes/standard.xml", contents_of(SENET_SOURCE_DIR "/assets/themes/light.xml"));
        content.write(
            "cards/board.xml",
            R"(<card id="board" order="1" picture="board.jpg" title="b.title" text="b.text" date="b.date"
            material="b.material" number="E 12" credit="b.credit" location="b.where" description="b.seen" house="27" lesson="water">
            <hotspot x="0.1" y="0.02" text="b.1"/><hotspot x="0.11" y="0.03" title="b.2" text="b.1" width="0.1" height="0.1"/></card>)");
        std::string story;
        for (int paragraph = 1; paragraph <= 9; ++paragraph)
            story += "<p>Part " + std::to_string(paragraph) +
                     " of the <i>long story</i> of this board, &lt;p&gt; and all.</p>";
        content.edit("languages/en.xml", "</language>",
                     R"(<text key="b.title">Our board</text><text key="b.date">About 1400 BCE</text>
            <text key="b.material">Wood</text><text key="b.credit">Our photo</text><text key="b.where">Case 12</text>
            <text key="b.seen">A grey box.</text><text key="b.1">A drawer.</text><text key="b.2">Its bolt</text>
            <text key="b.text">)" +
                         story + "</text></language>");
        content.edit("exhibit.xml", R"(name="" logo="")", R"(name="Harbour Museum" font="Lato")")
            .edit("exhibit.xml", R"(undo="yes")", R"(undo="no")");
        REQUIRE(run_senet(
                    {"translate", "export", file("ar.xlf"), "--content", content.path(), "--language", "ar"})
                    .status == 0);
        output_of(
            {"/usr/bin/python3", "-c",
             "import re, sys; from translate.storage import xliff; store = "
             "xliff.xlifffile.parsefile(sys.argv[1])\n"
             "for unit in [unit for unit in store.units if '[spoken]' not in unit.getid()]:\n"
             "    accented = re.sub(r'({.*?}|<.*?>)|[aeiouO]', lambda found: found[1] or 'é', unit.source)\n"
             "    unit.target = 'لوحنا' if unit.source == 'Our board' else accented\n"
             "store.savefile(sys.argv[1])",
             file("ar.xlf")});
        REQUIRE(run_senet({"translate", "import", file("ar.xlf"), "--content", content.path()}).status == 0);
        REQUIRE(run_senet({"pin", "--state", file("state")}, "2580\n").status == 0);
        imported = run_senet({"import", content.path(), "--state", file("state")});
    }

    std::string file(const char* name) const { return scratch.path() / name; }
    Flags flags() const { return {.state = StateFolder{file("state")}}; }

    MuseumContent content;
    ScratchFolder scratch;
    Run imported;
};

const Museum& museum() {
    static const Museum built;
    return built;
}

struct Reader : Visitor {
    Reader() : Visitor(museum().flags()) {
        wake();
        tap("explore card:board");
    }

    Rect frame() { return view().zoomable->frame(); }

    /// The reds of `count` pixels in a row.
    std::vector<int> reds(Point from, int count) {
        Painter painter(app().exhibit(), full_hd);
        painter.paint_whole(view());
        std::vector<int> levels(count);
        for (int x = 0; x < count; ++x)
            levels[x] = static_cast<int>(painter.pixels().data[std::lround(from.y) * painter.pixels().stride +
                                                               std::lround(from.x) + x] >>
                                             16 &
                                         0xFF);
        return levels;
    }
};

} // namespace

TEST_CASE("a museum's content with all of its own things is imported with no problem") {
    CHECK(museum().imported.errors == "");
    CHECK(museum().imported.status == 0);
    Visitor visitor(museum().flags());
    visitor.wake();
    CHECK(visitor.item("learn").contents.block.font.family == "Lato");
    visitor.tap("language:ar explore card:board");
    CHECK(visitor.text("title") == "لوحنا");
    // The new language has no font of its own, and the museum's lacks its letters.
    CHECK(Typesetter().missing_characters("لوحنا", visitor.item("title").contents.block.font).empty());
}

TEST_CASE("a photo opens whole, and zooms by steps of at least a half until its own pixels show") {
    Reader reader;
    const Rect whole = reader.item("picture").rect;
    CHECK(whole.w > 1000);
    for (const float x : {whole.x + 5, whole.right() - 6})
        for (const float y : {whole.y + 5, whole.bottom() - 6})
            CHECK(reader.reds({x, y}, 1)[0] > 240);
    CHECK_FALSE(reader.item("zoom:out").action);
    while (reader.item("zoom:in").action) {
        const float before = reader.frame().w;
        reader.tap("zoom:in");
        REQUIRE(reader.frame().w >= 1.5F * before);
    }
    CHECK(reader.frame().w >= photo_width);
    // The row crosses a join between tiles, and no stripe may be lost there.
    const std::vector<int> stripes = reader.reds(reader.frame().centre(), 300);
    for (auto start = stripes.begin(); start + 20 < stripes.end(); start += 10)
        CHECK(*std::max_element(start, start + 20) - *std::min_element(start, start + 20) > 200);
    while (reader.item("zoom:out").action)
        reader.tap("zoom:out");
    CHECK(reader.item("picture").rect.w == doctest::Approx(whole.w));
}

TEST_CASE("fingers pinch, drag and double-tap the photo, which never leaves its window") {
    Reader reader;
    const Rect whole = reader.frame();
    reader.run("touch 600 600; wait 1; touch 600 600; wait 1");
    CHECK(reader.frame() == whole);
    reader.run("down 1 500 600; down 2 700 600; move 1 400 600; move 2 800 600; up 1; up 2");
    const Rect pinched = reader.frame();
    CHECK(pinched.w == doctest::Approx(2 * whole.w));
    reader.run("down 1 500 600; move 1 600 600; up 1");
    CHECK(reader.frame().x == doctest::Approx(pinched.x + 100));
    reader.run("down 1 100 700; move 1 1900 700; up 1");
    CHECK(reader.frame().x == doctest::Approx(whole.x));
    reader.run("touch 600 700; wait 0.2; touch 605 700");
    CHECK(reader.frame().w > 2 * pinched.w);
}

TEST_CASE("hotspots at the very top are within reach, and open by keys with speech") {
    Reader reader;
    CHECK(geometry_faults(reader.view(), full_hd, {}).empty());
    reader.run("key F15");
    for (int presses = 0; reader.app().focus() != "hotspot:2"; ++presses) {
        REQUIRE(presses < 30);
        reader.run("key Right");
    }
    reader.run("key Enter");
    CHECK(reader.has_heard("A grey box."));
    CHECK(reader.has_heard("Its bolt"));
    CHECK(reader.has_heard("A drawer."));
    reader.run("key Escape");
    CHECK(reader.text("number") == "Object number E 12");
    CHECK(reader.text("location") == "Case 12");
}

TEST_CASE("a long text turns pages, and loses no word and gains no markup") {
    Reader reader;
    std::string read;
    int pages = 0;
    for (; reader.text("title") == "Our board"; reader.tap("next"), ++pages)
        read += reader.text("narration") + ' ';
    CHECK(pages > 1);
    std::ranges::replace(read, '\n', ' ');
    for (int paragraph = 1; paragraph <= 9; ++paragraph)
        CHECK(mentions(read, "Part " + std::to_string(paragraph) +
                                 " of the long story of this board, <p> and all."));
    CHECK(reader.text("title") == "A very old game");
}

TEST_CASE("a tied card is offered at its house and in its lesson, and the game waits under it") {
    Visitor visitor(museum().flags());
    visitor.start();
    CHECK(visitor.view().find("undo") == nullptr);
    const std::string position = visitor.position();
    visitor.tap("square:26");
    CHECK(visitor.view().find("card:board") == nullptr);
    visitor.tap("back square:27 card:board zoom:in");
    CHECK(visitor.text("date") == "About 1400 BCE");
    visitor.tap("back");
    CHECK(visitor.place() == "match");
    CHECK(visitor.position() == position);
    visitor.tap("home leave learn lessons lesson:water card:board back");
    CHECK(visitor.lesson().id == "water");
}

TEST_CASE("staff export the proofs and a report of the period that they choose") {
    const StateFolder state{museum().file("state")};
    Statistics(state).add("2020-02-03", {Measure::sessions, "", 7654});
    Visitor visitor(museum().flags());
    visitor.wake();
    visitor.tap("explore card:board");
    visitor.run(open_staff_screen + "; tap staff:statistics; tap period:more");
    const auto exported = [&](const std::string& button, const char* name) {
        // Never to a disk that happens to be mounted.
        visitor.app().environment().staff.export_folders = {state.outbox()};
        visitor.run("tap " + button);
        const StaffReport& report = visitor.app().environment().staff;
        REQUIRE_MESSAGE(report.outcome == Outcome::exported, report.outcome_details.at(0).english);
        return fs::path(report.outcome_details.at(0).english) / name;
    };
    const std::string report = output_of({"pdftotext", exported("export-report", "report.pdf"), "-"});
    CHECK(std::ranges::count(report, '\f') == 2);
    CHECK(mentions(report, "Our board"));
    CHECK_FALSE(mentions(report, "7,654"));

    visitor.tap("staff:content");
    const fs::path proof = exported("export-proof", "proof-en.pdf");
    CHECK(fs::exists(proof.parent_path() / "proof-ar.pdf"));
    CHECK(mentions(output_of({"pdffonts", "-l", "2", proof}), "Lato"));
    const std::string words = output_of({"pdftotext", proof, "-"});
    const Exhibit& exhibit = visitor.app().exhibit();
    for (const Lesson& lesson : exhibit.lessons)
        for (const LessonStep& step : steps_under(lesson, exhibit.rules))
            for (const std::string& key : {step.text, step.success, step.retry})
                CHECK_MESSAGE(mentions(words, key), key);
    for (const Puzzle& puzzle : exhibit.puzzles)
        CHECK(mentions(words, "puzzle:" + puzzle.id));
    for (const char* text : {"b.2", "Its bolt", "A grey box.", "tell.water.cones"})
        CHECK_MESSAGE(mentions(words, text), text);
    CHECK_FALSE(mentions(words, "bar.undo"));
}

TEST_CASE("stats takes a period, with both of its ends") {
    const ScratchFolder scratch;
    for (const char* day : {"2020-01-31", "2020-02-01", "2020-02-29", "2020-03-01"})
        Statistics({scratch.path()}).add(day, {Measure::sessions, "", 1000});
    const auto stats = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"stats", "--state", scratch.path()});
        return run_senet(flags);
    };
    CHECK(stats({"--from", "2020-02-01", "--to", "2020-02-29", "--csv"})
              .output.ends_with("amount\r\n2020-02-01,sessions,,1000\r\n2020-02-29,sessions,,1000\r\n"));
    for (const auto& wrong :
         std::vector<std::vector<std::string>>{{"--from", "2021-02-29"},
                                               {"--to", "1/2/2020"},
                                               {"--from", "2020-03-01", "--to", "2020-02-01"},
                                               {"--csv", "--pdf", "a.pdf"}})
        CHECK(stats(wrong).status == 2);
    for (const auto& [from, visits] :
         {std::pair{"2020-02-01", "3,000"}, {"1900-01-01", "4,000"}, {"2030-01-01", "Nothing was counted"}}) {
        REQUIRE(stats({"--from", from, "--pdf", scratch.path() / "report.pdf"}).status == 0);
        const std::string report = output_of({"pdftotext", scratch.path() / "report.pdf", "-"});
        CHECK(std::ranges::count(report, '\f') == 2);
        CHECK_MESSAGE(mentions(report, visits), from);
    }
}

TEST_CASE("a count from 1970 is left out of the summary and the report, with a note, and stays in the CSV") {
    const ScratchFolder scratch;
    for (const char* day : {"1970-01-01", "2024-03-05"})
        Statistics({scratch.path()}).add(day, {Measure::sessions, "", 7});
    const std::string state = scratch.path();
    const std::string report = scratch.path() / "report.pdf";
    REQUIRE(run_senet({"stats", "--state", state, "--pdf", report}).status == 0);
    for (const std::string& words :
         {run_senet({"stats", "--state", state}).output, output_of({"pdftotext", report, "-"})}) {
        CHECK_FALSE(mentions(words, "1970"));
        CHECK(mentions(words, "the clock was wrong: 1."));
    }
    CHECK(mentions(run_senet({"stats", "--state", state, "--csv"}).output, "1970-01-01,sessions,,7"));
}

TEST_CASE("the school kit is seven pages in every language, and its answers are the sticks' odds") {
    const ScratchFolder scratch;
    const std::string file = scratch.path() / "school.pdf";
    for (const char* language : {"ar", "de", "es", "fr", "it", "pt", "zh-Hans", "en"}) {
        REQUIRE(run_senet({"print", file, "--kit", "school", "--paper", "letter", "--language", language})
                    .status == 0);
        CHECK_MESSAGE(std::ranges::count(output_of({"pdftotext", file, "-"}), '\f') == 7, language);
    }
    std::string answers = output_of({"pdftotext", "-layout", "-f", "7", file, "-"});
    std::erase(answers, ' ');
    for (const char* answer : {"Waysin1646411", "Onaverage812822", "mostlikely?2", "isthat?6", "fallin?25"})
        CHECK_MESSAGE(mentions(answers, answer), answer);
}

TEST_CASE("a broken font is named and left out, and the exhibit goes on") {
    const MuseumContent content;
    const std::string good = contents_of("/usr/share/fonts/truetype/lato/Lato-Regular.ttf");
    content.write("fonts/cut.ttf", good.substr(0, good.size() / 3));
    content.write("fonts/empty.otf", "");
    content.write("fonts/scribbled.ttf", std::string(good).replace(good.size() / 2, 20'000, 20'000, '\x7F'));
    content.edit("exhibit.xml", R"(logo="")", R"(font="No Such Face")");
    const Checked checked = content.check({});
    REQUIRE(checked.exhibit);
    CHECK(checked.exhibit->fonts.empty());
    for (const char* said : {"cut.ttf: warning: this font is left out", "empty.otf: warning",
                             "scribbled.ttf: warning", "\"No Such Face\" is not installed"})
        CHECK_MESSAGE(mentions(as_text(checked.problems), said), as_text(checked.problems));
    Visitor visitor({.content = content.path()});
    visitor.start();
    CHECK(visitor.place() == "match");
}

TEST_CASE("what a museum switches off is nowhere to be seen or heard") {
    const MuseumContent content;
    for (const OfferSwitch& each : offer_switches)
        content.edit("exhibit.xml", std::string(each.name) + "=\"yes\"", std::string(each.name) + "=\"no\"");
    const Checked checked = content.check({});
    REQUIRE(as_text(checked.problems) == "");
    int scenes = 0;
    visit_scenes(
        text_measurer(), *checked.exhibit, {full_hd, "en"},
        [&](const Scene& scene) {
            ++scenes;
            for (const Phrase& text : texts_of(*checked.exhibit, scene))
                for (const char* word : {"Explore", "Puzzle", "in pairs", "In pairs", "artner", "Real ones",
                                         "Hint", "Undo", "Because", "Cards"})
                    CHECK_MESSAGE((scene.place == ScreenId::staff || !mentions(text.shown, word)), scene.name,
                                  ": ", text.shown);
        },
        Depth::everything);
    CHECK(scenes > 100);
}
