// Days of visits in simulated time, with summer time and a wall clock that is set wrongly now and then.
#include "kiosk/session/simulation.hpp"
#include "tools/trials/monkey.hpp"
#include "tools/trials/trials.hpp"

#include <iomanip>
#include <iostream>

namespace senet::trials {
namespace {

constexpr std::time_t hour = 3600;
constexpr std::time_t day = 24 * hour;
/// Saturday 29 March 2031, 10:00 in Madrid: summer time begins on the first night.
constexpr std::time_t opening_day = 1'932'541'200;
constexpr int visits_a_day = 40;
constexpr int most_inputs_a_visit = 120;
/// In turn, each for one visit: a flat clock battery, a small correction, and a slip of ten years.
constexpr std::array<std::time_t, 3> clock_errors{-opening_day, -hour, 3650 * day};

/// Each language's fonts are loaded when a visitor first chooses it, so the heap grows in the first weeks.
constexpr long settling_days = 30;
constexpr double most_settling_mib = 10;
/// After that it varies only with the lengths of the texts whose measurements are cached.
constexpr double most_later_growth_mib = 1;
constexpr std::uintmax_t most_database_bytes_a_day = 8192;

class Year {
public:
    explicit Year(std::uint64_t seed)
        : premises_(seed), simulation_(premises_.flags, {1920, 1080}), monkey_(stream_seed(seed, 10)),
          random_(stream_seed(seed, 11)) {}

    void live(long number) {
        for (int index = 0; index < visits_a_day; ++index) {
            visit(index == visits_a_day / 2 ? clock_errors.at(number % clock_errors.size()) : 0);
            pass(300, 30);
        }
        pass(static_cast<double>(day * (number + 1)) - simulation_.session.seconds(), 600);
    }

    /// Checks the stores against their bounds, and prints one line.
    void report(long days, Memory memory) {
        std::uintmax_t logs = 0;
        for (const auto& file : std::filesystem::directory_iterator(state().logs()))
            logs += file.file_size();
        const std::uintmax_t database = std::filesystem::file_size(state().statistics());
        std::int64_t stored = 0;
        for (DayUsage& usage : read_usage(state()).usage)
            stored += usage.totals[{Measure::sessions, ""}];
        std::cout << std::fixed << std::setprecision(2) << "day " << days << ": " << stored
                  << " sessions, heap " << memory.heap_mib << " MiB, resident " << memory.resident_mib
                  << " MiB, logs " << logs / 1024 << " KiB, database " << database / 1024 << " KiB\n";
        require(stored == simulation_.session.sessions(), "the database has lost or gained sessions");
        require(logs <= LogLimits{}.file_bytes * LogLimits{}.files, "the logs have outgrown their bound");
        require(database <= most_database_bytes_a_day * (days + 2), "the database grows too fast");
    }

private:
    const StateFolder& state() const { return *premises_.flags.state; }

    void pass(double seconds, double stride) {
        for (double left = seconds; left > 0;) {
            const double step = std::min(left, stride);
            left -= step;
            simulation_.session.advance(step, opening_day + clock_error_ +
                                                  static_cast<std::time_t>(simulation_.session.seconds()));
        }
        simulation_.heard.clear();
    }

    /// The visitor walks away without warning, and the clock changes just then.
    void visit(std::time_t clock_error) {
        App& app = simulation_.app();
        for (int left = 1 + random_.below(most_inputs_a_visit); left > 0; --left) {
            for (const Input& input : monkey_.next(app))
                simulation_.session.input(input);
            pass(1 + 2 * random_.fraction(), 1);
            check_rules(app);
        }
        for (const Input& input : monkey_.let_go())
            simulation_.session.input(input);
        simulation_.key("F1");

        clock_error_ = clock_error;
        pass(10, 5);
        require(!app.attracting(), "a visit was cut short");
        const Timings& timings = app.exhibit().timings;
        pass(std::max(timings.idle, timings.idle_playing) + timings.warning, 5);
        require(app.attracting(), "a visit outlasted the idle reset");
        clock_error_ = 0;
    }

    TrialFolder premises_;
    Simulation simulation_;
    Monkey monkey_;
    Random random_;
    std::time_t clock_error_ = 0;
};

} // namespace

void run_year(long days, std::uint64_t seed) {
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    Year year(seed);
    double first = 0;
    double settled = 0;
    double highest = 0;
    for (long done = 1; done <= days; ++done) {
        year.live(done - 1);
        const Memory now = memory_now();
        first = done == 1 ? now.heap_mib : first;
        settled = done <= settling_days ? std::max(settled, now.heap_mib) : settled;
        highest = std::max(highest, now.heap_mib);
        if (done == 1 || done % 30 == 0 || done == days)
            year.report(done, now);
    }
    require(settled <= first + most_settling_mib && highest <= settled + most_later_growth_mib,
            "the heap grew by " + std::to_string(settled - first) + " MiB in the first month, and by " +
                std::to_string(highest - settled) + " MiB after it");
}

} // namespace senet::trials
