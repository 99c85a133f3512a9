// What an edit in the studio does to the things that were made from its words, and what goes with a removal.
#include "kiosk/curator/studio/draft.hpp"
#include "kiosk/curator/studio/edit.hpp"
#include "kiosk/curator/studio/refusal.hpp"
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
