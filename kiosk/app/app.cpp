#include "kiosk/app/app.hpp"

#include "kiosk/app/screens.hpp"

namespace senet {

App::App(std::shared_ptr<const Exhibit> exhibit, PixelSize size, std::uint64_t seed)
    : exhibit_(std::move(exhibit)),
      size_(size), environment_{Random(stream_seed(seed, 1)), Random(stream_seed(seed, 2))},
      visit_(*exhibit_), screen_(attract_screen()), scene_seconds_(arrival_seconds) {
    screen_->enter(context());
}

Context App::context() {
    return {*exhibit_, visit_, environment_, effects_, navigation_};
}

std::string_view App::overlay() const {
    if (warning_)
        return "idle";
    return overlay_ ? overlay_->name() : "";
}

bool App::busy() const {
    return visiting_ &&
           (scene_seconds_ < arrival_seconds || flash_.seconds_left > 0 || (!warning_ && top().busy()));
}

View App::view() const {
    Canvas canvas(size_, *exhibit_, visit_.language, visit_.aids);
    const Facts facts{visit_, environment_, contacts_.fingers()};
    screen_->draw(canvas, facts);
    if (overlay_ || warning_)
        canvas.cover();
    if (warning_)
        draw_idle_warning(canvas, exhibit_->timings.warning - *warning_);
    else if (overlay_)
        overlay_->draw(canvas, facts);

    View view = std::move(canvas).finish();
    view.scene += scene_;
    if (!visit_.aids.reduced_motion && scene_seconds_ < arrival_seconds)
        view.arrival = static_cast<float>(scene_seconds_ / arrival_seconds);
    view.moving = view.moving || view.arrival < 1;
    draw_feedback(view);
    return view;
}

void App::advance(double seconds) {
    scene_seconds_ += seconds;
    flash_.seconds_left -= std::min(seconds, flash_.seconds_left);
    contacts_.advance(seconds);
    watch_corner();

    screen_->advance(seconds, overlay_ || warning_, context());
    if (overlay_)
        overlay_->advance(seconds, warning_.has_value(), context());
    navigate();
    if (visiting_)
        watch_idleness(seconds);
    follow_view();
}

void App::hear(const Thought& thought) {
    screen_->hear(thought, context());
    follow_view();
}

void App::wake() {
    visiting_ = true;
    idle_seconds_ = uncounted_seconds_ = 0;
    change_screen(home_screen());
}

void App::end_visit() {
    if (!visiting_)
        return;
    change_screen(attract_screen());
    if (counted_)
        context().count(Measure::language, visit_.language);
    if (visit_.aids.speech)
        effects_.emplace_back(Hush{});
    effects_.emplace_back(VisitEnded{});
    visit_ = Visit(*exhibit_);
    visiting_ = counted_ = false;
    warning_.reset();
    focus_.clear();
}

void App::admit_staff() {
    if (overlay() != "pin")
        return;
    // Whatever the last visitor left is ended, and the staff's own time counts as no session.
    const bool using_keys = visit_.using_keys;
    end_visit();
    visiting_ = true;
    visit_.using_keys = using_keys;
    change_screen(staff_screen());
    follow_view();
}

void App::perform(const Action& action) {
    const Context now = context();
    switch (action.verb) {
    case Verb::home:
        if (screen_->asks_before_leaving())
            now.open(leave_overlay());
        else if (screen_->name() == "home")
            now.close();
        else
            now.go(home_screen());
        break;
    case Verb::open_access:
        if (overlay() != "access")
            now.open(access_overlay());
        break;
    case Verb::open_languages:
        if (overlay() != "language")
            now.open(languages_overlay());
        break;
    case Verb::set_language:
        visit_.language = action.name;
        if (overlay() == "language")
            now.close();
        // Someone who has chosen a language by ear is ready for the thing to do.
        suggested_.clear();
        announced_.clear();
        break;
    default:
        top().act(action, now);
    }
    navigate();
}

void App::navigate() {
    Navigation wanted = std::exchange(navigation_, {});
    if (wanted.end_visit) {
        end_visit();
    } else if (wanted.screen) {
        change_screen(std::move(wanted.screen));
    } else if (wanted.overlay || wanted.close_overlay) {
        overlay_ = std::move(wanted.overlay);
        if (overlay_)
            overlay_->enter(context());
        scene_changed();
    }
}

void App::change_screen(ScreenPtr screen) {
    screen_->leave(context());
    overlay_.reset();
    screen_ = std::move(screen);
    screen_->enter(context());
    scene_changed();
}

void App::scene_changed() {
    // A screen numbers its own scenes below this.
    scene_ += std::uint64_t{1} << 32;
    scene_seconds_ = 0;
    contacts_.spend_all();
    flash_ = {};
    focus_.clear();
    suggested_.clear();
    announced_.clear();
}

void App::resize(PixelSize size) {
    size_ = size;
    contacts_.spend_all();
}

void App::set_exhibit(std::shared_ptr<const Exhibit> exhibit) {
    const bool followed_default = visit_.language == exhibit_->default_language;
    exhibit_ = std::move(exhibit);
    if (!visiting_)
        visit_ = Visit(*exhibit_);
    else if (followed_default || exhibit_->language(visit_.language) == nullptr)
        visit_.language = exhibit_->default_language;
    screen_->reload(context());
    navigate();
}

void App::show_problems(std::vector<std::string> problems) {
    if (!problems.empty()) {
        if (!visiting_)
            wake();
        warning_.reset();
        context().open(problems_overlay(std::move(problems)));
    } else if (overlay() == "problems") {
        context().close();
    }
    idle_seconds_ = 0;
    navigate();
}

bool App::restart_match(const Position& position) {
    const bool restarted = screen_->restart(position, context());
    navigate();
    follow_view();
    return restarted;
}

} // namespace senet
