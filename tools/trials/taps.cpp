// Random input in simulated time: no crash, no dead end and no way into the staff screen.
#include "kiosk/paint/painter.hpp"
#include "kiosk/session/simulation.hpp"
#include "tools/trials/monkey.hpp"
#include "tools/trials/trials.hpp"

#include <iostream>

namespace senet::trials {
namespace {

constexpr long inputs_between_checks = 1000;
constexpr long inputs_between_paintings = 2500;
constexpr long inputs_between_reports = 50'000;
/// Small, since painting is what costs most under a sanitizer.
constexpr std::array<PixelSize, 3> sizes{{{640, 360}, {360, 640}, {512, 384}}};

std::string place_of(const App& app) {
    return std::string(name_of(app.place()));
}

/// Mostly a moment; now and then long enough for the PIN pad, the idle warning or the reset.
double pause(Random& random) {
    const int kind = random.below(1000);
    return random.fraction() * (kind < 2 ? 200 : kind < 40 ? 6 : kind < 700 ? 0.8 : 0.02);
}

/// Left alone the exhibit must come to rest, and then Home must be one tap away, or two in a match.
void check_way_home(Simulation& simulation) {
    App& app = simulation.app();
    for (int step = 0; app.busy(); ++step) {
        require(step < 1200, "the " + place_of(app) + " screen is still busy after two minutes");
        simulation.session.advance(0.1, simulation.started);
    }
    if (app.overlay() == ScreenId::idle || app.overlay() == ScreenId::leave)
        simulation.tap("stay");
    if (app.attracting() || place_of(app) == "home")
        return;
    const std::string from = place_of(app);
    if (from != "leave")
        simulation.tap("home");
    if (app.overlay() == ScreenId::leave)
        simulation.tap("leave");
    require(place_of(app) == "home", "Home led from " + from + " to " + place_of(app));
}

} // namespace

void run_taps(long inputs, std::uint64_t seed) {
    const TrialFolder trial_folder(seed);
    Simulation simulation(trial_folder.flags, sizes[0]);
    App& app = simulation.app();
    Monkey monkey(stream_seed(seed, 10));
    Random random(stream_seed(seed, 11));
    std::optional<Painter> painter;
    std::map<std::string, long> met;

    for (long done = 1; done <= inputs; ++done) {
        ++met[place_of(app)];
        for (const Input& input : monkey.next(app))
            simulation.session.input(input);
        simulation.session.advance(pause(random), simulation.started);
        simulation.heard.clear();
        check_rules(app);
        require(!simulation.session.exit_status(), "a visitor made the exhibit exit");

        // Three frames in a row, so that repainting a part is tried as well as the whole.
        if (done % inputs_between_paintings < 3) {
            if (!painter)
                painter.emplace(*simulation.storage.content(), app.size());
            painter->paint(app.view());
        }
        if (done % inputs_between_checks == inputs_between_checks / 2) {
            for (const Input& input : monkey.let_go())
                simulation.session.input(input);
            check_way_home(simulation);
        }
        if (done % (4 * inputs_between_paintings) == inputs_between_checks / 4) {
            app.resize(sizes.at(random.below(sizes.size())));
            painter.reset();
        }
        if (done % inputs_between_reports == 0 || done == inputs) {
            std::cout << done << " inputs:";
            for (const auto& [place, times] : met)
                std::cout << ' ' << place << ' ' << times;
            std::cout << '\n';
        }
    }
    for (const char* place : {"attract", "home", "setup", "match", "result", "lessons", "lesson", "explore",
                              "card", "puzzle", "pin"})
        require(met.contains(place), std::string("too few inputs: none reached ") + place);
}

} // namespace senet::trials
