// Content that changes under a running exhibit: imports, reloads, losses, and disks that keep it waiting.
#include "kiosk/museum/state/verdicts_file.hpp"
#include "tests/check/support.hpp"

#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <map>
#include <utility>

namespace senet::test {
namespace {

struct Museum {
    ScratchFolder scratch;
    StateFolder state{scratch.path() / "state"};
    MuseumContent content;
    std::string errors;

    Museum() { content.edit("exhibit.xml", "<museum name=\"\"", "<museum name=\"Nile\""); }

    int senet(const std::string& command, const std::string& flag = "--seed=1") {
        Process program({built_program, command, content.path(), "--state", state.root, flag});
        const int status = program.wait();
        errors = program.errors();
        return status;
    }

    std::map<std::string, std::string> stored() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : fs::recursive_directory_iterator(state.root))
            if (entry.is_regular_file())
                files[entry.path()] = contents_of(entry.path());
        return files;
    }

    std::string log() const { return contents_of(state.logs() / "senet.log"); }
};

/// A session whose file jobs wait until the test runs them, as behind a slow stick.
struct SlowDisk {
    std::deque<Job> jobs;
    Storage storage;
    Session session;

    explicit SlowDisk(const Flags& flags)
        : storage(flags),
          session(storage, full_hd, 1, {.file_job = [this](Job job) { jobs.push_back(std::move(job)); }}) {}

    void finish() {
        for (; !jobs.empty(); jobs.pop_front())
            jobs.front()()();
    }
};

TEST_CASE_FIXTURE(Museum, "check, import, the staff's import and the live reload find the same problems") {
    content.add_card("cut.jpg", input("truncated.jpg"));
    content.write("themes/standard.xml", input("white-theme.xml"));
    content.write("recordings/en/card.age.title.wav", "RIFF and no more");
    CHECK(senet("check") == 1);
    const std::string report = errors;
    for (const char* file : {"cut.jpg: warning", "standard.xml", "card.age.title.wav: warning"})
        CHECK_MESSAGE(mentions(report, file), report);
    CHECK_FALSE(fs::exists(state.root));
    CHECK(senet("import") == 0);
    CHECK(errors == report);

    Simulation exhibit({.content = content.path(), .state = state}, full_hd);
    exhibit.session.reload(false);
    const std::vector<StaffLine> reloaded = lines_for_screen(exhibit.storage.problems());
    ContentUpdates(exhibit.storage, exhibit.app(), SessionHost::run_now).import_folder(content.path(), [] {});
    std::string on_staff_screen;
    for (const StaffLine& line : exhibit.app().environment().staff.outcome_details)
        on_staff_screen += line.place + line.english + '\n';
    for (const StaffLine& each : reloaded) {
        const std::string line = each.place + each.english;
        CHECK(mentions(report, line));
        CHECK(mentions(on_staff_screen, line));
    }
    CHECK(mentions(report, "0 errors, " + std::to_string(reloaded.size()) + " warnings"));
}

TEST_CASE_FIXTURE(Museum, "verdicts are stored as values, and those of version 1 open") {
    content.write("verdicts.json",
                  R"({"version": 1, "pictures": {"old": {"error": false, "cause": "it is cut short"}}})");
    const fs::path file = content.path() / "verdicts.json";
    Verdicts verdicts = load_verdicts(file);
    CHECK(sentence_for(verdicts.at("old")) == "it is cut short");
    verdicts["new"] = cause_of(FileFault{FileFault::Kind::too_large, "too large", {{"megabytes", "9"}}});
    verdicts["of another release"].kind = "unheard-of";
    save_verdicts(file, verdicts);
    verdicts.erase("of another release");
    CHECK(load_verdicts(file) == verdicts);
}

TEST_CASE_FIXTURE(Museum, "the staff screen words a problem in its own language, with the file and line") {
    content.write("cards/odd.xml", "<card>\n<!-- ");
    const auto problems = load_exhibit({content.path(), shipped_locations().assets}).problems;
    fs::remove(content.path() / "cards/odd.xml");
    content.write("languages/es.xml", contents_of(SENET_SOURCE_DIR "/content/languages/es.xml"));
    for (const auto& [tag, words] :
         {std::pair{"en", "this comment never ends"}, {"es", "este comentario no termina"}}) {
        Simulation exhibit({.content = content.path(), .language = tag}, full_hd);
        exhibit.app().show_problems(lines_for_screen(problems));
        std::string shown;
        for (const Item& item : exhibit.app().view().items)
            shown += item.look.text.shown;
        CHECK_MESSAGE(mentions(shown, std::string("odd.xml:2: error: ") + words), shown);
    }
}

TEST_CASE_FIXTURE(Museum, "a partial translation is one line, with its list on request") {
    content.write("languages/de.xml", input("de.xml"));
    senet("check");
    CHECK(std::count(errors.begin(), errors.end(), '\n') < 20);
    CHECK_FALSE(mentions(errors, "lesson.water.title"));
    senet("check", "--all");
    CHECK(mentions(errors, "lesson.water.title"));
}

TEST_CASE_FIXTURE(
    Museum, "an import from the terminal is taken up between visits, and a refused one changes nothing") {
    Visitor visitor({.state = state});
    visitor.wake();
    content.add_card("cmyk.jpg", input("cmyk.jpg"));
    REQUIRE(senet("import") == 0);
    visitor.run("wait 10");
    CHECK(visitor.app().exhibit().museum == "");
    visitor.run("wait 100");
    CHECK(visitor.app().exhibit().museum == "Nile");
    CHECK(is_near(colour_at(visitor.app().exhibit(), "cmyk"), teal));

    const auto before = stored();
    content.add_card("new.webp", input("photo.webp"));
    content.edit("lessons/water.xml", "kind=\"water\"", "kind=\"watr\"");
    CHECK(senet("import") == 1);
    CHECK(mentions(errors, (content.path() / "lessons/water.xml").string()));
    CHECK((stored() == before));
}

TEST_CASE_FIXTURE(Museum, "what root imports belongs to the owner of the state folder" *
                              doctest::skip(::geteuid() != 0)) {
    constexpr uid_t owner = 65534;
    fs::create_directory(state.root);
    REQUIRE(::chown(state.root.c_str(), owner, owner) == 0);
    content.add_card("cmyk.jpg", input("cmyk.jpg"));
    content.add_card("cut.jpg", input("truncated.jpg"));
    REQUIRE(senet("import") == 0);
    CHECK(fs::exists(state.pictures()));
    for (const auto& entry : fs::recursive_directory_iterator(state.root)) {
        struct stat status{};
        ::lstat(entry.path().c_str(), &status);
        CHECK_MESSAGE(status.st_uid == owner, entry.path().string());
    }
}

TEST_CASE_FIXTURE(Museum,
                  "a bad picture in what version 1.0 stored delays no start, and is tried only once") {
    fs::copy(SENET_SOURCE_DIR "/tests/release/state", state.root, fs::copy_options::recursive);
    scratch.write("state/content-v1/imports/1/files/art/pieces/Cone.svg", input("shadows.svg"));
    {
        SlowDisk first({.state = state});
        CHECK(first.storage.pictures_pending());
        CHECK(first.session.app().exhibit().museum == "Musée Nile & Delta");
        first.finish();
        CHECK(first.session.app().exhibit().logo == "logo");
        CHECK(mentions(log(), "Cone.svg: warning: this picture is left out: drawing it takes more than"));
    }
    CHECK(load_verdicts(state.library() / "imports/1/verdicts.json").size() == 1);
    const SlowDisk second({.state = state});
    CHECK(second.jobs.empty());
    CHECK(mentions(as_text(second.storage.problems()), "Cone.svg"));
}

TEST_CASE_FIXTURE(Museum, "the verdict on a picture under --content is stored too") {
    content.add_card("cut.jpg", input("truncated.jpg"));
    SlowDisk({.content = content.path(), .state = state}).finish();
    CHECK_FALSE(Storage({.content = content.path(), .state = state}).pictures_pending());
}

TEST_CASE_FIXTURE(Museum, "a lost or damaged cache is rebuilt while the exhibit runs") {
    content.add_card("cmyk.jpg", input("cmyk.jpg"));
    Visitor visitor({.content = content.path(), .state = state});
    fs::remove_all(state.pictures());
    visitor.run("wait 5");
    CHECK(is_near(colour_at(visitor.app().exhibit(), "cmyk"), teal));

    for (const auto& file : fs::directory_iterator(visitor.app().exhibit().pictures.at("cmyk")))
        if (file.path().extension() != ".json")
            fs::resize_file(file, 10);
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 9, 9));
    CHECK(Art(visitor.app().exhibit()).draw(Cairo(cairo_create(surface.get())).get(), "cmyk", {0, 0, 9, 9}) !=
          "");
    CHECK(mentions(log(), "error: cannot draw the picture \"cmyk\""));
    visitor.run("wait 5");
    CHECK(is_near(colour_at(visitor.app().exhibit(), "cmyk"), teal));
}

TEST_CASE_FIXTURE(Museum, "when the content folder is deleted, the fallback is shown with its pictures") {
    content.add_card("cmyk.jpg", input("cmyk.jpg"));
    Visitor visitor({.content = content.path(), .state = state});
    Visitor without_state({.content = content.path()});
    fs::remove_all(content.path());
    visitor.run("wait 5");
    CHECK(visitor.script.simulation.storage.is_fallback());
    CHECK(mentions(log(), "showing " + visitor.app().exhibit().folder.string() + " instead"));
    CHECK(is_near(colour_at(visitor.app().exhibit(), "cmyk"), teal));
    without_state.run("wait 5");
    CHECK(without_state.app().exhibit().folder == shipped_locations().content);
}

TEST_CASE_FIXTURE(Museum, "the main thread leaves the database to a job, and a lock loses no visit") {
    SlowDisk exhibit({.state = state});
    exhibit.session.input(KeyPress{"Enter"});
    exhibit.session.input(KeyPress{"Right"});
    exhibit.session.input(KeyPress{"Enter"});
    for (int second = 0; second < 300; ++second)
        exhibit.session.advance(1, 0);
    REQUIRE(exhibit.session.sessions() == 1);
    CHECK(read_usage(state).usage.empty());
    CHECK(exhibit.jobs.size() == 2);

    sqlite3* other = nullptr;
    sqlite3_open(state.statistics().c_str(), &other);
    REQUIRE(sqlite3_exec(other, "BEGIN EXCLUSIVE", nullptr, nullptr, nullptr) == SQLITE_OK);
    exhibit.finish();
    CHECK_FALSE(exhibit.storage.works());
    sqlite3_close(other);
    exhibit.session.advance(60, 0);
    exhibit.finish();
    CHECK(exhibit.storage.works());
    CHECK_FALSE(read_usage(state).usage.empty());
}

TEST_CASE_FIXTURE(Museum, "staff see an import's progress while its job runs") {
    Storage storage({.state = state});
    Session session(storage, full_hd, 1, {});
    std::deque<Job> jobs;
    ContentUpdates updates(storage, session.app(), [&](Job job) { jobs.push_back(std::move(job)); });
    const StaffReport& staff = session.app().environment().staff;
    updates.import_folder(content.path(), [] {});
    CHECK(staff.working);
    auto work = std::async(std::launch::async, jobs.front());
    bool counted = false;
    while (work.wait_for(std::chrono::microseconds(100)) != std::future_status::ready) {
        updates.advance(0);
        counted = counted || (staff.progress.total > 0 && !staff.progress.file.empty());
    }
    work.get()();
    CHECK(counted);
    CHECK(staff.outcome == Outcome::imported);
}

TEST_CASE_FIXTURE(Museum, "settings that cannot be saved count as failed storage, until they can be") {
    Storage storage({.state = state});
    fs::create_directory(state.settings());
    storage.change_settings({.rotation = 1});
    CHECK_FALSE(storage.works());
    fs::remove(state.settings());
    storage.change_settings({.rotation = 1});
    CHECK(storage.works());
}

} // namespace
} // namespace senet::test
