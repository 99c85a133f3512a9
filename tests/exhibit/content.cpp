// What each kind of content file means, and what is said about each kind of mistake.
#include "tests/exhibit/workshop.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/content/settings.hpp"
#include "kiosk/museum/load/listing.hpp"
#include "kiosk/museum/load/locations.hpp"

#include <doctest/doctest.h>

using namespace senet;
using namespace senet::test;
namespace fs = std::filesystem;

namespace {

constexpr auto setup = "exhibit.xml";
constexpr auto lesson = "lessons/hop.xml";
constexpr auto card = "cards/hop.xml";
constexpr auto english = "languages/en.xml";

void add_setting(const Workshop& shop, const std::string& elements) {
    shop.edit(setup, "<formats>", elements + "<formats>");
}

} // namespace

TEST_CASE("the shipped content has no problem, and is found beside the program") {
    const Locations shipped = shipped_locations();
    CHECK(fs::equivalent(shipped.content, source_dir / "content"));
    CHECK(fs::is_directory(shipped.generated));
    const Loaded loaded = load_exhibit({shipped.content, shipped.assets});
    REQUIRE_MESSAGE(loaded.problems.empty(), as_lines(loaded.problems));
    const Exhibit& exhibit = loaded.exhibit.value();
    CHECK(exhibit.rules == RuleSet{});
    CHECK(exhibit.formats.back().start == full_start);
    CHECK(exhibit.language("ar")->right_to_left);
    CHECK(exhibit.language("es_mx")->tag == "es");
    CHECK(exhibit.colours.size() == exhibit.high_contrast_colours.size());
    CHECK(listing(exhibit).find(".xml") == std::string::npos);
}

TEST_CASE("an installed program finds its files in any prefix") {
    CHECK(locations_for("/opt/any where/bin/senet").content == "/opt/any where/share/senet/content");
}

TEST_CASE("every setting is read, however it is typed") {
    const Workshop shop;
    shop.write_photo("pictures/logo.png");
    add_setting(
        shop, R"(<museum name=" Arts & Crafts " logo="Logo.PNG"/><take-home link="www.example.org/?a=1&b=2"/>
        <rules thrower="DIE" bear_off="Any time" time-limit-minutes="None"/>
        <timings idle-seconds="7,5" idle-playing-seconds="+80" warning-seconds="١٢" visit-minutes="4.0" limit-warning-minutes="2"/>
        <display diagonal-inches="21,5" width="3.840" height="2 160" face-to-face="TRUE"/>
        <volume start="90" maximum="50"/>
        <keys><key name="page up" role="Next"/><key name="f1" role="select"/><key name="Spacebar" role="back"/></keys>
        <hours><open days="Sat – Mon, wed" from="9.30" to="6 pm"/></hours>)");
    const std::string expected =
        "museum name=Arts & Crafts logo=logo\ntake-home link=https://www.example.org/?a=1&b=2\nlanguage "
        "default=en\n"
        "rules thrower=die bear-off=any-time time-limit-minutes=0\n"
        "timings idle-seconds=7.5 idle-playing-seconds=80 warning-seconds=12 visit-minutes=4 "
        "limit-warning-minutes=2\n"
        "display diagonal-inches=21.5 width=3840 height=2160 face-to-face=yes\nvolume start=50 maximum=50\n"
        "key F1 role=select\nkey PageUp role=next\nkey Space role=back\n"
        "open monday wednesday saturday sunday from=9:30 to=18:00\n";
    CHECK(listing(shop.load_clean()).substr(0, expected.size()) == expected);
}

TEST_CASE("opening hours may run past midnight and the end of the week") {
    const Workshop shop;
    CHECK(shop.load_clean().is_open(0, 0));
    add_setting(
        shop,
        R"(<hours><open days="tue" from="10:00" to="18:00"/><open days="sun" from="20:00" to="02:00"/></hours>)");
    const Exhibit exhibit = shop.load_clean();
    CHECK_FALSE(exhibit.is_open(1, 599));
    CHECK(exhibit.is_open(1, 600));
    CHECK_FALSE(exhibit.is_open(1, 1080));
    CHECK_FALSE(exhibit.is_open(2, 700));
    CHECK_FALSE(exhibit.is_open(6, 60));
    CHECK(exhibit.is_open(6, 1300));
    CHECK(exhibit.is_open(0, 119));
    CHECK_FALSE(exhibit.is_open(0, 120));
}

TEST_CASE("every attribute of a step is read, and a position carries on") {
    const Workshop shop;
    shop.edit(lesson, "</lesson>",
              R"(<step text="lesson.hop" success="card.box" retry="format.mini" pieces="5" throws="5, 2"
        thrown="yes" thrower="die" rival-moves="6" lit="15 25 – 27" challenge="yes" figure="odds" when="any-time">
        <goal kind="move" from="3" squares="4-5"/></step>
        <step text="lesson.hop" position="….…S../........../.......... s –"/></lesson>)");
    const auto steps = shop.load_clean().lessons.at(0).steps;
    REQUIRE(steps.size() == 3);
    CHECK(steps[1].position == steps[0].position);
    CHECK(to_text(steps[2].position) == ".......S../........../.......... S -");
    CHECK(
        listing(shop.load_clean())
            .find("  step text=lesson.hop success=card.box retry=format.mini when=any-time challenge\n"
                  "    position=..C..S..../........../.......... C - pieces=5 throws=5,2 thrown thrower=die "
                  "rival-moves=6 lit=15,25,26,27 figure=odds\n    goal move from=3 squares=4,5\n") !=
        std::string::npos);
}

TEST_CASE("one mistake makes one message, with its file, line and fix") {
    struct Mistake {
        const char* file;
        std::string from;
        std::string to;
        const char* place;
        const char* words;
    };
    const auto setting = [](const std::string& element, const char* words) {
        return Mistake{setup, "<formats>", element + "<formats>", "exhibit.xml:3: ", words};
    };
    std::string long_text = "{limit}";
    for (int word = 0; word < 70; ++word)
        long_text += "\u00A0word\u00A0!";
    const std::vector<Mistake> mistakes{
        {lesson, "</step>", "</stepp>", "hop.xml:4: error", "did you mean </step>?"},
        {lesson, "</step>", "", "hop.xml:2: error", "add </step>"},
        {lesson, "</lesson>", "", "hop.xml:1: error", "never closed"},
        {lesson, "</lesson>", "</lesson>\n<lesson/>", "hop.xml:6: error", "after the end"},
        {lesson, "</lesson>", "</lesson>\n\nnote", "hop.xml:7: error", "outside"},
        {lesson, "</step>", "</step><!-- ", "hop.xml:4: error", "close it with -->"},
        {lesson, "\"capture\"/>", "\"capture\"", "hop.xml:3: error", "does not end with >"},
        {lesson, "hop.1\"", "hop.1", "hop.xml:2: error", "two quotes"},
        {lesson, "throws=\"3\"", "throws=3", "hop.xml:2: error", "two quotes"},
        {lesson, "throws=\"3\"", R"(throws="3" throws="2")", "hop.xml:2: error", "twice"},
        {lesson, "version=\"1\"", R"(version="2" novelty="x")", "hop.xml:1: error",
         "newer than this program"},
        {lesson, "<goal", "<gaol", "hop.xml:3: error", "did you mean \"goal\"?"},
        {lesson, "<goal", "stray <goal", "hop.xml:3: error", "\"stray\""},
        {lesson, "position", "postion", "hop.xml:2: error", "did you mean \"position\"?"},
        {lesson, " title=\"lesson.hop\"", "", "hop.xml:1: error", "needs title"},
        {lesson, "/.......... C", "/......C... C", "hop.xml:2: error", "square 27"},
        {lesson, "..C..S", ".....S", "hop.xml:2: error", "already over"},
        {lesson, "throws=\"3\"", "throws=\"2\"", "hop.xml:2: error",
         "cannot be reached with the throws \"2\""},
        {lesson, "throws=\"3\"", "throws=\"5 3\"", "hop.xml:2: error", "thrower=\"die\""},
        {lesson, "throws=\"3\"", "throws=\"7\"", "hop.xml:2: error", "from 1 to 6"},
        {lesson, " throws=\"3\"", "", "hop.xml:2: error", "needs its throws"},
        {lesson, "throws", "lit=\"31\" throws", "hop.xml:2: error", "from 1 to 30"},
        {lesson, "throws", "when=\"any-time\" throws", "hop.xml:1: error", "no step to show"},
        {lesson, "throws", "when=\"time-limit\" throws", "hop.xml:1: warning", "switch the time limit off"},
        {lesson, "\"capture\"", "\"touch\"", "hop.xml:3: error", "add squares"},
        {lesson, "lesson.hop.1", "lesson.hpo.1", "hop.xml:2: error", "did you mean \"lesson.hop.1\""},
        {lesson, "lesson.hop.1", "Catch it", "hop.xml:2: error", "write a key here"},
        {lesson, "pieces/cone", "pieces/cnoe", "hop.xml:1: warning", "did you mean \"pieces/cone\"?"},
        {"cards/hop.xml", "title=\"card.box\"", "title=\"card.none\"", "cards/hop.xml:1: error",
         "\"card.none\" is missing"},
        {setup, "id=\"mini\"", "id=\"long\"", "exhibit.xml:3: error", "\"format.long\" is missing"},
        {english, "<text key=\"card.box\">Box</text>", "", "en.xml:1: warning", "[card.box]"},
        {english, "Box</text>", "Box", "en.xml:5: error", "add </text>"},
        {english, "A box", "A <b>box</b>", "en.xml:6: error", "&lt;"},
        {english, "A box", "A {thing}", "en.xml:6: warning", "unknown placeholder {thing}"},
        {spanish, ">Caja<", "> <", "es.xml:2: warning", "[card.box]"},
        {spanish, "card.box\"", "card.bx\"", "es.xml:6: warning", "did you mean \"card.box\""},
        {spanish, "{limit}", "30", "es.xml:5: warning", "lacks the placeholder {limit}"},
        {spanish, "{limit}", "{tiempo}", "es.xml:5: warning", "did you mean {limit}?"},
        {spanish, "Atrápala en {limit} minutos", "<other>{limit}</other>", "es.xml:5: warning", "add <one>"},
        {spanish, "Atrápala en {limit} minutos", long_text, "es.xml:5: warning",
         "71 words; shorten it to 25"},
        {spanish, "Una caja", long_text, "es.xml:7: warning", "71 words; shorten it to 70"},
        {spanish, "</language>", "<text key=\"card.box\">Otra</text></language>", "es.xml:8: error",
         "on line 6"},
        {spanish, "</language>", "<text key=\"card.box.anytime\">x</text></language>", "es.xml:8: warning",
         "card.box.any-time"},
        {spanish, "tag=\"es\"", "tag=\"en\"", "es.xml:2: error", "also used in"},
        {spanish, "tag=\"es\"", "tag=\"spanish\"", "es.xml:2: error", "not a language tag"},
        {english, "tag=\"en\"", "tag=\"english\"", "en.xml:1: error", "not a language tag"},
        {setup, "default=\"en\"", "default=\"de\"", "exhibit.xml:2: error", "use en or es"},
        {setup, "SCSC", "SCS.", "exhibit.xml:3: error", "the same number"},
        {spanish, "</language>", "<text key=\"card.box.txet\">x</text></language>", "es.xml:8: warning",
         "did you mean \"card.box.text\"?"},
        {spanish, "</language>", "<text key=\"Card.Box\">x</text></language>", "es.xml:8: warning",
         "did you mean \"card.box\"?"},
        {spanish, "</language>", "<text key=\"bar.zzzzzzzz\">x</text></language>", "es.xml:8: warning",
         "never shown"},
        {spanish, "tag=\"es\"", R"(tag="he" direction="ltr")", "es.xml:2: warning", "direction=\"rtl\""},
        {spanish, "tag=\"es\"", R"(tag="es" direction="rtl")", "es.xml:2: warning", "direction=\"ltr\""},
        {spanish, "tag=\"es\"", R"(tag="fr" voice="francais")", "es.xml:2: warning",
         "did you mean voice=\"fr\"?"},
        {spanish, "tag=\"es\"", R"(tag="de" voice="en-US")", "es.xml:2: warning", "another language"},
        {spanish, "tag=\"es\"", R"(tag="km")", "es.xml:2: warning", "no voice \"km\""},
        setting(R"(<keys><key name="Espacio" role="next"/></keys>)", "did you mean \"Space\"?"),
        setting(R"(<keys><key name="ENTRÉE" role="next"/></keys>)", "did you mean \"Enter\"?"),
        setting(R"(<keys><key name="Big red button" role="next"/></keys>)", "not the name of a key"),
        setting(R"(<hours><open from="10" to="6"/></hours>)", "did you mean to=\"18:00\"?"),
        setting(R"(<hours><open from="09:30" to="05:30"/></hours>)", "did you mean to=\"17:30\"?"),
        setting(R"(<hours><open from="2" to="6"/></hours>)", "from=\"14:00\" to=\"18:00\"?"),
        setting(R"(<hours><open from="18:00" to="13:00"/></hours>)", "swap"),
        setting(R"(<hours><open days="mon-wed-fri" from="9" to="17"/></hours>)", "write \"mon wed fri\""),
        setting("<language default=\"es\"/>", "already on line 2"),
        setting("<timmings/>", "did you mean \"timings\"?"),
        setting("<timings idle-seconds=\"12abc\"/>", "not a number"),
        setting("<timings idle-seconds=\"nan\"/>", "from 1 to 86400"),
        setting("<timings idle-seconds=\"1.500\"/>", "decimal or thousands"),
        setting("<timings visit-minutes=\"1,5\"/>", "not a whole number"),
        setting("<volume start=\"-1\"/>", "from 0 to 100"),
        setting("<display face-to-face=\"maybe\"/>", "neither yes nor no"),
        setting("<rules thrower=\"coins\"/>", "use sticks or die"),
        setting("<take-home link=\"ask at the desk\"/>", "https://"),
        setting(R"(<keys><key name="Spcae" role="next"/></keys>)", "did you mean \"Space\"?"),
        setting(R"(<hours><open days="munday" from="9" to="17"/></hours>)", "did you mean \"monday\"?"),
        setting(R"(<hours><open from="9:75" to="17"/></hours>)", "not a time of day"),
    };
    const Workshop shop;
    for (const auto& [file, from, to, place, words] : mistakes) {
        const std::string clean = shop.read(file);
        shop.edit(file, from, to);
        shop.expect_only(place, words);
        shop.write(file, clean);
    }
}

TEST_CASE("unusual settings that are right get no warning") {
    const Workshop shop;
    add_setting(shop,
                R"(<hours><open from="10" to="02:00"/><open from="10" to="6 am"/><open from="0" to="24"/>
        <open from="22" to="6"/><open days="mon-tue thu-fri" from="05:00" to="11"/></hours>
        <keys><key name="XF86Launch6" role="next"/><key name="f15" role="back"/></keys>)");
    shop.edit(spanish, "tag=\"es\"", R"(tag="gl" voice="pt-BR+f2")");
    shop.edit(english, "name=", "voice=\"English (America)\" name=");
    shop.edit(english, "</language>",
              R"(<text key="lesson.hop.2">Gone</text><text key="card.fox">Gone</text>
        <text key="card.fox.text">Gone</text></language>)");
    shop.load_clean();
}

TEST_CASE("a scripted move that the spools cannot make is a warning") {
    const Workshop shop;
    shop.edit(
        lesson, "</lesson>",
        R"(<step text="lesson.hop" position="C....S.S../........../.......... S -" throws="2 3" rival-moves="8">
        <goal kind="move"/></step></lesson>)");
    shop.load_clean();
    shop.edit(lesson, "rival-moves=\"8\"", "rival-moves=\"7\"");
    shop.expect_only("hop.xml:5: warning", "square 7, where no spool stands at that point; did you mean 8?");
    shop.edit(lesson, "rival-moves=\"7\"", "rival-moves=\"6\"");
    shop.expect_only("hop.xml:5: warning", "cannot move with that throw");
}

TEST_CASE("a goal out of reach only under other switches is a warning") {
    const Workshop shop;
    shop.edit(lesson, "</lesson>",
              R"(<step text="lesson.hop" position="C....S..../........../.......C.. C -" throws="3">
        <goal kind="refused" reason="not-last-row"/></step></lesson>)");
    shop.expect_only("hop.xml:5: warning", "if staff switch bearing off to any-time; add when=\"last-row\"");
    add_setting(shop, "<rules bear-off=\"any-time\"/>");
    shop.expect_only("hop.xml:5: error", "cannot be reached");
    shop.edit(lesson, "<step text=\"lesson.hop\"", R"(<step when="last-row" text="lesson.hop")");
    CHECK(shop.load_clean().lessons.at(0).steps.size() == 2);
}

TEST_CASE("a lesson under another rule set is proved under that set, and is not on the map") {
    const Workshop shop;
    const std::string file = "lessons/other.xml";
    const std::string other = R"(<lesson id="other" title="lesson.hop" rule-set="kendall">
        <step text="lesson.hop" position="C....S..../........../...C...... C -" throws="5">
        <goal kind="refused" reason="must-stop"/></step></lesson>)";
    shop.write(file, other);
    const Exhibit exhibit = shop.load_clean();
    CHECK(exhibit.lessons.size() == 1);
    CHECK(exhibit.ways.at(0).rule_set == "kendall");

    SUBCASE("a throw that its sticks never give") {
        shop.edit(file, "throws=\"5\"", "throws=\"6\"");
        shop.expect_only("other.xml:2: error", "holds a 6, which the sticks never give; use 1, 2, 3, 4 or 5");
    }
    SUBCASE("a goal of another set") {
        shop.write(file, replaced(replaced(other, "kendall", "jequier"), "\"5\"", "\"4\""));
        shop.expect_only("other.xml:2: error", "cannot be reached");
    }
    SUBCASE("a set that is misspelt") {
        shop.edit(file, "kendall", "kendal");
        shop.expect_only("other.xml:1: error", "did you mean \"kendall\"");
    }
    SUBCASE("a sentence for after a throw that is made already") {
        shop.edit(file, "throws=", R"(thrown="yes" after-throw="lesson.hop" throws=)");
        shop.expect_only("other.xml:2: error", "would never be shown");
    }
    SUBCASE("a second lesson for the set") {
        shop.write("lessons/second.xml", replaced(other, "\"other\"", "\"second\""));
        shop.expect_only("second.xml", "already teaches the rule set kendall");
    }
    SUBCASE("no lesson is left on the map") {
        fs::remove(shop.path(lesson));
        shop.expect_only("error", "there is no lesson");
    }
    SUBCASE("the other ways are not on offer") {
        add_setting(shop, "<offer ways=\"no\"/>");
        CHECK(shop.load_clean().lesson("other") == nullptr);
    }
}

TEST_CASE("mistakes in several files are all told at once, and the rest is salvaged") {
    const Workshop shop;
    shop.edit(card, "</card>", "");
    shop.edit(lesson, "</lesson>", R"(<step text="lesson.hop" lit="0" thrown="perhaps"/></lesson>)");
    shop.edit(spanish, "{limit}", "");
    const Loaded loaded = shop.load();
    CHECK_MESSAGE(loaded.problems.size() == 4, as_lines(loaded.problems));
    CHECK_FALSE(loaded.exhibit);
    CHECK(loaded.salvaged.value().lessons.at(0).steps.size() == 1);
}

TEST_CASE("removing a card leaves no problem behind") {
    const Workshop shop;
    fs::remove(shop.path(card));
    CHECK(shop.load_clean().cards.empty());
}

TEST_CASE("a photo is found however its name is written") {
    const Workshop shop;
    const std::string file = "Pictures/Mi foto\u0301’s.JPG";
    shop.write_photo(file);
    const std::string clean = shop.read(card);
    for (const auto* written : {"Mi fotó’s.JPG", "mi FOTÓ's.jpg", "Mi fotó’s", "Mi fotó’s.jpeg",
                                "pictures/Mi fotó’s.jpg", "..\\pictures\\Mi fotó’s.JPG"}) {
        shop.write(card, replaced(clean, "pieces/house-15", written));
        const Exhibit exhibit = shop.load_clean();
        CHECK(fs::equivalent(exhibit.pictures.at(exhibit.cards.at(0).picture), shop.path(file)));
    }
    shop.write_photo("Pictures/Mi fotó’s.png");
    shop.write(card, replaced(clean, "pieces/house-15", "Mi fotó’s.png"));
    const Exhibit exhibit = shop.load_clean();
    CHECK(exhibit.pictures.at(exhibit.cards.at(0).picture).extension() == ".png");
}

TEST_CASE("a file that is no picture matters only when it is in use") {
    const Workshop shop;
    shop.write("pictures/fake.jpg", "not a photo");
    shop.load_clean();
    shop.edit(card, "pieces/house-15", "fake.jpg");
    shop.expect_only("fake.jpg: warning", "not a");
}

TEST_CASE("the museum's art and colours lie over the shipped ones") {
    const Workshop shop;
    const Exhibit before = shop.load_clean();
    shop.write_photo("art/Pieces/Spool.png");
    shop.write("themes/standard.xml", R"(<theme><colour name="gold" value="#0aF"/></theme>)");
    const Exhibit after = shop.load_clean();
    CHECK(after.pictures.at("pieces/spool").extension() == ".png");
    CHECK(after.pictures.size() == before.pictures.size());
    Palette expected = before.colours;
    expected.at("gold") = 0x00AAFF;
    CHECK(after.colours == expected);
    CHECK(after.high_contrast_colours == before.high_contrast_colours);
    shop.edit("themes/standard.xml", "gold", "glod");
    shop.expect_only("standard.xml:1: error", "did you mean \"gold\"?");
}

TEST_CASE("staff settings lie over the content") {
    const Exhibit content = Workshop(Workshop::Start::shipped).load_clean();
    CHECK(listing(with_settings(content, {})) == listing(content));
    const Exhibit set = with_settings(content, {.default_language = "FR",
                                                .maximum_volume = 10,
                                                .idle_seconds = 60,
                                                .idle_playing_seconds = 70,
                                                .switches = {{"thrower", "die"}, {"bear-off", "any-time"}},
                                                .limit_minutes = 0,
                                                .hidden_formats = {"sprint", "gone"},
                                                .keys = {{"A", KeyRole::back}}});
    CHECK(set.default_language == "fr");
    CHECK(set.volume.start == 10);
    CHECK(set.timings.idle == 60);
    CHECK(set.timings.idle_playing == 70);
    CHECK(set.rules == RuleSet{BearOff::any_time, Thrower::die, 0});
    CHECK(set.formats.at(0).id == "quick");
    CHECK(set.keys.at("A") == KeyRole::back);
    const Exhibit stale =
        with_settings(content, {.default_language = "xx", .hidden_formats = {"sprint", "quick", "full"}});
    CHECK(stale.default_language == content.default_language);
    CHECK(stale.formats.size() == 1);
}
