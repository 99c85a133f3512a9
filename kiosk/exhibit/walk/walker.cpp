#include "kiosk/exhibit/walk/walker.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/app/driver.hpp"
#include "kiosk/exhibit/ui/bar.hpp"
#include "kiosk/exhibit/ui/taps.hpp"

#include <stdexcept>

namespace senet {
namespace {

/// The page that Next turns to, if it is there and turns pages.
std::optional<int> next_page(const View& view) {
    const auto* turn = action_as<action::Anywhere, action::TurnToPage>(action_in(view.find("next")));
    return turn != nullptr ? std::optional(turn->page) : std::nullopt;
}

/// Whether it is among the buttons that a phone's bar has no room for.
bool is_in_menu(const View& view, const std::string& id) {
    const auto* open = action_as<action::Anywhere, action::OpenMenu>(action_in(view.find("menu")));
    return open != nullptr && view.find(id) == nullptr && with_id(open->rest->leading, id) != nullptr;
}

} // namespace

Walker::Walker(const TextMeasurer& measurer, std::shared_ptr<const Exhibit> exhibit, const Viewport& viewport,
               const SceneVisitor& visit, Depth depth)
    : app(std::move(exhibit), viewport, 1, measurer), visit_(visit), depth_(depth) {}

void Walker::wait(double seconds) {
    constexpr double stride = 0.5;
    for (int step = 0; step < static_cast<int>(std::ceil(seconds / stride)); ++step) {
        carry_out_alone(app, advisor_);
        app.advance(stride);
    }
}

void Walker::press(const View& view, const Item& item) {
    for (const Input& input : tap_on(view, item))
        app.input(input);
    do
        wait(1);
    while (app.busy());
}

void Walker::tap(std::initializer_list<std::string> ids) {
    for (const std::string& id : ids) {
        View view = app.view();
        if (is_in_menu(view, id)) {
            press(view, *view.find("menu"));
            view = app.view();
        }
        for (int rounds = 0; view.find(id) == nullptr; view = app.view()) {
            const std::optional<int> page = next_page(view);
            if (!page || (*page == 0 && ++rounds > 1))
                throw std::logic_error("there is no \"" + id + "\" on " + std::string(name_of(app.place())));
            press(view, *view.find("next"));
        }
        press(view, *view.find(id));
    }
}

void Walker::perform(const Action& action) {
    app.perform(action);
    do
        wait(1);
    while (app.busy());
}

bool Walker::offers(const std::string& id) const {
    const View view = app.view();
    return view.find(id) != nullptr || is_in_menu(view, id);
}

void Walker::play_from(std::string_view position, Throw value) {
    app.restart_match(parse_position(position));
    if (value == 0)
        return;
    app.environment().ordered_throws = {value};
    const bool far = app.screen().match()->position().turn == Side::spools && offers("throw:far");
    tap({far ? "throw:far" : "throw"});
}

void Walker::show(ScreenId place, const std::string& name, std::vector<std::string> other_keys) {
    if (app.place() != place)
        throw std::logic_error("the way to " + name + " has led to " + std::string(name_of(app.place())));
    visit_({name, place, app.visit().language, app.screen().lesson().value_or(LessonStatus{}).id, app.view(),
            std::move(other_keys)});
}

void Walker::show_pages(ScreenId place, const std::string& name) {
    show(place, name);
    for (View view = app.view(); thorough(); view = app.view()) {
        const std::optional<int> page = next_page(view);
        if (!page)
            return;
        press(view, *view.find("next"));
        if (*page == 0)
            return;
        show(place, name + ":" + std::to_string(*page + 1));
    }
}

} // namespace senet
