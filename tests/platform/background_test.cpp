// The worker, the folder watcher and signals.
#include "kiosk/system/files/folder_watcher.hpp"
#include "kiosk/system/processes/signals.hpp"
#include "kiosk/system/processes/worker.hpp"
#include "tests/platform/support.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <csignal>
#include <thread>

using namespace senet;
using namespace senet::test;
namespace fs = std::filesystem;

namespace {

struct Working {
    /// Collects only when woken, as the main loop does.
    void finish() {
        REQUIRE(eventually([this] {
            if (wakeup.take())
                worker.collect();
            return !worker.busy();
        }));
    }

    Job writes(char letter) {
        return [this, letter] { return [this, letter] { done += letter; }; };
    }

    Troubles troubles;
    Wakeup wakeup;
    std::string done;
    Worker worker{wakeup, troubles.report()};
};

struct Watching {
    Watching() { fs::create_directories(content / "es"); }

    bool notices(FolderWatcher& watcher) const {
        return eventually([this] { return wakeup.take(); }) && watcher.take_change();
    }

    ScratchFolder scratch;
    fs::path content = scratch.path() / "content";
    Troubles troubles;
    Wakeup wakeup;
};

} // namespace

TEST_CASE_FIXTURE(Working, "jobs run elsewhere, and complete in order on the collecting thread") {
    const auto main_thread = std::this_thread::get_id();
    worker.post([&]() -> Completion {
        return [&, job_thread = std::this_thread::get_id()] {
            CHECK(job_thread != main_thread);
            CHECK(std::this_thread::get_id() == main_thread);
            worker.post(writes('c'));
        };
    });
    worker.post(writes('a'));
    worker.post([] { return nullptr; });
    worker.post([]() -> Completion { throw std::runtime_error("no table"); });
    worker.post(writes('b'));
    finish();
    CHECK(done == "abc");
    CHECK(troubles.text() == "A background job failed: no table\n");
}

TEST_CASE_FIXTURE(Working, "no dropped job completes, whether finished, running or waiting") {
    std::atomic<bool> started = false;
    std::atomic<bool> released = false;
    worker.post(writes('f'));
    worker.post([&] {
        started = true;
        eventually([&] { return released.load(); });
        return writes('r')();
    });
    worker.post(writes('w'));
    REQUIRE(eventually([&] { return started.load(); }));
    worker.drop_pending();
    CHECK_FALSE(worker.busy());
    worker.post(writes('n'));
    released = true;
    finish();
    CHECK(done == "n");
}

TEST_CASE_FIXTURE(Watching, "every way of saving is noticed") {
    FolderWatcher watcher(content / "", wakeup, troubles.report(), std::chrono::milliseconds{20});
    const auto noticed = [&](const std::function<void()>& action) {
        watcher.take_change();
        action();
        return eventually([&] { return watcher.take_change(); });
    };
    CHECK(noticed([&] { scratch.write("content/es/words.xml", "1"); }));
    for (int save = 0; save < 2; ++save)
        CHECK(noticed([&] { fs::rename(scratch.write("content/es/.new", "2"), content / "es/words.xml"); }));
    CHECK(noticed([&] { fs::create_directories(content / "fr/cards"); }));
    CHECK(noticed([&] { scratch.write("content/fr/cards/a.xml", "3"); }));
    CHECK(noticed([&] { fs::create_directory_symlink(content, content / "circle"); }));
    CHECK(noticed([&] { fs::remove(content / "es/words.xml"); }));
    CHECK(noticed([&] { fs::rename(content, scratch.path() / "old"); }));
    CHECK(noticed([&] { fs::create_directories(content / "ar"); }));
    CHECK(noticed([&] { scratch.write("content/ar/words.xml", "4"); }));
    CHECK(troubles.text().empty());
}

TEST_CASE_FIXTURE(Watching, "a change waits for quiet, and scratch files are none") {
    FolderWatcher patient(content, wakeup, troubles.report(), long_sleep);
    FolderWatcher eager(content / "es", wakeup, troubles.report(), {});
    FolderWatcher witness(content, wakeup, troubles.report(), std::chrono::milliseconds{50});
    for (const char* name : {"es/.words.xml.swp", "es/words.xml~", "es/#words.xml#", "exhibit.xml"})
        scratch.write(std::string("content/") + name, "1");
    CHECK(notices(witness));
    CHECK_FALSE(patient.take_change());
    CHECK_FALSE(eager.take_change());
}

TEST_CASE("an interrupt asks for a stop, and a broken pipe or an oversized file does not") {
    const Wakeup wakeup;
    const StopSignals signals(wakeup);
    std::raise(SIGPIPE);
    std::raise(SIGXFSZ);
    CHECK_FALSE(signals.stop_requested());
    std::raise(SIGINT);
    CHECK(signals.stop_requested());
    CHECK(wakeup.take());
}
