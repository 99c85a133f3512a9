// The exhibit without a window: it takes input and elapsed time, and gives a view and effects.
// app.cpp routes between screens; app_touch.cpp, app_keys.cpp and app_idle.cpp hold the rest.
#pragma once

#include "kiosk/app/screen.hpp"
#include "kiosk/ui/input.hpp"

#include <utility>

namespace senet {

class App {
public:
    App(std::shared_ptr<const Exhibit> exhibit, PixelSize size, std::uint64_t seed);

    void input(const Input& input);
    void advance(double seconds);
    void hear(const Thought& thought);
    /// The PIN that was typed is right.
    void admit_staff();
    /// Ends any visit, as the idle reset does.
    void end_visit();

    View view() const;
    /// What has been asked for since the last call.
    Effects take_effects() { return std::exchange(effects_, {}); }
    /// Whether something is under way that does not wait for a visitor.
    bool busy() const;

    void resize(PixelSize size);
    /// Replaces the content in place. The screen and the visit stay.
    void set_exhibit(std::shared_ptr<const Exhibit> exhibit);
    /// Lays a curator's mistakes over the screen, or with none takes them away.
    void show_problems(std::vector<std::string> problems);
    /// Restarts the match from there. Returns false if there is no match.
    bool restart_match(const Position& position);

    Environment& environment() { return environment_; }
    const Exhibit& exhibit() const { return *exhibit_; }
    const Visit& visit() const { return visit_; }
    PixelSize size() const { return size_; }
    const Screen& screen() const { return *screen_; }
    /// Empty if nothing covers the screen.
    std::string_view overlay() const;
    /// The id that the keys have reached, or empty.
    const std::string& focus() const { return focus_; }
    bool attracting() const { return !visiting_; }

private:
    /// The item under a finger, lit for a moment even after a quick tap.
    struct Flash {
        std::string id;
        double seconds_left = 0;
    };

    Context context();
    Screen& top() { return overlay_ ? *overlay_ : *screen_; }
    const Screen& top() const { return overlay_ ? *overlay_ : *screen_; }

    void wake();
    void perform(const Action& action);
    void navigate();
    void change_screen(ScreenPtr screen);
    void scene_changed();
    void watch_idleness(double seconds);
    void note_activity();
    void count_session();
    void follow_view();

    void finger_down(int id, Point at);
    void finger_move(int id, Point at);
    void finger_up(int id, Point at, bool cancelled);
    void watch_corner();
    void key(const std::string& name);
    void move_focus(int by);
    void activate(const Item* target);
    void draw_feedback(View& view) const;

    std::shared_ptr<const Exhibit> exhibit_;
    PixelSize size_;
    Environment environment_;
    Visit visit_;
    Effects effects_;
    Navigation navigation_;
    ScreenPtr screen_;
    ScreenPtr overlay_;

    bool visiting_ = false;
    /// Whether the visit is in the statistics yet, and the time since its length was last added.
    bool counted_ = false;
    double uncounted_seconds_ = 0;
    double idle_seconds_ = 0;
    /// How long the idle warning has shown, if it does.
    std::optional<double> warning_;

    std::uint64_t scene_ = 0;
    double scene_seconds_ = 0;

    Contacts contacts_;
    Flash flash_;
    /// The contact that carries a piece.
    std::optional<int> carrier_;
    std::string focus_;
    std::string suggested_;
    /// What speech has already read out of the present view.
    std::vector<Phrase> announced_;
};

} // namespace senet
