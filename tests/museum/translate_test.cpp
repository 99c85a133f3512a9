// Paragraphs and italics, editing files in place, and the way to a translator and back.
#include "kiosk/curator/translate/notes.hpp"
#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/listing.hpp"
#include "tests/museum/translator.hpp"
#include "tests/release/program.hpp"

using namespace senet;
using namespace senet::test;
using namespace senet::reading;

namespace {

Loaded load(const OwnContent& content) {
    return load_exhibit({content.path(), shipped_locations().assets});
}

Run import_into(const OwnContent& content, const std::string& bytes) {
    content.write("../in.xlf", bytes);
    return run_senet({"translate", "import", content.path() / "../in.xlf", "--content", content.path()});
}

std::string wording(const OwnContent& content, const char* tag, const char* key, const char* form = "other") {
    const Loaded loaded = load(content);
    REQUIRE_MESSAGE(loaded.exhibit, as_text(loaded.problems));
    return markup::with_marks_as(loaded.exhibit->language(tag)->texts.at(key).forms.at(form), "[", "]");
}

} // namespace

TEST_CASE("a text takes paragraphs and italics, and nothing else is markup") {
    const std::map<std::string, std::string> cases{
        {"<p>One</p>\n  <P> two\n lines </P><p/>", "One\n\ntwo lines"},
        {"Lead<p>then</p>tail", "Lead\n\nthen\n\ntail"},
        {"<i>a</i> <i>b</i>, c<I>d<i>e</i></I>", "[a] [b], c[de]"},
        {"&lt;i&gt;a&lt;/i&gt; <![CDATA[<p>b</p>]]> &#xFDD0;c", "<i>a</i> <p>b</p> &#xFDD0;c"}};
    for (const auto& [written, read] : cases) {
        const MuseumContent content;
        content.edit("languages/en.xml", ">Menu<", ">" + written + "<");
        CHECK(wording(content, "en", "bar.home") == read);
    }
    for (const char* wrong :
         {"<b>a</b>", "<p><b>a</b></p>", "a<br/>b", R"(<p class="x">a</p>)", "<p>a</p><other>b</other>"})
        CHECK_MESSAGE(count_errors(problems_in(std::string(R"(<language tag="en" name="E"><text key="a">)") +
                                               wrong + "</text></language>")) == 1,
                      wrong);
    CHECK(count_errors(problems_in(R"(<card id="a" title="t" text="t"><i>a</i></card>)")) == 1);
}

TEST_CASE("an edit changes only its own part of a file, however that was typed") {
    Problems problems;
    const std::string typed = "\xEF\xBB\xBF<!-- note -->\r\n<Card  ID = 'a'\r\n   title=“t”>\r\n  <source>x "
                              "& y</source> <!-- why -->\r\n  <hotspot x=\"1\" />\r\n</Card>\r\n";
    const auto edited = [&](const std::function<void(XmlEditor&, const Element&)>& change) {
        auto file = XmlEditor::open(typed, {problems, ""});
        REQUIRE(file);
        change(*file, file->root());
        return file->bytes();
    };
    CHECK(edited([](XmlEditor&, const Element&) {}) == typed);
    CHECK(edited([](XmlEditor& file, const Element& root) { file.set_attribute(root, "title", "\"<"); }) ==
          replace_all(typed, "“t”", "\"&quot;&lt;\""));
    CHECK(edited([](XmlEditor& file, const Element& root) { file.remove(root.children[1]); }) ==
          replace_all(typed, "  <hotspot x=\"1\" />\r\n", ""));
    CHECK(edited([](XmlEditor& file, const Element& root) {
              file.add_children(root, root.children.data(), {"<new/>"});
          }) == replace_all(typed, "why -->", "why -->\r\n  <new/>"));
    auto legacy = XmlEditor::open("<?xml version=\"1.0\" encoding=\"windows-1252\"?><card id=\"a\xF1o\"/>",
                                  {problems, ""});
    CHECK(legacy->bytes() == "<?xml version=\"1.0\" encoding=\"UTF-8\"?><card id=\"año\"/>");
}

TEST_CASE("a way through translate-toolkit's PO files loses nothing") {
    const OwnContent content;
    content.edit("languages/en.xml", ">Touch a picture.<", "><p>A <i>b</i> &amp; c</p><p>d</p><");
    const std::string line = R"(<text key="explore.line">)";
    const std::string arabic = contents_of(content.path() / "languages/ar.xml");
    const std::size_t start = arabic.find(line);
    content.edit("languages/ar.xml", arabic.substr(start, arabic.find("</text>", start) - start),
                 line + "<p>أ <i>ب</i> &amp;</p><p>د</p>");
    const std::string before = listing(*load(content).exhibit);
    const fs::path folder = content.path().parent_path();
    REQUIRE(
        run_senet({"translate", "export", folder / "a.xlf", "--language", "ar", "--content", content.path()})
            .status == 0);
    fs::remove(content.path() / "languages/ar.xml");
    REQUIRE(Process({"sh", "-c", R"(cd "$0" && xliff2po a.xlf b.po && po2xliff b.po c.xlf)", folder}, {})
                .wait() == 0);
    const Run run = import_into(content, contents_of(folder / "c.xlf"));
    CHECK(run.errors == "");
    content.edit("languages/ar.xml", R"(order="9")", R"(order="4")");
    CHECK(listing(*load(content).exhibit) == before);
}

TEST_CASE("each unit has its note, and plurals are the target language's") {
    const MuseumContent content;
    const Exhibit exhibit = *load(content).exhibit;
    const std::string polish = export_xliff(exhibit, "PL");
    for (const char* form : {"one", "few", "many", "other"})
        CHECK(mentions(polish, std::string("id=\"setup.minutes[") + form + "]\""));
    CHECK_FALSE(mentions(export_xliff(exhibit, "ja"), "[one]"));
    for (const std::string& line : split(polish, "\n"))
        if (mentions(line, "<note"))
            CHECK_MESSAGE((mentions(line, "Room: ") && !mentions(line, "shown as it is written") &&
                           !mentions(line, "No lesson or card")),
                          line);
    CHECK(mentions(polish, "What to do in step 2 of the lesson \"The House of Water\""));
    CHECK_THROWS(export_xliff(exhibit, "../x"));
}

TEST_CASE("a note numbers a lesson's step as visitors see it, without the variants for other rules") {
    const MuseumContent content;
    const auto uses = named_uses(*load(content).exhibit);
    for (const auto& [key, number] : {std::pair{"goal", "1"},
                                      {"goal.die", "1"},
                                      {"spools", "2"},
                                      {"six", "3"},
                                      {"six.die", "3"},
                                      {"last-row", "5"},
                                      {"any-row", "5"},
                                      {"dots", "8"}})
        CHECK_MESSAGE(mentions(uses.at(std::string("lesson.tour.") + key).where,
                               std::string(" step ") + number + " of"),
                      std::string(key));
}

TEST_CASE("other tools' inline tags, segments, states and order are understood") {
    const MuseumContent content;
    const Run run = import_into(
        content,
        xliff(unit("setup.minutes[other]", "{count} minuty") +
              R"(<group><trans-unit id="7" resname="cue.choose">
        <source>You threw <x id="1" equiv-text="{count}"/>. Touch a shining piece.</source>
        <target state="signed-off"><mrk mtype="seg" mid="1">Masz <x id="1"/>.</mrk> <mrk mtype="seg" mid="2"><g id="2" ctype="italic">Dotknij</g>
          pionka.</mrk></target><alt-trans><target>No</target></alt-trans></trans-unit></group>
        <trans-unit id="bar.home"><source>Menu</source><target state="needs-translation">Menu</target></trans-unit>)" +
              unit("cue.threw.you",
                   R"(<bpt id="1">&lt;b&gt;</bpt>Rzut<ept id="1">&lt;/b&gt;</ept> <ph id="2">{count}</ph>)") +
              unit("setup.minutes[one]", "minuta") + unit("gone.key", "x")));
    REQUIRE_MESSAGE(run.status == 0, run.errors);
    CHECK(mentions(run.errors, "\"gone.key\" is passed over"));
    CHECK(wording(content, "pl", "cue.choose") == "Masz {count}. [Dotknij] pionka.");
    CHECK(wording(content, "pl", "cue.threw.you") == "Rzut {count}");
    CHECK(wording(content, "pl", "setup.minutes", "one") == "minuta");
    CHECK_FALSE(mentions(contents_of(content.path() / "languages/pl.xml"), "bar.home"));
    // The same language comes back with a region, and with a target left empty.
    REQUIRE(import_into(content, xliff(unit("cue.threw.you", " ") + unit("bar.back", "Wstecz"), "pl-PL"))
                .status == 0);
    CHECK(wording(content, "pl", "cue.threw.you") == "Rzut {count}");
    CHECK(wording(content, "pl", "bar.back") == "Wstecz");
}

TEST_CASE("a refused import names every fault with its line, and changes nothing") {
    const OwnContent content;
    const std::string before = contents_of(content.path() / "languages/es.xml");
    const std::map<std::string, std::vector<std::string>> cases{
        {xliff(unit("bar.back", "Bien") + unit("cue.choose", "{cuenta}") + unit("cue.preview.move", "{to") +
                   unit("bar.home", "{to}"),
               "es"),
         {"in.xlf:3: error: \"cue.choose\" has the unknown placeholder {cuenta}",
          "in.xlf:4: error: \"cue.preview.move\" lacks the placeholder {to}", "in.xlf:5: error"}},
        {xliff(unit("bar.back", "a") + unit("bar.back", "b"), "es"),
         {"in.xlf:3: error", "translated differently on line 2"}},
        {xliff(unit("bar.back", "a & b"), "es"), {"in.xlf:2: error: this is not well-formed"}},
        {xliff(unit("bar.back", "a"), "../es"), {"not a language tag"}},
        {"<!DOCTYPE x [<!ENTITY a \"b\">]>" + xliff(unit("bar.back", "&a;"), "es"), {"defines entities"}},
        {R"(<xliff version="2.0"/>)", {"XLIFF 1.2"}}};
    for (const auto& [bytes, causes] : cases) {
        const Run run = import_into(content, bytes);
        CHECK(run.status == 1);
        for (const std::string& cause : causes)
            CHECK_MESSAGE(mentions(run.errors, cause), run.errors);
        CHECK(contents_of(content.path() / "languages/es.xml") == before);
    }
}

TEST_CASE("a translation goes stale with its source, until it is confirmed or reworded") {
    const MuseumContent content;
    const auto is_named = [&] {
        return mentions(as_text(load(content).problems), "the translation of \"bar.home\" is stale");
    };
    REQUIRE(import_into(content, xliff(unit("bar.home", "Spis") + unit("bar.back", "Wstecz"))).status == 0);
    CHECK_FALSE(is_named());
    content.edit("languages/en.xml", ">Menu<", ">Start<");
    CHECK(is_named());
    const std::string marked = export_xliff(*load(content).exhibit, "pl");
    CHECK(mentions(marked, "\"needs-review-translation\">Spis<"));
    CHECK(mentions(marked, "\"translated\">Wstecz<"));
    REQUIRE(import_into(content, marked).status == 0);
    CHECK(is_named());
    REQUIRE(import_into(content, replace_all(marked, "needs-review-translation", "final")).status == 0);
    CHECK_FALSE(is_named());
    // The source changes while the file is with the translator.
    content.edit("languages/en.xml", ">Start<", ">Home<");
    REQUIRE(import_into(content, replace_all(marked, ">Spis<", ">Początek<")).status == 0);
    CHECK(is_named());
    content.edit("languages/pl.xml", ">Początek<", ">Dom<");
    CHECK_FALSE(is_named());
}

TEST_CASE("rewording a shipped text notes its stale translations, and still passes the check") {
    const MuseumContent content;
    content.write("languages/es.xml", contents_of(SENET_SOURCE_DIR "/content/languages/es.xml"));
    content.edit("languages/en.xml", ">Menu<", ">Start<");
    const Run run = run_senet({"check", content.path()});
    CHECK(run.status == 0);
    CHECK(mentions(run.output,
                   "\"bar.home\" has been reworded, so its translation is stale in es\nNo problems"));
}
