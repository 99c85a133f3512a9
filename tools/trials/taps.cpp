// Random input in simulated time, on every screen: no crash, no dead end and no way past the PIN.
#include "engine/rules/notation.hpp"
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
constexpr int inputs_for_staff = 150;
/// Every place must get at least one input in so many.
constexpr long rarest_place = 1000;
/// Small, since painting is what costs most under a sanitizer. The last two are a phone.
const std::array<Viewport, 5> viewports{
    {{{640, 360}}, {{360, 640}}, {{512, 384}}, {{360, 600}, 1}, {{640, 360}, 1}}};
constexpr std::array staff_pages{"staff:status",     "staff:visitors", "staff:rules", "staff:screen",
                                 "staff:statistics", "staff:content",  "staff:studio"};

/// How many inputs each screen, overlay and page of the staff screen has had.
using Coverage = std::map<std::string, long>;

std::string place_of(const App& app) {
    return std::string(name_of(app.place()));
}

/// Mostly a moment; now and then long enough for the PIN pad, the idle warning or the reset.
double pause(Random& random) {
    const int kind = random.below(1000);
    return random.fraction() * (kind < 12 ? 200 : kind < 50 ? 6 : kind < 700 ? 0.8 : 0.02);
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
    // A phone's bar has no room for Home, which is in its menu.
    if (app.view().find("home") == nullptr && app.view().find("menu") != nullptr)
        simulation.tap("menu");
    if (from != "leave")
        simulation.tap("home");
    if (app.overlay() == ScreenId::leave)
        simulation.tap("leave");
    require(place_of(app) == "home", "Home led from " + from + " to " + place_of(app));
}

void sign_in(Simulation& simulation) {
    simulation.session.input(Contact{Contact::Phase::down, 1, 5, 5});
    simulation.wait(5);
    simulation.session.input(Contact{Contact::Phase::cancel, 1, 5, 5});
    // The monkey's wrong guesses may have locked the pad for a while.
    simulation.app().admit_staff();
    simulation.session.carry_out();
    require(place_of(simulation.app()) == "staff", "the long press did not lead to the staff screen");
}

/// Settings are kept, so visitors go on under them. Other requests are dropped: they would end the trial,
/// or write to this computer's sticks.
void hammer_staff_page(Simulation& simulation, const std::string& page, Monkey& monkey, Coverage& met) {
    constexpr std::string_view page_keys = "staff.page.";
    App& app = simulation.app();
    sign_in(simulation);
    simulation.tap(page);
    std::string open = page;
    for (int done = 0; done < inputs_for_staff && place_of(app) == "staff"; ++done) {
        ++met[open];
        for (const Input& input : monkey.next(app))
            app.input(input);
        for (const Effect& effect : app.take_effects())
            if (const auto* save = std::get_if<SaveSettings>(std::get_if<StaffRequest>(&effect))) {
                require(simulation.storage.change_settings(save->settings), "the settings were not saved");
                app.environment().staff.settings = save->settings;
                app.set_exhibit(simulation.storage.exhibit());
            }
        const View view = app.view();
        if (const Item* title = view.find("title"); title && title->contents.text.key.starts_with(page_keys))
            open = "staff:" + title->contents.text.key.substr(page_keys.size());
    }
    for (const Input& input : monkey.let_go())
        app.input(input);
    app.end_visit();
    simulation.session.carry_out();
}

Coverage nothing_met() {
    Coverage met;
    for (int id = 0; id <= static_cast<int>(ScreenId::menu); ++id)
        if (static_cast<ScreenId>(id) != ScreenId::staff)
            met[std::string(name_of(static_cast<ScreenId>(id)))] = 0;
    for (const char* page : staff_pages)
        met[page] = 0;
    return met;
}

} // namespace

void run_taps(long inputs, std::uint64_t seed) {
    const TrialFolder trial_folder(seed);
    Simulation simulation(trial_folder.flags, viewports[0].size);
    App& app = simulation.app();
    Monkey monkey(stream_seed(seed, 10));
    Random random(stream_seed(seed, 11));
    std::optional<Painter> painter;
    Coverage met = nothing_met();
    const Position last_throws = parse_position("........../........../.......S.C C -");

    for (long done = 1; done <= inputs; ++done) {
        ++met[place_of(app)];
        // Few matches would outlast the hammering, so some are brought near their end.
        if (app.place() == ScreenId::match && random.below(12) == 0 &&
            app.screen().match()->record().size() < 4)
            app.restart_match(last_throws);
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
            const long round = done / inputs_between_checks;
            for (const Input& input : monkey.let_go())
                simulation.session.input(input);
            check_way_home(simulation);
            // Staff have no phone, so they come between one screen and the next.
            app.resize(viewports[0]);
            hammer_staff_page(simulation, staff_pages.at(round % staff_pages.size()), monkey, met);
            app.resize(viewports.at(round % viewports.size()));
            painter.reset();
            app.show_problems({{"A curator's mistake"}});
        }
        if (done % inputs_between_reports == 0 || done == inputs) {
            std::cout << done << " inputs:";
            for (const auto& [place, times] : met)
                std::cout << ' ' << place << ' ' << times;
            std::cout << '\n';
        }
    }
    for (const auto& [place, times] : met)
        require(times * rarest_place >= inputs, "too few inputs reached " + place);
}

} // namespace senet::trials
