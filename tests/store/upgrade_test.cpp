// Content from earlier releases follows this one, but for what the museum has made its own.
#include "kiosk/museum/load/listing.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/state/changes.hpp"
#include "tests/store/museum.hpp"

#include <algorithm>

namespace senet::test {
namespace {

struct OldMuseum : MuseumFolder {
    const Exhibit today = load(source_folder / "content").exhibit.value();

    reading::Upgrade upgrade() const {
        Catalogue catalogue(own);
        reading::Upgrade result = catalogue.take_additions();
        FolderChange(own, catalogue.unwritten()).commit();
        return result;
    }

    bool is_as_today(const std::string& tag, const std::string& key) const {
        return said(exhibit(), tag, key).shown == said(today, tag, key).shown;
    }

    std::string first_step_of(const std::string& id) const {
        const Exhibit shown = exhibit();
        return std::ranges::find(shown.lessons, id, &Lesson::id)->steps.at(0).text;
    }
};

std::ptrdiff_t waiting(const Exhibit& exhibit, Change::What what) {
    return std::ranges::count(exhibit.waiting, what, &Change::what);
}

TEST_CASE_FIXTURE(OldMuseum,
                  "untouched content of 1.0.0 shows today's words, and nothing new until it is taken") {
    start_from(content_of_1_0);
    const auto before = files_in(own);
    const Exhibit shown = exhibit();
    CHECK(problems() == "");
    CHECK(files_in(own) == before);
    for (const Language& language : shown.languages)
        for (const auto& [key, text] : language.texts) {
            REQUIRE_MESSAGE(today.language(language.tag)->texts.contains(key), key);
            CHECK_MESSAGE(text.forms == today.language(language.tag)->texts.at(key).forms, key);
        }
    CHECK(shown.puzzles.empty());
    CHECK(shown.languages.size() == 2);
    CHECK(waiting(shown, Change::What::puzzle) == std::ssize(today.puzzles));
    // French and Arabic were shipped then, so the museum has removed them.
    CHECK(waiting(shown, Change::What::language) == 4);

    CHECK(upgrade().left.empty());
    Exhibit wanted = today;
    std::erase_if(wanted.languages,
                  [](const Language& each) { return each.tag == "fr" || each.tag == "ar"; });
    CHECK((listing(exhibit()) == listing(wanted)));
    CHECK(exhibit().waiting.empty());
    const auto upgraded = files_in(own);
    upgrade();
    CHECK((files_in(own) == upgraded));
}

TEST_CASE_FIXTURE(OldMuseum,
                  "content of 1.1.0 keeps its own card and language, and what it removed stays away") {
    start_from(content_of_1_1);
    CHECK(exhibit().language("pt")->voice == today.language("pt")->voice);
    CHECK(stale_in(exhibit()).empty());
    for (const Problem& problem : load().problems)
        for (const std::string& key : problem.details)
            CHECK_MESSAGE((key.starts_with("card.amulet.") || problem.file.ends_with("nl.xml")), key);
    upgrade();
    CHECK(exhibit().museum == "Delta Museum");
    CHECK(exhibit().language("de") == nullptr);
    CHECK_FALSE(fs::exists(own / "cards/animals.xml"));
    CHECK(said(exhibit(), "nl", "card.amulet.title").shown == "Een blauw amulet");
    CHECK_FALSE(said(exhibit(), "en", "card.amulet.title").recording.empty());
}

TEST_CASE_FIXTURE(OldMuseum, "what the museum changed in old content stays, however the files were saved") {
    start_from(content_of_1_0);
    reword("en", "tell.capture", "Got you!");
    reword("en", "tell.undo", "Undone. You still have {count}.");
    reword("en", "cue.threw.computer", "The machine threw {count}.");
    reword("en", "lost.safe-house", "A {count} would reach 29.");
    reword("es", "lesson.water.title", "¡Al Nilo!");
    edit("lessons/die.xml", "order=\"50\"", "order=\"15\"");
    edit("lessons/die.xml", "<lesson", "<!-- Ask the school first -->\n<lesson");
    edit("exhibit.xml", "idle-seconds=\"45\"", "idle-seconds=\"50\"");
    fs::remove(own / "cards/age.xml");
    fs::rename(own / "lessons/tour.xml", own / "lessons/Tour.XML");
    put(own / "lessons/Tour.XML", "\xEF\xBB\xBF" + text_of(own / "lessons/Tour.XML") + "\r\n");
    for (const bool written : {false, true}) {
        CAPTURE(written);
        if (written)
            upgrade();
        const Exhibit shown = exhibit();
        CHECK(problems() == "");
        CHECK(said(shown, "en", "tell.capture.cones").shown == "Got you!");
        CHECK(said(shown, "en", "cue.threw.computer.named").shown.starts_with("The machine"));
        CHECK(is_as_today("es", "tell.capture.cones"));
        CHECK(is_as_today("en", "tell.undo.throw"));
        CHECK(said(shown, "es", "lesson.water.title").shown == "¡Al Nilo!");
        CHECK(shown.lessons.at(1).id == "die");
        CHECK(first_step_of("tour") == today.lessons.at(0).steps.at(0).text);
        CHECK(shown.timings.idle == 50);
        CHECK(std::ranges::count(shown.cards, "age", &Card::id) == 0);
    }
    CHECK(has(text_of(own / "lessons/die.xml"), "<!-- Ask the school first -->"));
}

TEST_CASE_FIXTURE(OldMuseum, "the schema that comes with what is new is not listed among the changes") {
    start_from(content_of_1_1);
    const Catalogue before(own);
    Catalogue after = before;
    after.take_additions();
    REQUIRE(std::ranges::count(differing_files(before, after), reading::schema_file) == 1);
    const std::vector<Change> changes = changes_between(before, after);
    CHECK(std::ranges::count(changes, Change::What::lesson, &Change::what) > 0);
    CHECK(std::ranges::count(changes, Change::What::file, &Change::what) == 0);
}

TEST_CASE_FIXTURE(OldMuseum, "a lesson moves with its texts, or not at all") {
    start_from(content_of_1_0);
    SUBCASE("one of its texts is the museum's") {
        reword("es", "lesson.tour.2", "¡Atrápalo!");
    }
    SUBCASE("its file is the museum's") {
        edit("lessons/tour.xml", "lessons/tour", "pieces/cone");
    }
    SUBCASE("the museum has translated it") {
        put(own / "languages/nl.xml",
            R"(<language tag="nl" name="Nederlands"><text key="lesson.tour.1">Gooi!</text></language>)");
    }
    SUBCASE("the museum has recorded it") {
        put(own / "recordings/en/lesson.tour.3.wav", "sound");
    }
    const Language old =
        language_in(reading::parse_source(text_of(own / "languages/en.xml"), "", std::nullopt));
    const std::string file = text_of(own / "lessons/tour.xml");
    CHECK(std::ranges::count(upgrade().left, "tour", &Change::id) == 1);
    CHECK(text_of(own / "lessons/tour.xml") == file);
    const Exhibit shown = exhibit();
    for (const auto& [key, text] : old.texts)
        if (key.starts_with("lesson.tour."))
            CHECK(shown.language("en")->texts.at(key).forms == text.forms);
    CHECK(is_as_today("en", "lesson.water.1"));
}

TEST_CASE_FIXTURE(OldMuseum, "our hotspots come to our drawings, and never to a picture put in their place") {
    start_from(content_of_1_0);
    put(own / "art/cards/nefertari.svg", text_of(source_folder / "assets/art/cards/age.svg"));
    const Exhibit shown = exhibit();
    for (const Card& card : shown.cards)
        CHECK_MESSAGE(card.hotspots.empty() == (card.id == "nefertari"), card.id);
    CHECK(std::ranges::count(upgrade().left, "nefertari", &Change::id) == 1);
}

TEST_CASE_FIXTURE(OldMuseum, "what was made from a text that the release rewords is kept, and marked") {
    start_from(content_of_1_0);
    put(own / "recordings/en/tell.home.wav", "sound");
    put(own / "recordings/en/card.name.text.wav", "sound");
    put(own / "recordings/en/title.name.wav", "sound");
    put(own / "languages/nl.xml",
        R"(<language tag="nl" name="Nederlands"><text key="rule.17">Wie thuis is, wint.</text></language>)");
    for (const bool written : {false, true}) {
        if (written)
            upgrade();
        const Exhibit shown = exhibit();
        CHECK(stale_in(shown).contains("nl rule.17 translation"));
        CHECK(stale_in(shown).contains("en tell.home.cones recording"));
        CHECK(said(shown, "en", "tell.home.cones").recording.empty());
        CHECK_FALSE(said(shown, "en", "title.name").recording.empty());
    }
    CHECK(fs::exists(own / "recordings/en/tell.home.wav"));
}

TEST_CASE_FIXTURE(OldMuseum, "after an upgrade, an old wording or a removal is the museum's own choice") {
    start_from(content_of_1_0);
    const Language old =
        language_in(reading::parse_source(text_of(own / "languages/en.xml"), "", std::nullopt));
    upgrade();
    reword("en", "rule.17", old.texts.at("rule.17").forms.at("other"));
    fs::remove_all(own / "puzzles");
    upgrade();
    CHECK_FALSE(is_as_today("en", "rule.17"));
    CHECK(exhibit().puzzles.empty());
    CHECK(exhibit().waiting.empty());
}

TEST_CASE_FIXTURE(OldMuseum, "what is new still waits once the rest of the upgrade has been written") {
    start_from(content_of_1_0);
    FolderChange(own, Catalogue(own).unwritten()).commit();
    CHECK(Catalogue(own).unwritten().empty());
    CHECK(waiting(exhibit(), Change::What::language) == 4);
    upgrade();
    CHECK(exhibit().puzzles.size() == today.puzzles.size());
    CHECK(problems() == "");
}

TEST_CASE_FIXTURE(OldMuseum, "an old language file that was carried into new content follows too") {
    start_from(source_folder / "content");
    fs::copy_file(content_of_1_0 / "languages/es.xml", own / "languages/es.xml",
                  fs::copy_options::overwrite_existing);
    CHECK(problems() == "");
    CHECK(is_as_today("es", "rule.17"));
}

TEST_CASE_FIXTURE(OldMuseum, "a message about old content cites the line that the file has") {
    start_from(content_of_1_0);
    reword("en", "card.sticks.text", "Throw {stcks}.");
    const std::string file = text_of(own / "languages/en.xml");
    const auto line =
        std::count(file.begin(), file.begin() + static_cast<std::ptrdiff_t>(file.find("{stcks}")), '\n') + 1;
    CHECK(has(problems(), "en.xml:" + std::to_string(line) + ": warning"));
}

TEST_CASE(
    "each release's record is what it shipped, and the content names a release that is not yet recorded") {
    const reading::Release& present = reading::releases().back();
    CHECK((reading::read_record(reading::write_record(source_folder / "content")) == present.record));
    if (const auto recorded = released_files().find(present.version + ".record");
        recorded != released_files().end())
        CHECK_MESSAGE((reading::read_record(recorded->second) == present.record),
                      "the content has changed since its release; name the next one in content/release.xml");
    for (const auto& [entry, fingerprint] : reading::read_record(reading::write_record(content_of_1_0)))
        CHECK(reading::releases().front().at(entry) == fingerprint);
}

} // namespace
} // namespace senet::test
