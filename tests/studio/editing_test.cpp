// What an edit in the studio does to the things that were made from its words, and what goes with a removal.
#include "kiosk/curator/studio/archive.hpp"
#include "kiosk/curator/studio/draft.hpp"
#include "kiosk/curator/studio/edit.hpp"
#include "kiosk/curator/studio/leftovers.hpp"
#include "kiosk/curator/studio/merge.hpp"
#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/unfinished.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/check/presentation.hpp"
#include "tests/store/museum.hpp"

namespace senet::test {
namespace {

using studio::History;
using studio::Json;
using Marks = std::set<std::string>;

struct Editing : MuseumFolder {
    std::optional<studio::Workspace> workspace;
    studio::Translating translating;

    Editing() {
        start_from(content_of_1_1);
        open();
    }

    void open() { workspace.emplace(own, folder / "history"); }

    void make(const Json& step) {
        Catalogue planned = workspace->catalogue();
        studio::plan_edit(Json::array({step}), planned, translating);
        workspace->commit_edit(std::move(planned));
    }

    void type(const std::string& tag, const std::string& key, const std::string& words) {
        const auto& texts = workspace->catalogue().language(tag)->texts;
        make({{"op", "text"},
              {"language", tag},
              {"key", key},
              {"forms", {{"other", words}}},
              {"was", studio::written_forms(texts.contains(key) ? texts.at(key) : Text{})}});
    }

    void set(const std::string& file, const std::vector<int>& path, const char* name, const char* was,
             const char* value) {
        make({{"op", "set"},
              {"file", file},
              {"path", path},
              {"name", name},
              {"was", was},
              {"value", value},
              {"version", workspace->catalogue().sheets().at(file)->version}});
    }

    void start_in(const char* was, const char* tag) { set("exhibit.xml", {2}, "default", was, tag); }
    void confirm(const char* tag, const char* key, const char* what) {
        make({{"op", "confirm"}, {"language", tag}, {"key", key}, {"what", what}});
    }
    void reverse(History::Stack stack) { workspace->reverse(stack, workspace->history().top(stack)->id); }
    void arrange(const char* op, const char* file, int child, int other = 0) {
        make({{"op", op},
              {"file", file},
              {"path", {child}},
              {"other", other},
              {"version", workspace->catalogue().sheets().at(file)->version}});
    }
    /// Each detail of the changes since `before`.
    Marks told_since(const Catalogue& before) const {
        Marks told;
        for (const Change& change : changes_between(before, workspace->catalogue()))
            for (const Change::Detail& detail : change.details)
                told.insert(detail.element + ' ' + std::to_string(detail.number) + ' ' + detail.attribute);
        return told;
    }
    Marks marks() const { return stale_in(exhibit()); }
};

TEST_CASE_FIXTURE(Editing, "a spoken form outlasts typing, and is not heard while the words differ") {
    for (const char* passing : {"Found in tomb XII.x", ""}) {
        type("en", "card.amulet.text", passing);
        type("en", "card.amulet.text", "Found in tomb XII.");
        CHECK(said(exhibit(), "en", "card.amulet.text").spoken == "Found in tomb twelve.");
        CHECK(marks().empty());
    }
    type("en", "card.amulet.text", "");
    type("en", "card.amulet.text", "Found in Thebes.");
    CHECK(marks() == Marks{"en card.amulet.text spoken", "nl card.amulet.text translation"});
    CHECK(said(exhibit(), "en", "card.amulet.text").spoken == "Found in Thebes.");
    confirm("en", "card.amulet.text", "spoken");
    confirm("nl", "card.amulet.text", "translation");
    CHECK(marks().empty());
}

TEST_CASE_FIXTURE(Editing, "a recording is marked when its text is reworded, and can be confirmed") {
    type("en", "card.amulet.title", "A green amulet");
    CHECK(said(exhibit(), "en", "card.amulet.title").recording.empty());
    confirm("en", "card.amulet.title", "recording");
    CHECK_FALSE(said(exhibit(), "en", "card.amulet.title").recording.empty());
}

TEST_CASE_FIXTURE(Editing, "the default language is only the one that a visit starts in") {
    type("es", "rule.17", "Gana quien llegue primero.");
    start_in("en", "es");
    CHECK(marks().empty());
    CHECK(studio::rows_of(workspace->catalogue(), {{"card.amulet.title"}}).at(0).at("original") == "en");
    // Translating, a letter at a time, outdates nothing.
    for (const char* words : {"Un", "Un amuleto azul"})
        type("es", "card.amulet.title", words);
    CHECK(marks().empty());
    type("en", "card.amulet.text", "Found in Thebes.");
    type("es", "bar.home", "Al principio");
    const Marks wanted{"en card.amulet.text spoken", "nl card.amulet.text translation",
                       "en bar.home translation", "pt bar.home translation", "nl bar.home translation"};
    CHECK(marks() == wanted);
    start_in("es", "en");
    CHECK(marks() == wanted);
    type("en", "bar.home", "Start");
    CHECK(marks().size() == wanted.size() - 1);
    CHECK_FALSE(marks().contains("es bar.home translation"));
}

TEST_CASE_FIXTURE(Editing, "a replaced picture goes, and its description waits to be confirmed") {
    type("es", "card.amulet.picture", "Una placa azul.");
    SUBCASE("in one step") {
        set("cards/amulet.xml", {}, "picture", "amulet.png", "cards/age");
    }
    SUBCASE("by way of no picture") {
        set("cards/amulet.xml", {}, "picture", "amulet.png", "");
        set("cards/amulet.xml", {}, "picture", "", "cards/age");
    }
    CHECK_FALSE(fs::exists(own / "pictures/amulet.png"));
    CHECK(marks() == Marks{"en card.amulet.picture description", "es card.amulet.picture description"});
    confirm("en", "card.amulet.picture", "description");
    CHECK(marks().empty());
}

TEST_CASE_FIXTURE(Editing,
                  "a card or a language takes its files with it, and Undo brings them back after a restart") {
    const auto before = files_in(own);
    std::string removed;
    SUBCASE("a card") {
        make({{"op", "delete"}, {"file", removed = "cards/amulet.xml"}});
        CHECK_FALSE(fs::exists(own / "pictures/amulet.png"));
        CHECK_FALSE(has(text_of(own / "languages/nl.xml"), "amulet"));
    }
    SUBCASE("a language") {
        make({{"op", "delete"}, {"file", removed = "languages/en.xml"}});
    }
    CHECK_FALSE(fs::exists(own / "recordings"));
    const auto after = files_in(own);
    open();
    const ChangeSummary told = workspace->history().top(History::Stack::undo)->changes;
    REQUIRE(told.count == 1);
    CHECK(told.first.at(0).file == removed);
    CHECK(told.first.at(0).how == Change::How::removed);
    reverse(History::Stack::undo);
    CHECK((files_in(own) == before));
    open();
    reverse(History::Stack::redo);
    CHECK((files_in(own) == after));
}

TEST_CASE_FIXTURE(Editing, "an optional text that is emptied keeps its translations until its card goes") {
    type("es", "card.amulet.picture", "Una placa azul.");
    Catalogue planned = workspace->catalogue();
    studio::plan_edit(Json::parse(R"([
        {"op": "text", "language": "en", "key": "card.amulet.picture", "forms": {}, "was": {"other": "A small blue plaque."}},
        {"op": "set", "file": "cards/amulet.xml", "path": [], "name": "description", "was": "card.amulet.picture", "value": ""}])"),
                      planned, translating);
    workspace->commit_edit(std::move(planned));
    CHECK(has(text_of(own / "languages/es.xml"), "Una placa azul."));
    make({{"op", "delete"}, {"file", "cards/amulet.xml"}});
    CHECK_FALSE(has(text_of(own / "languages/es.xml"), "amulet"));
}

TEST_CASE_FIXTURE(Editing, "a step or a source that is removed or moved is one line, with its texts") {
    const Catalogue before = workspace->catalogue();
    arrange("remove", "lessons/water.xml", 0);
    CHECK(told_since(before) == Marks{"step 1 removed"});
    arrange("swap", "lessons/water.xml", 0, 1);
    arrange("swap", "lessons/water.xml", 1, 2);
    CHECK(told_since(before) == Marks{"step 1 removed", "step 3 moved"});
    set("lessons/water.xml", {2}, "throws", "2", "2 1");
    arrange("remove", "cards/age.xml", 2);
    CHECK(told_since(before) == Marks{"step 1 removed", "step 3 moved", "step 3 throws", "source 1 removed"});
}

TEST_CASE_FIXTURE(Editing, "a setting that is left out is no change, and a removed puzzle has its name") {
    const Catalogue before = workspace->catalogue();
    arrange("remove", "exhibit.xml", 3);
    CHECK(told_since(before).empty());
    make({{"op", "delete"}, {"file", "puzzles/barrier-1.xml"}});
    CHECK(told_since(before) == Marks{"puzzle 5 theme"});
}

TEST_CASE_FIXTURE(Editing, "with Spanish as the default, what we shipped in it is still a translation") {
    start_in("en", "es");
    const XliffImport taken =
        import_xliff(exhibit(), R"(<xliff version="1.2"><file source-language="en" target-language="es"><body>
        <trans-unit id="lesson.water.title"><source>The House of Water</source><target>El agua</target></trans-unit>
        </body></file></xliff>)",
                     "es.xlf");
    CHECK(taken.changed == 1);
    CHECK(has(taken.bytes, ">El agua<"));
    type("en", "bar.home", "Start");
    const Change told = workspace->history().top(History::Stack::undo)->changes.first.at(0);
    CHECK(told.title + ' ' + told.language == "Start en");
}

TEST_CASE_FIXTURE(Editing,
                  "the preview follows the content past errors, and keeps a lesson that cannot be played") {
    const Exhibit earlier = exhibit();
    set("lessons/water.xml", {0}, "throws", "3", "9");
    set("puzzles/barrier-1.xml", {}, "throw", "3", "9");
    edit("exhibit.xml", "maximum=\"70\"", "maximum=\"loud\"");
    edit("exhibit.xml", "visit-minutes=\"3\"", "visit-minutes=\"7\"");
    for (const Exhibit* old : {&earlier, static_cast<const Exhibit*>(nullptr)}) {
        Checked checked;
        const Exhibit shown =
            studio::unfinished_exhibit({own, source_folder / "assets"}, {CheckDepth::cached}, old, checked)
                .value();
        CHECK(shown.timings.visit_minutes == 7);
        const std::size_t left_out = old != nullptr ? 0 : 1;
        CHECK(shown.lessons.size() + left_out == earlier.lessons.size());
        CHECK(shown.puzzles.size() + left_out == earlier.puzzles.size());
    }
}

TEST_CASE_FIXTURE(Editing,
                  "a text that does not fit is named, though its language takes it from the shipped files") {
    put(own / "languages/ar-SA.xml", R"(<language version="1" tag="ar-SA" name="Arabic" direction="rtl"/>)");
    Exhibit wordy = exhibit();
    auto shipped = std::make_shared<std::vector<Language>>(*wordy.shipped_languages);
    for (Language& language : *shipped)
        for (int times = 0; language.tag == "ar" && times < 100; ++times)
            language.texts.at("home.play").forms.at("other") += " longer";
    wordy.shipped_languages = shipped;
    wordy.lessons.resize(1);
    wordy.cards.clear();
    wordy.puzzles.clear();
    std::erase_if(wordy.languages,
                  [](const Language& each) { return each.tag != "en" && each.tag != "ar-SA"; });
    Marks named;
    for (const Problem& problem : presentation_problems(wordy))
        if (problem.cause.kind == "misfit" && problem.file.ends_with("ar-SA.xml"))
            named.insert(problem.cause.argument("key"));
    CHECK(named.contains("home.play"));
}

TEST_CASE_FIXTURE(MuseumFolder, "a refused ZIP has a reason for each cause") {
    const auto reason = [&] {
        try {
            studio::unpack_zip(folder / "a.zip", folder / "unpacked");
        } catch (const studio::Refused& refused) {
            return refused.reason;
        }
        return std::string();
    };
    put(own / "notes.txt", "Only words");
    studio::write_zip(own, folder / "a.zip", progress);
    CHECK(reason() == "zip-foreign");
    fs::resize_file(folder / "a.zip", 40);
    CHECK(reason() == "zip-damaged");
    put(folder / "a.zip", "Only words");
    CHECK(reason() == "zip-other");
}

TEST_CASE_FIXTURE(Editing, "a card that another edition lacks stays whole if the draft has worked on it") {
    const Catalogue base(content_of_1_1);
    Catalogue theirs = base;
    theirs.apply({{"cards/amulet.xml"}});
    studio::remove_leftovers(base, theirs, {});
    REQUIRE_FALSE(theirs.files().contains("pictures/amulet.png"));

    bool is_worked_on = true;
    SUBCASE("its number") {
        set("cards/amulet.xml", {}, "number", "E 77", "E 78");
    }
    SUBCASE("its text") {
        type("en", "card.amulet.text", "Found in Thebes.");
    }
    SUBCASE("a translation") {
        type("es", "card.amulet.eye", "Un ojo.");
    }
    SUBCASE("its photo") {
        put(own / "pictures/amulet.png", text_of(own / "pictures/amulet.png") + "retouched");
        workspace->refresh();
    }
    SUBCASE("something else") {
        type("en", "title.line", "Free on Mondays");
        is_worked_on = false;
    }
    const Catalogue& before = workspace->catalogue();
    Catalogue merged = before;
    CHECK(studio::merge_into(merged, base, theirs) != is_worked_on);
    if (is_worked_on)
        CHECK(changes_between(before, merged).empty());
    for (const char* file :
         {"cards/amulet.xml", "pictures/amulet.png", "recordings/en/card.amulet.title.wav"})
        CHECK(merged.files().contains(file) == is_worked_on);
    CHECK(merged.language("en")->texts.contains("card.amulet.eye") == is_worked_on);
}

TEST_CASE_FIXTURE(Editing, "a detail that another edition lacks stays if the draft has reworded it") {
    const Catalogue base(content_of_1_1);
    Catalogue theirs = base;
    theirs.apply(
        {{"cards/amulet.xml", R"(<card id="amulet" order="5" picture="amulet.png" title="card.amulet.title"
        text="card.amulet.text" description="card.amulet.picture" number="E 77"/>)"}});
    studio::remove_leftovers(base, theirs, {});
    Catalogue untouched = workspace->catalogue();
    CHECK(studio::merge_into(untouched, base, theirs));
    CHECK(untouched.sheets().at("cards/amulet.xml")->root().children.empty());

    type("en", "card.amulet.eye", "A painted eye.");
    Catalogue merged = workspace->catalogue();
    CHECK_FALSE(studio::merge_into(merged, base, theirs));
    CHECK(changes_between(workspace->catalogue(), merged).empty());
}

TEST_CASE_FIXTURE(Editing, "a shipped language that is added again has its translation") {
    make({{"op", "language"}, {"tag", "de"}});
    CHECK(said(exhibit(), "de", "lesson.water.title").language == "de");
    make({{"op", "language"}, {"tag", "zh"}});
    CHECK(said(exhibit(), "zh", "lesson.water.title").language == "zh");
}

TEST_CASE_FIXTURE(Editing, "a corrected translation becomes the original once its language is the default") {
    type("es", "title.line", "El juego del antiguo Egipto");
    start_in("en", "es");
    type("es", "title.line", "Entrada gratis los lunes");
    CHECK(marks() == Marks{"en title.line translation", "pt title.line translation"});
}

TEST_CASE_FIXTURE(MuseumFolder, "the studio knows what an edit by hand has outdated since the last edition") {
    fs::copy(source_folder / "tests/release/state-1.1.0", state.root, fs::copy_options::recursive);
    start_from(content_of_1_1);
    reword("en", "card.amulet.text", "Found in Thebes.");
    studio::Draft draft({own, state});
    studio::Workspace workspace(draft.folder(), draft.history());
    draft.follow_editions(workspace);
    CHECK(stale_in(exhibit()).contains("en card.amulet.text spoken"));
}

TEST_CASE_FIXTURE(Editing,
                  "Undo takes back only the step that it named, and spares what someone else has saved") {
    type("en", "card.amulet.eye", "First tab");
    const int named = workspace->history().top(History::Stack::undo)->id;
    type("nl", "bar.home", "Second tab");
    CHECK_THROWS_AS(workspace->reverse(History::Stack::undo, named), studio::Refused);
    reword("nl", "bar.home", "Notepad");
    CHECK_THROWS_AS(reverse(History::Stack::undo), studio::Refused);
    CHECK(said(exhibit(), "nl", "bar.home").shown == "Notepad");
    reverse(History::Stack::undo);
    CHECK(said(exhibit(), "en", "card.amulet.eye").shown == "An eye.");
}

TEST_CASE_FIXTURE(Editing, "a second studio on one folder refuses to start, whatever its state folder") {
    std::optional<studio::Draft> first(std::in_place, studio::Source{own, state});
    CHECK_THROWS_WITH(studio::Draft({own, {folder / "other"}}), doctest::Contains("another studio"));
    first.reset();
    CHECK(studio::Draft({own, state}).folder() == fs::canonical(own));
}

TEST_CASE_FIXTURE(MuseumFolder, "the unpublished draft that 1.1.0 stored is carried on with") {
    fs::copy(source_folder / "tests/release/state-1.1.0", state.root, fs::copy_options::recursive);
    studio::Draft draft({state.library() / "imports/2/files", state, true});
    studio::Workspace workspace(draft.folder(), draft.history());
    draft.follow_editions(workspace);
    CHECK_FALSE(draft.is_overtaken());
    const std::vector<Change> changes = changes_between(Catalogue(draft.published()), workspace.catalogue());
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].title == "A blue amulet");
    CHECK(changes[0].details.at(0).after == "The eye of Horus, not yet published.");
}

} // namespace
} // namespace senet::test
