// The content goes on changing while a file is with the translator.
#include "tests/museum/translator.hpp"
#include "tests/release/program.hpp"

using namespace senet;
using namespace senet::test;
using namespace senet::reading;

namespace {

std::string through_po(const Bilingual& content, const std::string& file) {
    content.write("../a.xlf", file);
    const fs::path folder = content.path().parent_path();
    REQUIRE(Process({"sh", "-c", R"(cd "$0" && xliff2po a.xlf b.po && po2xliff b.po c.xlf)", folder}, {})
                .wait() == 0);
    return contents_of(folder / "c.xlf");
}

/// With a translation for a unit that was exported without one.
std::string with_target(std::string file, const std::string& id, const std::string& target) {
    const std::size_t start = file.find("<trans-unit id=\"" + id + '"');
    REQUIRE(start != file.npos);
    return file.insert(file.find("<context-group", start), "<target>" + target + "</target>");
}

} // namespace

TEST_CASE("XLIFF: only what the translator changed is taken, and where both changed it the museum's stays") {
    Bilingual content;
    std::string sent = content.exported();
    SUBCASE("as it was exported") {}
    SUBCASE("through PO") {
        sent = through_po(content, sent);
    }
    SUBCASE("through a tool that drops notes") {
        sent = replace_all(replace_all(sent, "<note ", "<!--"), "</note>", " -->");
    }
    content.edit("languages/es.xml", "Es viejo.", "Es antiguo.");
    content.edit("languages/es.xml", "ta-blero", "tablé-ro");
    content.edit("languages/es.xml", R"(<text key="own.year">1923</text>)", "");
    CHECK(content.take(sent) == "");
    CHECK(content.last.changed == 0);
    const std::string said =
        content.take(replace_all(replace_all(sent, "Es viejo.", "Es añejo."), "Salta el agua.", "Sáltala."));
    CHECK(mentions(said, "\"own.text\" is passed over, because both you and the translator"));
    CHECK(mentions(said, "Es añejo."));
    CHECK(content.last.changed == 1);
    CHECK(content.words("own.text") == "Es antiguo. Es de madera.");
    CHECK(content.words("lesson.water.3") == "Sáltala.");
}

TEST_CASE("XLIFF: a translator's second delivery replaces the first, but not the museum's correction of it") {
    Bilingual content;
    const std::string sent = content.exported("pl");
    CHECK(content.take(with_target(sent, "own.text", "Raz")) == "");
    CHECK(content.take(with_target(sent, "own.text", "Dwa")) == "");
    CHECK(content.words("own.text", "pl") == "Dwa");
    CHECK_FALSE(
        mentions(as_text(load_exhibit({content.path(), shipped_locations().assets}).problems), "imported"));
    content.edit("languages/pl.xml", ">Dwa<", ">Nasze<");
    CHECK(mentions(content.take(with_target(sent, "own.text", "Dwa")), "both you and the translator"));
    CHECK(content.words("own.text", "pl") == "Nasze");
}

TEST_CASE("XLIFF: a file with no record is taken, unless it only brings back the shipped wording") {
    Bilingual content;
    content.edit(
        "languages/es.xml", "</language>",
        R"(<text key="bar.home">Inicio</text><text key="bar.page" spoken="Hoja {page}">{page} / {pages}</text></language>)");
    const std::string said =
        content.take(xliff(unit("bar.home", "Menú") + unit("bar.page[spoken]", "Página {page} de {pages}") +
                               unit("own.text", "Nuevo."),
                           "es"));
    CHECK(mentions(said, "\"bar.home\" is passed over, because it is only the wording that was shipped"));
    CHECK(content.words("bar.home") == "Inicio");
    CHECK(content.text("bar.page").spoken == "Hoja {page}");
    CHECK(content.words("own.text") == "Nuevo.");
}

TEST_CASE("XLIFF: a stale unit that comes back unchanged needs an approval") {
    Bilingual content;
    content.take(xliff(unit("own.text", "Viejo."), "es"));
    const std::string before = content.exported();
    content.edit("languages/en.xml", "It is old. It is wood.", "It is <i>old</i>. It is wood.");
    const std::string sent = content.exported();
    const std::string state = "state=\"needs-review-translation\"";
    for (const std::string& file :
         {before, replace_all(before, "\"translated\"", "\"final\""), through_po(content, sent),
          replace_all(sent, state, "state=\"translated\""), replace_all(sent, state, "")}) {
        content.take(file);
        CHECK(content.is_marked("own.text"));
    }
    content.take(replace_all(replace_all(sent, state, "state=\"translated\""), "/review\">",
                             R"(/review" approved="yes">)"));
    CHECK_FALSE(content.is_marked("own.text"));
}

TEST_CASE("XLIFF: new words leave the spoken form and the recording in place, marked") {
    Bilingual content;
    fs::create_directories(content.path() / "recordings/es");
    content.write("recordings/es/own.title.wav", "RIFF");
    const std::string said =
        content.take(replace_all(content.exported(), ">El viejo tablero<", ">El tablero<"));
    CHECK((mentions(said, "the spoken form of \"own.title\"") &&
           mentions(said, "the recording of \"own.title\"")));
    Text text = content.text("own.title");
    CHECK(text.spoken == "El viejo ta-blero");
    CHECK(text.stale[Derived::spoken]);
    CHECK(text.stale[Derived::recording]);
    const std::string sent = content.exported();
    const std::string marked = "\"needs-review-translation\">El viejo ta-blero<";
    REQUIRE(mentions(sent, marked));
    const std::string returned = replace_all(sent, marked, "\"translated\">El ta-blero<");
    SUBCASE("until the translator writes another") {
        CHECK(content.take(returned) == "");
        text = content.text("own.title");
        CHECK(text.spoken == "El ta-blero");
        CHECK_FALSE(text.stale[Derived::spoken]);
        CHECK(text.stale[Derived::recording]);
    }
    SUBCASE("which is not taken for words that the museum has changed since") {
        content.edit("languages/es.xml", ">El tablero<", ">La tabla<");
        CHECK(mentions(content.take(returned), "written for other words"));
        CHECK(content.last.changed == 0);
    }
}

TEST_CASE("XLIFF: a card that was written in another language is translated into the default one") {
    Bilingual content;
    content.write("cards/own.xml", R"(<card version="1" id="own" title="own.name" text="own.long"/>)");
    content.edit("exhibit.xml", "default=\"en\"", "default=\"es\"");
    for (const char* tag : {"pl", "es"}) {
        const std::string sent = content.exported(tag);
        CHECK(mentions(sent, "The source is in English (en)."));
        CHECK(content.take(with_target(sent, "own.long", "Uno.")) == "");
        const Text text = content.text("own.long", tag);
        CHECK(text.stamp(Derived::translation).language == "en");
        CHECK_FALSE(text.stale[Derived::translation]);
    }
    content.edit("languages/en.xml", "Two is there.", "Two is gone.");
    CHECK(content.is_marked("own.long", "es"));
    CHECK(content.is_marked("own.long", "pl"));
}

TEST_CASE("XLIFF: the description of a picture that was replaced goes out for review") {
    Bilingual content;
    content.add_card("a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>)");
    content.edit("cards/own-a.xml", "/>", " description=\"own.text\"/>");
    content.take(xliff(unit("own.text", "Un tablero."), "es"));
    content.write("pictures/a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"/>)");
    const std::string sent = content.exported();
    CHECK(mentions(sent, "\"needs-review-translation\">Un tablero.<"));
    CHECK(mentions(sent, "the picture has changed"));
    content.take(sent);
    CHECK(content.text("own.text").stale[Derived::description]);
    content.take(replace_all(sent, "needs-review-translation", "final"));
    CHECK_FALSE(content.text("own.text").stale[Derived::description]);
}

TEST_CASE("XLIFF: a museum whose default language is Spanish can send out its English") {
    Bilingual content;
    content.write("languages/es.xml", contents_of(SENET_SOURCE_DIR "/content/languages/es.xml"));
    content.edit("exhibit.xml", "default=\"en\"", "default=\"es\"");
    CHECK(content.take(replace_all(content.exported("en"), "\">Back</target>", "\">Return</target>")) == "");
    CHECK(content.words("bar.back", "en") == "Return");
    CHECK_FALSE(content.is_marked("bar.back", "en"));
    CHECK_FALSE(content.is_marked("bar.back", "es"));
}
