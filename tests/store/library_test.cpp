// Choosing, importing and exporting content, and the trial by SIGKILL of everything that is stored.
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/media.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/system/files/files.hpp"
#include "tests/store/scratch.hpp"

#include <algorithm>
#include <atomic>
#include <fcntl.h>
#include <random>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <thread>

using namespace senet;
using namespace senet::test;

namespace {

using Paths = std::vector<fs::path>;

void spoil(const fs::path& content) {
    put(content / "exhibit.xml", "spoilt");
}

fs::path folder_of(const ChosenContent& chosen) {
    REQUIRE(chosen.exhibit);
    return chosen.exhibit.value().folder;
}

} // namespace

TEST_CASE_FIXTURE(Scratch, "given content comes before imported, and imported before shipped") {
    CHECK(library.choose().source == ContentSource::shipped);
    CHECK(name_of(library.import_folder(content("first"))) == "first");
    fs::remove_all(folder / "first");
    CHECK(name_of(library.choose()) == "first");
    CHECK(library.choose().source == ContentSource::imported);

    library.given = content("given");
    CHECK(name_of(library.choose()) == "given");
    CHECK(has(message_of(library.import_folder(content("second")).problems.at(0)), "--content"));
    CHECK(name_of(library.go_back(0)) == "given");
}

TEST_CASE_FIXTURE(Scratch, "broken content gives way to the last good version, then to the shipped") {
    const Log file(state.logs());
    SUBCASE("given") {
        library.given = content("own");
    }
    SUBCASE("imported") {
        library.import_folder(content("own"));
    }
    spoil(folder_of(library.choose()));

    const ChosenContent good = library.choose();
    CHECK(name_of(good) == "own");
    CHECK(good.source == ContentSource::last_good);
    CHECK(good.fallback);
    CHECK(good.problems.size() == 1);
    CHECK(has(log(), "exhibit.xml:3: error: not whole"));

    spoil(folder_of(good));
    CHECK(name_of(library.choose()) == "shipped");
    CHECK(library.choose().fallback);
    spoil(library.shipped);
    CHECK(name_of(library.choose()) == "nothing");
    CHECK(library.choose().problems.size() == 3);
}

TEST_CASE_FIXTURE(Scratch, "the last good version is copied only when it has changed, and only if good") {
    // The state lies inside the content, and changes all the time.
    library.state = state = {library.shipped / "state"};
    const Log file(state.logs());
    library.choose();
    const auto first = files_in(state.library());
    CHECK(first.size() == 3);
    library.choose();
    CHECK(files_in(state.library()) == first);

    put(library.shipped / "new.xml", "new");
    library.choose();
    spoil(library.shipped);
    library.choose();
    CHECK(text_of(folder_of(library.choose()) / "new.xml") == "new");
}

TEST_CASE_FIXTURE(Scratch, "without a state folder content is shown, and nothing is stored") {
    library.state.reset();
    library.given = folder / "absent";
    CHECK(name_of(library.choose()) == "shipped");
    CHECK(name_of(library.import_folder(content("first"))) == "nothing");
    CHECK(name_of(library.go_back(0)) == "nothing");
    CHECK_FALSE(fs::exists(state.root));
}

TEST_CASE_FIXTURE(Scratch, "twenty editions are kept, each with its date, and any can be gone back to") {
    for (int number = 1; number <= 23; ++number)
        library.import_folder(content(std::to_string(number)));
    const std::vector<Edition> editions = library.editions();
    REQUIRE(editions.size() == 21);
    CHECK(editions.front().is_current);
    CHECK(editions.front().date.size() == std::string("2031-05-04T10:15").size());
    CHECK(editions[19].number == 4);
    CHECK(editions.back().number == 0);
    for (const int number : {22, 21, 6, 23}) {
        CHECK(name_of(library.go_back(number)) == std::to_string(number));
        CHECK(name_of(library.choose()) == std::to_string(number));
        CHECK(library.editions().front().origin == Edition::Origin::back);
    }
    CHECK(name_of(library.go_back(3)) == "nothing");
    CHECK(name_of(library.go_back(0)) == "shipped");
    CHECK(library.newest_import().empty());
    CHECK(library.choose().source == ContentSource::shipped);
    CHECK(name_of(library.go_back(22)) == "22");
}

TEST_CASE_FIXTURE(Scratch, "editions share the files that have not changed, and say which have") {
    const fs::path own = content("own");
    const fs::path first = folder_of(library.import_folder(own));
    put(own / "pictures/new.png", "new");
    const fs::path second = folder_of(library.import_folder(own));
    CHECK(fs::equivalent(first / "photos/año “1”.jpg", second / "photos/año “1”.jpg"));
    CHECK_FALSE(fs::equivalent(own / "photos/año “1”.jpg", second / "photos/año “1”.jpg"));
    const ChangeSummary changes = library.editions().front().changes;
    REQUIRE(changes.count == 1);
    CHECK(changes.first.at(0).title == "new.png");
    CHECK(changes.first.at(0).how == Change::How::added);
}

TEST_CASE_FIXTURE(Scratch, "the edition on show is not deleted, however many come after it") {
    library.import_folder(content("first"));
    std::optional<ChosenContent> on_show = library.choose();
    const fs::path files = folder_of(*on_show);
    for (int number = 1; number <= 22; ++number)
        library.import_folder(content(std::to_string(number)));
    CHECK(text_of(files / "exhibit.xml") == "first");
    on_show.reset();
    library.import_folder(content("last"));
    CHECK_FALSE(fs::exists(files));
}

TEST_CASE_FIXTURE(Scratch, "going back never arrives at broken content") {
    spoil(folder_of(library.import_folder(content("first"))));
    library.import_folder(content("second"));
    spoil(library.shipped);
    for (const int number : {1, 0}) {
        CHECK(name_of(library.go_back(number)) == "nothing");
        CHECK(name_of(library.choose()) == "second");
    }
    CHECK(library.editions().size() == 3);
}

TEST_CASE_FIXTURE(Scratch, "a refused import says why, and changes nothing") {
    library.import_folder(content("first"));
    const auto before = files_in(state.library());
    const Log file(state.logs());
    fs::path stick = content("stick");
    std::string cause = "link or special file";
    SUBCASE("broken content") {
        spoil(stick);
        cause = (stick / "exhibit.xml:3: error: not whole").string();
    }
    SUBCASE("a link to a file") {
        fs::create_symlink(folder / "first/exhibit.xml", stick / "photos/a.jpg");
    }
    SUBCASE("a link to a folder") {
        fs::create_directory_symlink("..", stick / "up");
    }
    SUBCASE("the folder is a link") {
        fs::create_directory_symlink(stick, folder / "link");
        stick = folder / "link/";
    }
    SUBCASE("a pipe") {
        REQUIRE(::mkfifo((stick / "pipe.xml").c_str(), 0600) == 0);
    }
    SUBCASE("too large") {
        put(stick / "film.mp4", "");
        fs::resize_file(stick / "film.mp4", most_copied_bytes);
        cause = "more than 1024 MiB";
    }
    SUBCASE("too deep") {
        fs::create_directories(stick / "1/2/3/4/5/6/7/8/9");
        cause = "more than 8 deep";
    }
    SUBCASE("too many files") {
        put(stick / "empty", "");
        for (int number = 0; number < most_copied_entries; ++number)
            fs::create_hard_link(stick / "empty", stick / std::to_string(number));
        cause = "more than 20000 files";
    }
    SUBCASE("it is interrupted") {
        library.check = [&](const LoadRequest& request, const CheckOptions& options) {
            library.progress->cancel();
            options.progress->report({});
            return check_name(request, options);
        };
        cause = "interrupted";
    }
    SUBCASE("the stick was pulled") {
        fs::remove_all(stick);
        cause = "No such file";
    }
    const ChosenContent refused = library.import_folder(stick);
    CHECK_FALSE(refused.exhibit);
    CHECK(has(to_text(refused.problems.at(0)), cause));
    CHECK(has(log(), cause));
    CHECK(files_in(state.library()) == before);
}

TEST_CASE_FIXTURE(Scratch, "on a full or read-only disk content is still shown, and imports are refused") {
    library.import_folder(content("first"));
    const fs::path second = content("second");
    std::vector<std::string> names;
    const auto try_all = [&] {
        names = {name_of(library.import_folder(second)), name_of(library.choose())};
        library.given = second;
        names.push_back(name_of(library.choose()));
    };
    SUBCASE("full") {
        const FullDisk disk;
        try_all();
    }
    SUBCASE("read-only") {
        const ReadOnlyDisk disk(folder);
        try_all();
    }
    CHECK(names == std::vector<std::string>{"nothing", "first", "second"});
    spoil(second);
    CHECK(name_of(library.choose()) == "first");
}

TEST_CASE_FIXTURE(Scratch, "media are the disks mounted in the usual places") {
    put(folder / "mounts", "/dev/sda1 / ext4 rw 0 0\n"
                           "/dev/sdb1 /media/ana/MY\\040STICK vfat rw 0 0\n"
                           "tmpfs /run/media tmpfs rw 0 0\n"
                           "/dev/sdc1 /run/media/ana/B exfat rw 0 0\n"
                           "/dev/sdf1 /media/ana/EFI vfat rw 0 0\n"
                           "/dev/sdd1 /mnt ext4 rw 0 0\n"
                           "/dev/sde1 /mediatheque ext4 rw 0 0\n"
                           "server:/ /mnt/share nfs4 rw 0 0\n");
    CHECK(mounted_media(folder / "mounts") == Paths{"/media/ana/MY STICK", "/mnt", "/run/media/ana/B"});
    CHECK(mounted_media(folder / "absent").empty());
}

TEST_CASE_FIXTURE(Scratch,
                  "candidates are found near the top of a stick or the inbox, never through a link") {
    const fs::path stick = folder / "stick";
    for (const char* file :
         {"Exhibit.XML", "a/b/c/exhibit.xml", "a/b/c/d/exhibit.xml", ".Trashes/exhibit.xml"})
        put(stick / file, "");
    put(state.inbox() / "new/exhibit.xml", "");
    fs::create_directory_symlink(library.shipped, stick / "link");
    Paths found = import_candidates(state, {stick, folder / "pulled"});
    std::sort(found.begin(), found.end());
    CHECK(found == Paths{state.inbox() / "new", stick, stick / "a/b/c"});

    CHECK(export_targets(state, {stick, folder / "pulled"}) == Paths{stick});
    const ReadOnlyDisk disk(state.root);
    CHECK(export_targets(state, {state.inbox()}) == Paths{state.outbox()});
}

TEST_CASE_FIXTURE(Scratch, "the newest export is offered first, whatever the files' times") {
    Paths newest_first;
    for (const char* name :
         {"2031-05-04-10", "2031-05-04-2", "2031-05-04", "2031-04-30", "2030-12-31-3", "2001-01-01"}) {
        newest_first.push_back(folder / "stick" / ("senet-" + std::string(name)) / "content");
        put(newest_first.back() / "exhibit.xml", "");
    }
    put(folder / "stick/by-hand/exhibit.xml", "");
    const std::array<timespec, 2> in_2020{{{1'600'000'000, 0}, {1'600'000'000, 0}}};
    REQUIRE(::utimensat(AT_FDCWD, (folder / "stick/by-hand/exhibit.xml").c_str(), in_2020.data(), 0) == 0);
    newest_first.insert(newest_first.end() - 1, folder / "stick/by-hand");
    CHECK(import_candidates(state, {folder / "stick"}) == newest_first);
}

TEST_CASE_FIXTURE(Scratch, "in kiosk mode a stick is made writable for an export, and unmounted after it") {
    const StickService sticks{folder / "media", folder / "socket"};
    const fs::path stick = folder / "media/STICK";
    fs::create_directories(stick);
    const OpenFile listener(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), sticks.socket);
    sockaddr_un address{.sun_family = AF_UNIX};
    sticks.socket.string().copy(address.sun_path, sizeof address.sun_path - 1);
    const timeval timeout{60, 0};
    ::setsockopt(listener.number(), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    REQUIRE(::bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    REQUIRE(::listen(listener.number(), 1) == 0);
    std::string heard;
    std::thread service([&] {
        for (int request = 0; request < 2; ++request) {
            const OpenFile caller(::accept(listener.number(), nullptr, nullptr), sticks.socket);
            std::array<char, 64> line{};
            ::recv(caller.number(), line.data(), line.size() - 1, 0);
            heard += std::to_string(files_in(stick).size()) + " files: " + line.data();
            ::send(caller.number(), "ok\n", 3, MSG_NOSIGNAL);
        }
    });
    CHECK(export_to(stick, state, library.shipped, "2031-05-04", progress, sticks).problem == "");
    service.join();
    CHECK(heard == "0 files: write STICK\n3 files: eject STICK\n");
}

TEST_CASE_FIXTURE(Scratch, "what keeps a folder from being imported is a warning of the check") {
    const fs::path own = content("own");
    fs::create_symlink("exhibit.xml", own / "link.xml");
    CHECK(has(to_text(library.review({own, ContentSource::given}).problems.at(0)),
              "link.xml: warning: a link"));
    put(own / "film.mp4", "");
    fs::resize_file(own / "film.mp4", most_copied_bytes);
    const Checked checked = library.review({own, ContentSource::given});
    CHECK(checked.exhibit);
    CHECK(has(message_of(checked.problems.at(0)), "more than 1024 MiB"));
}

TEST_CASE_FIXTURE(Scratch, "an export holds statistics, logs and content that can be imported again") {
    const Log file(state.logs());
    Statistics(state).add("2031-05-04", {Measure::sessions});
    const fs::path stick = folder / "stick";
    CHECK(has(export_to(stick, state, library.shipped, "2031-05-04", progress).problem, "no longer there"));
    fs::create_directory(stick);

    const Exported first = export_to(stick, state, library.shipped, "2031-05-04", progress);
    CHECK(first.problem.empty());
    CHECK(first.folder == stick / "senet-2031-05-04");
    CHECK(has(text_of(first.folder / "statistics.csv"), "2031-05-04,sessions,,1\r\n"));
    CHECK(name_of(library.import_folder(import_candidates(state, {stick}).at(0))) == "shipped");

    put(state.statistics(), std::string(5000, 'x'));
    const Exported second = export_to(stick, state, library.shipped, "2031-05-04", progress);
    CHECK(second.folder == stick / "senet-2031-05-04-2");
    CHECK(has(second.problem, "cannot export the statistics"));
    CHECK(has(text_of(second.folder / "logs/senet.log"), second.problem));
}

TEST_CASE_FIXTURE(Scratch, "the real content goes out to a stick, is edited and comes back") {
    const fs::path source = SENET_SOURCE_DIR;
    const ContentLibrary real{.state = state, .shipped = source / "content", .assets = source / "assets"};
    const fs::path edited = export_to(folder, state, real.shipped, "2031-05-04", progress).folder / "content";
    CHECK(files_in(edited) == files_in(real.shipped));
    fs::rename(edited / "exhibit.xml", edited / "EXHIBIT.XML");
    const fs::path shown = folder_of(real.import_folder(edited));
    CHECK(files_in(shown) == files_in(edited));

    put(edited / "EXHIBIT.XML", "<exhibit");
    const ChosenContent refused = real.import_folder(edited);
    CHECK_FALSE(refused.exhibit);
    CHECK(has(refused.problems.at(0).file, edited));
    CHECK(folder_of(real.choose()) == shown);
}

namespace {

enum Store { settings, statistics, imports, stores };

/// How many saves each store has reported done, in memory shared with the process that is killed.
using Saves = std::array<std::atomic<int>, stores>;

[[noreturn]] void save_until_killed(const Scratch& scratch, Store store, Saves& done) {
    const StateLock lock(scratch.state);
    Statistics totals(scratch.state);
    for (bool saved = !lock.taken_by_another(); saved; done.at(store) += saved ? 1 : 0) {
        const std::string next = std::to_string(done.at(store) + 1);
        if (store == settings) {
            saved = save_settings(scratch.state, {.default_language = next});
        } else if (store == statistics) {
            totals.add("2031-05-04", {Measure::sessions});
            totals.add("2031-05-05", {Measure::seconds, "", 60});
            saved = totals.flush();
        } else {
            saved = scratch.library.import_folder(scratch.content(next)).exhibit.has_value();
        }
    }
    std::_Exit(1);
}

} // namespace

// A child saves to one store without pause, and is killed at a random moment after its first save. Every
// store must then open as of the last save reported done, or the one that was under way.
TEST_CASE_FIXTURE(Scratch, "settings, statistics and content open whole after every SIGKILL") {
    const char* asked = std::getenv("SENET_KILLS");
    const int kills = asked != nullptr ? std::stoi(asked) : 24;
    void* shared = ::mmap(nullptr, sizeof(Saves), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(shared != MAP_FAILED);
    Saves& done = *new (shared) Saves{};
    std::mt19937 random(6);

    for (int kill = 0; kill < kills; ++kill) {
        CAPTURE(kill);
        const auto store = static_cast<Store>(kill % stores);
        const int before = done.at(store);
        const pid_t child = ::fork();
        REQUIRE(child >= 0);
        if (child == 0)
            save_until_killed(*this, store, done);
        int status = 0;
        while (done.at(store) == before) {
            REQUIRE(::waitpid(child, &status, WNOHANG) == 0);
            ::usleep(500);
        }
        ::usleep(random() % 30'000);
        ::kill(child, SIGKILL);
        ::waitpid(child, &status, 0);
        REQUIRE(WIFSIGNALED(status));
        REQUIRE(WTERMSIG(status) == SIGKILL);

        const StoredSettings stored = load_settings(state);
        const ChosenContent chosen = library.choose();
        CHECK(stored.problem.empty());
        CHECK(chosen.problems.empty());
        CHECK(total(state, Measure::seconds) == 60 * total(state));
        const std::array<std::int64_t, stores> found{
            std::stoi(stored.settings.default_language.value_or("0")), total(state),
            static_cast<int>(std::strtol(name_of(chosen).c_str(), nullptr, 10))};
        CHECK(Statistics(state).problem().empty());
        for (const Store each : {settings, statistics, imports}) {
            CHECK(found.at(each) >= done.at(each));
            CHECK(found.at(each) <= done.at(each) + (each == store ? 1 : 0));
            done.at(each) = found.at(each);
        }
    }
    ::munmap(shared, sizeof(Saves));
}
