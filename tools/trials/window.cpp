// The real window and its threads, in real time.
#include "kiosk/session/kiosk.hpp"
#include "tools/trials/monkey.hpp"
#include "tools/trials/trials.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>

/// ThreadSanitizer cannot see the locks and atomics of libraries that are built without it: those of OpenAL's
/// mixer, those with which Pango waits for its font threads and lends its one HarfBuzz buffer, and the count
/// of references by which GIO closes a child's pipe.
extern "C" const char* __tsan_default_suppressions() {
    return "race:libopenal.so\nrace:libfontconfig.so\nrace:libglib-2.0.so\nrace:libpangoft2-1.0.so\n"
           "race:libharfbuzz.so\nrace:libgio-2.0.so\n";
}

namespace senet::trials {
namespace {

using namespace std::chrono_literals;
using Clock = Kiosk::Clock;

constexpr auto between_inputs = 250ms;
/// The run is measured in this many parts. The first two fill the caches.
constexpr int parts = 6;
constexpr double most_memory_growth = 1.1;
constexpr double most_frame_growth = 1.5;

/// The main thread's processor time, which other programs on the machine do not add to.
double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Returns the processor time of each frame that was shown, in milliseconds, least first.
std::vector<double> run_random_input(Kiosk& kiosk, Monkey& monkey, Clock::duration length) {
    std::vector<double> frames;
    const Clock::time_point end = Clock::now() + length;
    for (Clock::time_point next = Clock::now(); Clock::now() < end;) {
        if (Clock::now() >= next) {
            next = Clock::now() + between_inputs;
            for (Input& input : monkey.next(kiosk.app()))
                kiosk.inject(std::move(input));
        }
        const double before = thread_milliseconds();
        if (kiosk.run_once(std::max(next - Clock::now(), Clock::duration{})).presented)
            frames.push_back(thread_milliseconds() - before);
        check_rules(kiosk.app());
        require(!kiosk.exit_status(), "the exhibit stopped");
    }
    require(!frames.empty(), "no frame was shown");
    std::sort(frames.begin(), frames.end());
    return frames;
}

void run_until(Kiosk& kiosk, const std::string& what, const std::function<bool()>& done) {
    for (const Clock::time_point end = Clock::now() + 10min; !done(); kiosk.run_once(20ms))
        require(Clock::now() < end, "waited in vain for " + what);
}

void tap(Kiosk& kiosk, const std::string& id) {
    run_until(kiosk, id, [&] { return kiosk.app().view().find(id) != nullptr; });
    const View view = kiosk.app().view();
    for (Input& input : tap_on(view, *view.find(id)))
        kiosk.inject(std::move(input));
    kiosk.run_once();
}

/// Imports, exports and goes back, which all happen on the thread for files.
void do_staff_tasks(Kiosk& kiosk) {
    kiosk.inject(Contact{Contact::Phase::down, 1, 5, 5});
    for (const char digit : TrialFolder::pin)
        tap(kiosk, std::string("pin:") + digit);
    tap(kiosk, "pin:enter");
    tap(kiosk, "staff:content");
    const StaffReport& report = kiosk.app().environment().staff;
    run_until(kiosk, "the list of folders",
              [&] { return !report.import_folders.empty() && !report.export_folders.empty(); });
    // The inbox is chosen by its name, in case this machine has a stick of its own.
    const auto inbox =
        std::find_if(report.import_folders.begin(), report.import_folders.end(),
                     [](const std::string& folder) { return folder.ends_with("/inbox/trial"); });
    std::vector<std::pair<std::string, Outcome>> tasks{
        {"import:" + std::to_string(inbox - report.import_folders.begin() + 1), Outcome::imported},
        {"edition:0", Outcome::went_back}};
    if (report.export_folders.at(0).ends_with("/outbox"))
        tasks.emplace_back("export:1", Outcome::exported);
    for (const auto& [id, outcome] : tasks) {
        if (outcome == Outcome::went_back) {
            run_until(kiosk, "the list of editions", [&] {
                return !report.editions.empty() && report.editions[0].origin == Edition::Origin::import;
            });
            tap(kiosk, "go-back");
            while (kiosk.app().view().find(id) == nullptr)
                tap(kiosk, "next");
            tap(kiosk, id);
        }
        tap(kiosk, id);
        run_until(kiosk, id, [&] { return !report.working; });
        require(report.outcome == outcome, id + " had another outcome");
    }
    tap(kiosk, "home");
}

} // namespace

void run_window(long seconds, std::uint64_t seed) {
    const TrialFolder trial_folder(seed);
    Kiosk kiosk(trial_folder.flags, std::nullopt);
    Monkey monkey(stream_seed(seed, 10));
    std::vector<double> resident;
    std::vector<double> medians;
    for (int part = 1; part <= parts; ++part) {
        const std::vector<double> frames =
            run_random_input(kiosk, monkey, std::chrono::milliseconds(seconds * 1000 / parts));
        const Memory memory = memory_now();
        resident.push_back(memory.resident_mib);
        medians.push_back(frames[frames.size() / 2]);
        std::cout << std::fixed << std::setprecision(2) << seconds * part / parts << " s: heap "
                  << memory.heap_mib << " MiB, resident " << memory.resident_mib << " MiB, " << frames.size()
                  << " frames, median " << medians.back() << " ms, 95th percentile "
                  << frames[frames.size() * 95 / 100] << " ms\n";
    }
    require(resident.back() <= most_memory_growth * resident[1], "memory has grown");
    require(medians.back() <= most_frame_growth * std::max(medians[0], medians[1]), "frames have slowed");
}

void run_threads(long seconds, std::uint64_t seed) {
    namespace fs = std::filesystem;
    const TrialFolder trial_folder(seed);
    const fs::path given = *trial_folder.flags.content;
    fs::create_directories(trial_folder.flags.state->inbox());
    fs::copy(given, trial_folder.flags.state->inbox() / "trial", fs::copy_options::recursive);

    Kiosk kiosk(trial_folder.flags, std::nullopt);
    do_staff_tasks(kiosk);

    // A key turns speech on, and the content is saved while a visitor is at play.
    kiosk.app().end_visit();
    kiosk.inject(KeyPress{"Enter"});
    const Exhibit* before = &kiosk.app().exhibit();
    std::ofstream(given / "exhibit.xml", std::ios::app) << '\n';
    for (const char* id : {"play", "start", "throw", "hint"})
        tap(kiosk, id);
    run_until(kiosk, "the reload", [&] { return &kiosk.app().exhibit() != before; });

    Monkey monkey(stream_seed(seed, 10));
    std::cout << run_random_input(kiosk, monkey, std::chrono::seconds(seconds)).size()
              << " frames of random input, after an import, a step back, an export, a reload and a search\n";
}

} // namespace senet::trials
