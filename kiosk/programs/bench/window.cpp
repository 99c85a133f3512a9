#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/programs/bench/figures.hpp"
#include "kiosk/programs/bench/photo_content.hpp"
#include "kiosk/session/kiosk.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <optional>
#include <sstream>

namespace senet {
namespace {

using namespace std::chrono_literals;
using Clock = Kiosk::Clock;

double seconds_of(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Since the kernel started the process, so that loading its libraries counts.
double seconds_alive() {
    std::string status;
    std::getline(std::ifstream("/proc/self/stat"), status);
    // The start is the twentieth field after the program's name, which may itself hold spaces.
    std::istringstream fields(status.substr(status.rfind(')') + 1));
    std::string field;
    for (int place = 0; place < 20; ++place)
        fields >> field;
    return seconds_of(CLOCK_BOOTTIME) - std::stod(field) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Taps through the exhibit, and times every frame.
class TimedVisitor {
public:
    explicit TimedVisitor(Kiosk& kiosk) : kiosk_(kiosk) {}

    /// Runs until the picture has changed and nothing in it is still to come. Returns when it first changed.
    Clock::time_point await_picture() {
        std::optional<Clock::time_point> changed;
        for (const Clock::time_point end = Clock::now() + 5s; Clock::now() < end;) {
            const Kiosk::Pass done = run_once(10ms);
            if (done.presented && !changed)
                changed = Clock::now();
            if (changed && done.complete)
                break;
        }
        return changed.value_or(Clock::now());
    }

    void wait(Clock::duration length) {
        for (const Clock::time_point end = Clock::now() + length; Clock::now() < end;)
            run_once(end - Clock::now());
    }

    /// The processor time of all the program's threads meanwhile, as a percentage of one core.
    double load_over(std::chrono::seconds length) {
        const double before = seconds_of(CLOCK_PROCESS_CPUTIME_ID);
        wait(length);
        return 100 * (seconds_of(CLOCK_PROCESS_CPUTIME_ID) - before) / static_cast<double>(length.count());
    }

    /// The finger lands at a set moment, so any work that the loop is in the middle of counts too.
    void tap(const std::string& id, Clock::duration pause = 400ms) {
        while (kiosk_.app().busy())
            run_once(1s);
        const Clock::time_point landed = Clock::now() + pause;
        wait(pause);
        const View view = kiosk_.app().view();
        const Item* item = view.find(id.empty() ? view.next_target() : id);
        // A museum's own content may lack what the route asks for.
        if (item == nullptr) {
            ++taps_skipped;
            return;
        }
        for (const Input& input : tap_on(view, *item))
            kiosk_.inject(input);
        touches.add(await_picture() - landed);
        responses.add(Clock::now() - landed);
    }

    /// Circles a finger on the card's picture for two seconds, and then lifts it.
    void pan() {
        const View view = kiosk_.app().view();
        if (!view.zoomable)
            return;
        const Rect window = view.zoomable->window;
        const auto touch = [&](Contact::Phase phase, float angle) {
            kiosk_.inject(Contact{phase, 1, (window.centre().x - window.w / 3 * std::cos(angle)) * view.scale,
                                  (window.centre().y - window.h / 3 * std::sin(angle)) * view.scale});
        };
        touch(Contact::Phase::down, 0);
        const std::size_t before = frames.size();
        const Clock::time_point start = Clock::now();
        for (; Clock::now() < start + 2s; wait(8ms))
            touch(Contact::Phase::move,
                  std::chrono::duration<float>(Clock::now() - start).count() * half_turn);
        pan_rate = static_cast<double>(frames.size() - before) / 2;
        touch(Contact::Phase::up, 0);
    }

    /// Taps the thing to do, time after time, for as long as the screen stays.
    void follow(int taps) {
        const auto screen = kiosk_.app().screen().name();
        for (; taps > 0 && kiosk_.app().screen().name() == screen; --taps)
            tap("", 50ms);
    }

    int taps_skipped = 0;
    double pan_rate = 0;
    Times frames;
    /// From one frame of an animation to the next.
    Times intervals;
    /// From a touch to the first changed frame, and to the first that lacks nothing.
    Times touches;
    Times responses;
    /// Every pass of the loop, whether or not it changed the picture.
    Clock::duration longest_pass{};

private:
    Kiosk::Pass run_once(Clock::duration timeout) {
        const Kiosk::Pass done = kiosk_.run_once(timeout);
        if (kiosk_.exit_status())
            throw std::runtime_error("the benchmark was stopped");
        const Clock::time_point now = Clock::now();
        longest_pass = std::max(longest_pass, done.busy);
        if (done.presented)
            frames.add(done.busy);
        if (done.presented && done.moving && last_frame_)
            intervals.add(now - *last_frame_);
        last_frame_ = done.presented && done.moving ? std::optional(now) : std::nullopt;
        return done;
    }

    Kiosk& kiosk_;
    std::optional<Clock::time_point> last_frame_;
};

/// Times the start with the content as given, and returns that content.
Exhibit measure_start(const Flags& flags, const FigureSink& report) {
    Kiosk kiosk(flags, std::nullopt);
    TimedVisitor(kiosk).await_picture();
    report("start_to_first_picture", 1000 * seconds_alive(), "ms");
    report("screen_width", kiosk.window().size().width, "px");
    report("screen_height", kiosk.window().size().height, "px");
    return kiosk.app().exhibit();
}

} // namespace

void measure_window(const Flags& flags, const FigureSink& report) {
    const TemporaryFolder content("senet-bench-");
    write_photo_content(measure_start(flags, report), content.path);
    // With no state folder, so that a kiosk's own does not remember the copy or count the visit.
    Kiosk kiosk({.content = content.path, .language = flags.language, .seed = flags.seed}, std::nullopt);
    TimedVisitor(kiosk).await_picture();

    for (const Clock::time_point end = Clock::now() + 60s;
         Clock::now() < end && !kiosk.app().exhibit().cards.empty() &&
         kiosk.app().exhibit().picture_facts.count("benchmark-photo") == 0;)
        kiosk.run_once(100ms);

    // The demonstration game is the busiest scene of the attract loop.
    TimedVisitor visitor(kiosk);
    report("cpu_attract", visitor.load_over(12s), "%");

    for (const char* id : {"title", "learn"})
        visitor.tap(id);
    visitor.follow(8);
    for (const char* id : {"lessons", "home", "explore", photo_card_item, "hotspot:1", "zoom:in", "zoom:in",
                           "zoom:in", "zoom:in"})
        visitor.tap(id);
    visitor.pan();
    for (const char* id : {"next", "next", "rules", "access", "language", "language:ar", "home", "explore",
                           "home", "language:en", "play", "start"})
        visitor.tap(id);
    // The busiest moves, and then the result.
    kiosk.app().restart_match(parse_position("........../........../C.S.S..... C -"));
    kiosk.app().environment().ordered_throws = {2, 4, 2, 3, 2, 1};
    visitor.follow(12);
    // With less movement there is no sweep, so each new screen is painted in one frame.
    for (const char* id : {"access", "access:reduced-motion", "back", "home", "leave", "explore",
                           photo_card_item, "home", "play", "start"})
        visitor.tap(id);
    visitor.follow(4);
    for (const char* id :
         {"access", "access:high-contrast", "access:large-text", "back", "home", "leave", "explore", "home"})
        visitor.tap(id);
    visitor.wait(1s);
    report("cpu_still", visitor.load_over(5s), "%");

    report("taps_skipped", visitor.taps_skipped, "taps");
    report("frames_timed", static_cast<double>(visitor.frames.size()), "frames");
    report("frame_median", visitor.frames.percentile(50), "ms");
    report("frame_p99", visitor.frames.percentile(99), "ms");
    report("frame_worst", std::chrono::duration<double, std::milli>(visitor.longest_pass).count(), "ms");
    report("frame_interval_median", visitor.intervals.percentile(50), "ms");
    report("frame_interval_p99", visitor.intervals.percentile(99), "ms");
    report("pan_rate", visitor.pan_rate, "frames/s");
    report("touch_to_frame_median", visitor.touches.percentile(50), "ms");
    report("touch_to_frame_worst", visitor.touches.percentile(100), "ms");
    report("touch_to_screen_median", visitor.responses.percentile(50), "ms");
    report("touch_to_screen_worst", visitor.responses.percentile(100), "ms");
    report("resident_memory_peak", peak_megabytes(), "MB");
}

} // namespace senet
