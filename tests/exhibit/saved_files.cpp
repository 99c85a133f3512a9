// Files as people really save, name and misplace them, and the limits.
#include "tests/exhibit/workshop.hpp"

#include "kiosk/museum/load/listing.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <random>

using namespace senet;
using namespace senet::test;
using reading::replace_all;
namespace fs = std::filesystem;

namespace {

std::string encoded(const std::string& utf8, const char* encoding) {
    const auto text = icu::UnicodeString::fromUTF8(utf8);
    std::string bytes(utf8.size() * 4 + 4, '\0');
    bytes.resize(text.extract(0, text.length(), bytes.data(), bytes.size(), encoding));
    return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0)
        result += text;
    return result;
}

} // namespace

TEST_CASE("every way of saving a file loads the same") {
    const Workshop shop;
    const std::string expected = listing(shop.load_clean());
    CHECK(expected.find("lesson.hop: ¡Salta, “niño”!\n") != std::string::npos);
    const std::string clean = shop.read(spanish);
    const std::string bom = "\xEF\xBB\xBF";
    const std::string twice_marked = bom + bom + clean;
    int variant = 0;
    for (const std::string& bytes : {
             bom + clean,
             twice_marked + '\x1A',
             encoded(bom + clean, "UTF-16LE"),
             encoded(bom + clean, "UTF-16BE"),
             encoded(clean, "UTF-16LE"),
             encoded(clean, "UTF-16BE"),
             encoded(bom + clean, "UTF-32LE"),
             encoded(clean, "windows-1252"),
             encoded(replaced(clean, "UTF-8", "ISO-8859-1"), "windows-1252"),
             encoded(replaced(clean, "UTF-8", "macintosh"), "macintosh"),
             replaced(clean, "UTF-8", "windows-1252"),
             replace_all(clean, "\n", "\r\n"),
             replace_all(clean, "\n", "\r"),
             replace_all(clean, " ", " \t\n "),
             replace_all(clean, "\"", "'"),
             replace_all(clean, "\"", "”"),
             replaced(clean, "\"Español\"", "“Español\""),
             replaced(clean, "\"Español\"", "\" Español”"),
             "\n\n<!-- a <note> & more -->\n" + clean + "\n<!-- end -->",
             replaced(clean, "<language",
                      "<!DOCTYPE language SYSTEM \"x.dtd\"><language xmlns:xsi=\"x\" xsi:y=\"z\""),
             replaced(clean, "Una caja", "U<!-- \n -->na<!-- --> <!-- -->caja"),
             replaced(clean, "Una caja", "<![CDATA[Una]]> <![CDATA[caja]]>"),
             replaced(clean, "Una caja", "&nbsp;Una&#32;caja "),
             replaced(clean, "¡Salta, “niño”", "&iexcl;Salta, &#147;ni&ntilde;o&#x201D;"),
             replaced(clean, "niño", "nin\u0303o"),
             replaced(clean, "<text key=\"card.box\">Caja</text>", "<TEXT Key = \"card.box\" >Caja</Text >"),
             replaced(clean, "version=\"1\" tag=\"es\"", "tag=\"ES\""),
         }) {
        CAPTURE(++variant);
        shop.write(spanish, bytes);
        CHECK(listing(shop.load_clean()) == expected);
    }
}

TEST_CASE("a text stays text") {
    const Workshop shop;
    const std::string clean = shop.read(spanish);
    const auto loaded_as = [&](std::string_view written) {
        shop.write(spanish, replaced(clean, "Una caja", written));
        return shop.load_clean().language("es")->texts.at("card.box.text").forms.at("other");
    };
    for (const std::string text : {"Tom & Jerry", "a < b > c", "a<b", "<3", "R&D; 100% %s", "{ {} {1} { x }",
                                   "x?a=1&copy=2", "voilà\u00A0!"})
        CHECK(loaded_as(text) == text);
    CHECK(loaded_as("a &amp;\r\nTom & Jerry&nbsp;two") == "a & Tom & Jerry\u00A0two");
    CHECK(loaded_as("&lt;b&gt; &amp;lt;") == "<b> &lt;");
    CHECK(loaded_as("<![CDATA[<b>&amp;</b>]]>") == "<b>&amp;</b>");
}

TEST_CASE("bytes that could mean two things get a message") {
    const Workshop shop;
    const std::string clean = shop.read(spanish);
    const auto expect = [&](const std::string& bytes, std::string_view place, std::string_view words) {
        shop.write(spanish, bytes);
        shop.expect_only(place, words);
    };
    expect(replaced(clean, "Caja", "Caj\xF3n"), "es.xml:6: error", "mixes two encodings");
    expect(replaced(encoded(clean, "windows-1252"), "Caja", encoded("صندوق", "windows-1256")),
           "es.xml:6: error", "neither UTF-8");
    expect(encoded(replaced(clean, "UTF-8", "klingon"), "windows-1252"), "es.xml:1: error",
           "\"klingon\" is unknown");
    expect(replaced(clean, "Caja", "Caj\uFFFDn"), "es.xml:6: error", "was lost");
    expect(replaced(clean, "Caja", "CajÃ³n"), "es.xml:6: warning", "garbled");
    expect(replaced(clean, "Caja", "????? ???"), "es.xml:6: warning", "question marks");
    expect(replaced(clean, "Caja", std::string_view("Ca\0ja", 5)), "es.xml:6: error", "not text");
    expect(replaced(clean, "Caja", "Ca&#0;ja"), "es.xml:6: warning", "&#0;");
    expect(replaced(clean, "Caja", "Ca&#xD800;ja"), "es.xml:6: warning", "&#xD800;");
    expect(replaced(clean, "Caja", "Ca&nbps;ja"), "es.xml:6: warning", "&nbps;");
    expect("{\\rtf1 " + clean, "es.xml:1: error", "word processor");
    expect("", "es.xml:1: error", "empty");
    const std::string polish = replaced(replaced(clean, "\"es\"", "\"pl\""), "Caja", "Pudełko");
    expect(replace_all(encoded(polish, "windows-1250"), "\x1A", ""), "error", "not UTF-8");
}

TEST_CASE("line numbers hold whatever ends the lines and whatever is left out") {
    const Workshop shop;
    const std::string faulty =
        "<!--\n\n-->\n" +
        replaced(shop.read("lessons/hop.xml"), "<goal kind=\"capture\"", "<!--\n--><goal\nkind\n=\"captur\"");
    for (const auto* line_end : {"\n", "\r\n", "\r"}) {
        shop.write("lessons/hop.xml", replace_all(faulty, "\n", line_end));
        shop.expect_only("hop.xml:8: error", "did you mean \"capture\"?");
    }
}

TEST_CASE("backups and the case of names change nothing") {
    const Workshop shop;
    const std::string expected = listing(shop.load_clean());
    const std::string old = replaced(shop.read(spanish), "Caja", "Vieja");
    for (const std::string name :
         {"es.xml~", "es.xml.bak", "~$es.xml", "._es.xml", "#es.xml#", "es - Copy.xml", "es - copia.xml",
          "es - Copy (2).xml", "es (1).xml", "es copy 2.xml", "Copia de es.xml", "es.old.xml", "old/es.xml",
          "Thumbs.db", "notes.txt"})
        shop.write("languages/" + name, old);
    shop.write("exhibit - copia.xml", "<broken");
    fs::create_symlink("curator@host.1", shop.path("languages/.#es.xml"));
    fs::rename(shop.path(spanish), shop.path("languages/ES.XML"));
    fs::rename(shop.path("lessons"), shop.path("Lessons"));
    fs::rename(shop.path("exhibit.xml"), shop.path("Exhibit.XML"));
    CHECK(listing(shop.load_clean()) == expected);
}

TEST_CASE("a file that was meant to count is not passed over in silence") {
    const Workshop shop;
    const std::string card = replaced(shop.read("cards/hop.xml"), "\"box\"", "\"lid\"");
    const auto expect = [&](std::string_view name, std::string_view words) {
        shop.write(name, card);
        shop.expect_only(name, words);
        fs::remove(shop.path(name));
    };
    expect("cards/lid.xml.txt", "added \".txt\"");
    expect("cards/hop - Copy.xml", "rename it to \"lid.xml\"");
    expect("languages/de.xlf", "senet translate import");
    expect("languages/de.PO", "into \"de.xml\"");
    expect("cards/lid.docx", "into \"lid.xml\"");
    expect("lid.xml", "move it to the cards folder");
    expect("lessons/lid.xml", "move it to the cards folder");
    fs::rename(shop.path("cards"), shop.path("card"));
    shop.expect_only("card: warning", "did you mean \"cards\"?");
}

TEST_CASE("pipes and links neither hang the loader nor lead it out of the folder") {
    const Workshop shop;
    SUBCASE("a pipe") {
        REQUIRE(mkfifo(shop.path("cards/pipe.xml").c_str(), 0600) == 0);
        shop.expect_only("pipe.xml: error", "not an ordinary file");
    }
    SUBCASE("a link to itself") {
        fs::create_symlink("loop.xml", shop.path("cards/loop.xml"));
        shop.expect_only("loop.xml: warning", "leads nowhere");
    }
    SUBCASE("a folder inside itself") {
        fs::create_directory(shop.path("pictures"));
        fs::create_directory_symlink(".", shop.path("pictures/again"));
        shop.expect_only("again: warning", "back into itself");
    }
    SUBCASE("a link to a file outside") {
        shop.write_photo("../outside.png");
        fs::create_directory(shop.path("pictures"));
        fs::create_symlink(shop.path("../outside.png"), shop.path("pictures/in.png"));
        shop.expect_only("in.png: warning", "out of the content folder");
    }
    SUBCASE("a path to a file outside") {
        shop.write_photo("../outside.png");
        shop.edit("cards/hop.xml", "pieces/house-15", "../outside.png");
        shop.expect_only("hop.xml:1: warning", "is missing");
    }
    SUBCASE("no folder at all") {
        fs::remove_all(shop.path(""));
        shop.expect_only("error", "not a folder");
    }
}

TEST_CASE("the limits refuse with a message") {
    const auto refusal = [](const std::string& bytes) { return as_lines(problems_in(bytes)); };
    const auto says = [&](const std::string& bytes, std::string_view words) {
        return refusal(bytes).find(words) != std::string::npos;
    };
    CHECK(says("<theme>" + std::string(4 << 20, ' ') + "</theme>", "limit of 4 MB"));
    CHECK(says("<theme>" + repeated("<a>", 32), "32 levels"));
    CHECK_FALSE(says("<theme>" + repeated("<a>", 31) + repeated("</a>", 31) + "</theme>", "32 levels"));
    CHECK(says("<theme>" + repeated("<a/>", 100'000) + "</theme>", "100000 elements"));
    CHECK(says("<theme a=\"" + std::string(20'000, 'x') + "\"/>", "16000 bytes"));
    CHECK(says("<theme>a" + repeated("\u0301\u0323", 100) + "</theme>", "not text"));
    CHECK(says("<!DOCTYPE a [<!ENTITY b \"cc\"><!ENTITY d \"&b;&b;\">]><theme>&d;</theme>",
               "defines entities"));
    CHECK(problems_in("<theme>" + repeated("<a/>\n", 2500) + "</theme>").size() == 2500);
    CHECK(says("<theme>" + repeated("&ab;", 100'001) + "</theme>", "limit of 100,000 problems"));
}

TEST_CASE("a damaged file gives messages of one line that point into it") {
    const Workshop shop;
    std::mt19937 random(7);
    constexpr std::string_view litter = "<>/&;\"'=!-[]{} \n#?0\xC3\xFF";
    int refused = 0;
    for (const auto* name : {"exhibit.xml", "lessons/hop.xml", "cards/hop.xml", spanish})
        for (int round = 0; round < 500; ++round) {
            std::string bytes = shop.read(name);
            for (int damage = 0; damage <= round % 3; ++damage)
                bytes.replace(random() % bytes.size(), random() % 3, 1, litter[random() % litter.size()]);
            for (const Problem& problem : problems_in(bytes)) {
                INFO(bytes, to_text(problem));
                CHECK(problem.line >= 1);
                CHECK(problem.line <= std::count(bytes.begin(), bytes.end(), '\n') + 1);
                CHECK(to_text(problem).find('\n') == std::string::npos);
                // Whatever the repair lets through, tinyxml2 must accept.
                CHECK(message_of(problem).find("XML_ERROR") == std::string::npos);
                refused += problem.severity == Problem::Severity::error ? 1 : 0;
            }
        }
    CHECK(refused > 1000);
}

TEST_CASE("one file is checked as if it replaced its namesake") {
    const Workshop shop;
    const std::string lesson = replaced(shop.read("lessons/hop.xml"), "pieces/cone", "pieces/spool");
    for (const auto* name : {"../HOP.XML", "../draft.xml"}) {
        shop.write(name, lesson);
        const Exhibit exhibit = shop.load_clean(name);
        REQUIRE(exhibit.lessons.size() == 1);
        CHECK(exhibit.lessons[0].picture == "pieces/spool");
        CHECK(exhibit.cards.size() == 1);
    }
    shop.write("../draft.xml", replaced(lesson, "id=\"hop\"", "id=\"skip\""));
    CHECK(shop.load_clean("../draft.xml").lessons.size() == 2);

    shop.write("../settings.xml", shop.read("exhibit.xml"));
    shop.write("exhibit.xml", "<broken");
    CHECK(shop.load_clean("../settings.xml").formats.size() == 1);

    fs::copy_file(shop.path("../settings.xml"), shop.path("exhibit.xml"),
                  fs::copy_options::overwrite_existing);
    shop.write("../en.xml", "\n<language");
    for (const auto* name : {"../en.xml", "../absent.xml"}) {
        const auto problems = shop.load(name).problems;
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].file == shop.path(name).string());
    }
}
