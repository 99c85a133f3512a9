#include "kiosk/session/look_ahead.hpp"

#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/paint/text.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace senet {
namespace {

using Place = VisitContext::Place;

/// The item ids to tap from the menu.
using Route = std::vector<std::string>;

/// Any other screen has a board, and a match stands for it.
Route route_to(ScreenId screen) {
    const std::map<ScreenId, Route> routes{{ScreenId::home, {}},
                                           {ScreenId::setup, {"play"}},
                                           {ScreenId::lesson, {"learn"}},
                                           {ScreenId::lessons, {"learn", "lessons"}},
                                           {ScreenId::puzzles, {"puzzles"}},
                                           {ScreenId::explore, {"explore"}}};
    return routes.contains(screen) ? routes.at(screen) : Route{"play", "start"};
}

/// One for each screen that is likely to come next.
std::vector<Route> routes_from(const VisitContext& from) {
    switch (from.place) {
    case Place::attract:
        return {{}};
    case Place::menu:
        return {{"learn"}, {"play"}, {"explore"}};
    case Place::setup:
        return {{"play", "start"}};
    case Place::board:
        return {{"play", "start", "throw"}};
    case Place::access: {
        // High contrast has a typeface of its own, in which the screen beneath is set again too.
        Route route = route_to(from.beneath);
        route.insert(route.end(), {"access", "access:high-contrast"});
        return {route};
    }
    case Place::elsewhere:
        break;
    }
    return {{}};
}

/// Returns false if there is no such item, as when a museum does not offer it.
bool tap(App& app, const std::string& id) {
    app.advance(1);
    const View view = app.view();
    const Item* item = view.find(id);
    if (item == nullptr)
        return false;
    for (const Input& input : tap_on(view, *item))
        app.input(input);
    return true;
}

void open_menu(App& app, const VisitContext& from) {
    tap(app, "title");
    if (!from.high_contrast && !from.large_text && !from.speech)
        return;
    tap(app, "access");
    for (const auto& [on, id] :
         {std::pair{from.high_contrast, "access:high-contrast"},
          std::pair{from.large_text, "access:large-text"}, std::pair{from.speech, "access:speech"}})
        if (on)
            tap(app, id);
    tap(app, "back");
}

} // namespace

VisitContext context_of(const App& app, const View& view) {
    const Place place = app.attracting()                    ? Place::attract
                        : app.overlay() == ScreenId::access ? Place::access
                        : view.find("square:1") != nullptr  ? Place::board
                        : view.find("learn") != nullptr     ? Place::menu
                        : view.find("start") != nullptr     ? Place::setup
                                                            : Place::elsewhere;
    const Aids& aids = app.visit().aids;
    const ScreenId beneath = place == Place::access ? app.screen().id() : ScreenId::home;
    return {place, app.visit().language, aids.high_contrast, aids.large_text, aids.speech, beneath};
}

std::vector<View> likely_views(std::shared_ptr<const Exhibit> exhibit, PixelSize size,
                               const VisitContext& from) {
    if (exhibit->default_language != from.language) {
        auto translated = std::make_shared<Exhibit>(*exhibit);
        translated->default_language = from.language;
        exhibit = std::move(translated);
    }
    std::vector<View> views;
    for (const Route& route : routes_from(from)) {
        App app(exhibit, size, 1, text_measurer());
        open_menu(app, from);
        if (!std::all_of(route.begin(), route.end(), [&](const std::string& id) { return tap(app, id); }))
            continue;
        // A few moments of whatever the last tap set moving, such as the sticks in the air.
        for (int moment = 0; moment < 6 && (moment == 0 || app.busy()); ++moment) {
            app.advance(0.25);
            views.push_back(app.view());
        }
    }
    return views;
}

} // namespace senet
