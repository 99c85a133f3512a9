// An import compares files that were edited by hand with the edition before.
#include "kiosk/museum/check/report.hpp"
#include "tests/store/museum.hpp"

namespace senet::test {
namespace {

using Marks = std::set<std::string>;

struct HandEdits : MuseumFolder {
    const ContentLibrary real{.state = state,
                              .shipped = source_folder / "content",
                              .assets = source_folder / "assets",
                              .check = [](const LoadRequest& request, const CheckOptions&) {
                                  Loaded loaded = load_exhibit(request);
                                  return Checked{std::move(loaded.exhibit), std::move(loaded.problems)};
                              }};
    std::string report;

    HandEdits() {
        start_from(content_of_1_1);
        reword("es", "card.amulet.text", "Hallado en la tumba XII.");
        CHECK(stale_in(import()).empty());
    }

    Exhibit import() {
        const ChosenContent chosen = real.import_folder(own);
        report.clear();
        for (const std::string& line : lines_for_terminal(chosen.problems, true))
            report += line + '\n';
        REQUIRE_MESSAGE(chosen.exhibit, report);
        return *chosen.exhibit;
    }
};

TEST_CASE_FIXTURE(HandEdits,
                  "a recording of reworded words is not played, until it is confirmed or replaced") {
    reword("en", "card.amulet.title", "A green amulet");
    const auto files = files_in(own);
    for (int again = 0; again < 2; ++again) {
        const Exhibit shown = import();
        CHECK(stale_in(shown) == Marks{"en card.amulet.title recording", "nl card.amulet.title translation"});
        CHECK(said(shown, "en", "card.amulet.title").recording.empty());
    }
    CHECK((files_in(own) == files));
    SUBCASE("confirmed as the message says") {
        const std::size_t start = report.find("recording-source=");
        edit("languages/en.xml", "key=\"card.amulet.title\"",
             "key=\"card.amulet.title\" " + report.substr(start, report.find(' ', start) - start));
    }
    SUBCASE("replaced") {
        put(own / "recordings/en/card.amulet.title.wav", "another sound");
    }
    SUBCASE("the old words are back") {
        reword("en", "card.amulet.title", "A <i>blue</i> amulet");
    }
    CHECK_FALSE(said(import(), "en", "card.amulet.title").recording.empty());
}

TEST_CASE_FIXTURE(HandEdits,
                  "a spoken form and a translation typed by hand are marked, unless they changed too") {
    reword("en", "card.amulet.text", "Found in tomb XIV.");
    Marks wanted{"nl card.amulet.text translation"};
    std::string heard = "Found in tomb XIV.";
    SUBCASE("left behind") {
        wanted.insert({"en card.amulet.text spoken", "es card.amulet.text translation"});
    }
    SUBCASE("changed with it") {
        edit("languages/en.xml", "tomb twelve", "tomb fourteen");
        reword("es", "card.amulet.text", "Hallado en la tumba XIV.");
        heard = "Found in tomb fourteen.";
    }
    const Exhibit shown = import();
    CHECK(stale_in(shown) == wanted);
    CHECK(said(shown, "en", "card.amulet.text").spoken == heard);
}

TEST_CASE_FIXTURE(HandEdits, "marks outlast an edition that lacks the things that were marked") {
    reword("en", "card.amulet.text", "Found in tomb XIV.");
    reword("en", "card.amulet.title", "A green amulet");
    const Marks before = stale_in(import());
    REQUIRE(real.go_back(0).exhibit);
    CHECK(stale_in(import()) == before);
    CHECK(before.contains("en card.amulet.title recording"));
}

TEST_CASE_FIXTURE(HandEdits, "a shipped spoken form is heard again once its words are back") {
    const std::string english = text_of(own / "languages/en.xml");
    reword("en", "card.age.text", "Very old.");
    CHECK(stale_in(import()).contains("en card.age.text spoken"));
    put(own / "languages/en.xml", english);
    CHECK(stale_in(import()).empty());
}

TEST_CASE_FIXTURE(HandEdits, "the description of a picture that was replaced is not read") {
    put(own / "pictures/amulet.png", text_of(own / "pictures/amulet.png") + "retouched");
    edit("cards/age.xml", "cards/age", "amulet.png");
    const Exhibit shown = import();
    CHECK(stale_in(shown) == Marks{"en card.amulet.picture description", "en card.age.picture description",
                                   "es card.age.picture description", "pt card.age.picture description"});
    for (const char* key : {"card.amulet.picture", "card.age.picture"})
        CHECK_FALSE(Words(shown, "es").has(key));
}

TEST_CASE_FIXTURE(HandEdits,
                  "another default language changes nothing, and its new words outdate the others") {
    reword("es", "rule.17", "Gana quien llegue primero.");
    import();
    edit("exhibit.xml", "default=\"en\"", "default=\"es\"");
    CHECK(stale_in(import()).empty());
    CHECK(said(import(), "pt", "card.amulet.eye").shown == "An eye.");
    reword("es", "bar.home", "Al principio");
    CHECK(stale_in(import()) ==
          Marks{"en bar.home translation", "pt bar.home translation", "nl bar.home translation"});
}

} // namespace
} // namespace senet::test
