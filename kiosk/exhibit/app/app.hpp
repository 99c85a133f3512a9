// The exhibit without a window: it takes input and elapsed time, and gives a view and effects. It only
// passes things between the screens and the classes in control/.
#pragma once

#include "kiosk/exhibit/app/control/announcer.hpp"
#include "kiosk/exhibit/app/control/idle_timer.hpp"
#include "kiosk/exhibit/app/control/keys.hpp"
#include "kiosk/exhibit/app/control/navigator.hpp"
#include "kiosk/exhibit/app/control/touch_router.hpp"
#include "kiosk/exhibit/ui/input.hpp"

#include <utility>

namespace senet {

class App {
public:
    /// The measurer must outlive this.
    App(std::shared_ptr<const Exhibit> exhibit, const Viewport& viewport, std::uint64_t seed,
        const TextMeasurer& measurer);

    void input(const Input& input);
    /// For assistive technology, which names a target: as a tap on it, and as the keys' reaching it.
    void choose(const std::string& id);
    void focus_on(const std::string& id);
    /// As the Escape key, but without showing the keys' focus.
    void go_back();
    void advance(double seconds);
    void hear(const Thought& thought);
    /// The PIN that was typed is right.
    void admit_staff();
    /// Opens on the menu, or on the match, with what an earlier visit left.
    void resume(Visit visit, const std::optional<MatchUnderWay>& match);
    /// Ends any visit, as the idle reset does.
    void end_visit();

    /// It is laid out only if something may have changed since it last was.
    View view() const;
    /// What has been asked for since the last call.
    Effects take_effects();
    /// Whether something is under way that does not wait for a visitor.
    bool busy() const;

    void resize(const Viewport& viewport);
    /// The measurer now gives other answers, because a font has arrived.
    void measure_again();
    /// Replaces the content in place. The screen and the visit stay.
    void set_exhibit(std::shared_ptr<const Exhibit> exhibit);
    /// Lays a curator's mistakes over the screen, or with none takes them away.
    void show_problems(std::vector<StaffLine> problems);
    /// Restarts the match from there. Returns false if there is no match.
    bool restart_match(const Position& position);

    /// Does what a target with that action would.
    void perform(const Action& action);

    /// Ask for it afresh for each change, so that the view follows.
    Environment& environment() { return context().environment; }
    const Exhibit& exhibit() const { return *exhibit_; }
    const Visit& visit() const { return visit_; }
    PixelSize size() const { return viewport_.size; }
    const Screen& screen() const { return navigator_.screen(); }
    std::optional<ScreenId> overlay() const { return navigator_.overlay(); }
    /// The overlay, or failing that the screen.
    ScreenId place() const { return navigator_.top().id(); }
    /// The id that the keys have reached, or empty.
    const std::string& focus() const { return focus_.id(); }
    bool attracting() const { return screen().id() == ScreenId::attract; }

private:
    /// For whatever may change what is shown. It drops the kept view.
    Context context();
    /// For whatever only speaks or counts.
    Context reporting() { return {*exhibit_, visit_, environment_, effects_, navigation_}; }
    /// The view without the glow and the focus. Hold it while its items are in use.
    std::shared_ptr<const View> layout() const;
    bool is_for_staff() const;

    void wake();
    void press(const Contact& contact, Point at);
    void lift(const Contact& contact, Point at);
    void press_key(const std::string& name);
    void wake_with_speech();
    void obey(KeyCommand command);
    void activate(const Item* target);
    void perform_anywhere(const action::Anywhere& action);
    void navigate();
    void watch_idleness(double seconds);
    void follow_view();
    void say_target(const Item* target);

    std::shared_ptr<const Exhibit> exhibit_;
    const TextMeasurer* measurer_;
    Viewport viewport_;
    Environment environment_;
    Visit visit_;
    Effects effects_;
    Navigation navigation_;

    /// Only saves measuring again, so a view may add to it.
    mutable BoxMemory boxes_;
    mutable std::shared_ptr<const View> kept_;
    Navigator navigator_;
    /// The navigator's count of changes when the others last caught up with it.
    std::uint64_t changes_seen_ = 0;
    IdleTimer idle_;
    TouchRouter touches_;
    Focus focus_;
    Announcer announcer_;
};

} // namespace senet
