#include "kiosk/app/app.hpp"

#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr double arrival_seconds = 0.25;
/// Speech holds off the idle reset, but not for ever: a synthesiser can hang.
constexpr double longest_speech = 120;

} // namespace

App::App(std::shared_ptr<const Exhibit> exhibit, PixelSize size, std::uint64_t seed)
    : exhibit_(std::move(exhibit)),
      size_(size), gallery_{Random(stream_seed(seed, 1)), Random(stream_seed(seed, 2))}, visit_(*exhibit_),
      screen_(attract_screen()), scene_seconds_(arrival_seconds) {
    screen_->enter(context());
}

Context App::context() {
    return {*exhibit_, visit_, gallery_, effects_, navigation_};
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
    const Facts facts{visit_, gallery_, contacts_.fingers()};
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

void App::count_session() {
    if (!std::exchange(counted_, true))
        context().count(Measure::sessions);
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
    // The attract loop numbers its own scenes below this.
    scene_ += std::uint64_t{1} << 32;
    scene_seconds_ = 0;
    contacts_.spend_all();
    flash_ = {};
    focus_.clear();
    suggested_.clear();
    announced_.clear();
}

void App::note_activity() {
    if (counted_ && uncounted_seconds_ >= 1) {
        const double whole = std::floor(uncounted_seconds_);
        context().count(Measure::seconds, {}, static_cast<std::int64_t>(whole));
        uncounted_seconds_ -= whole;
    }
    idle_seconds_ = 0;
}

void App::watch_idleness(double seconds) {
    const Timings& timings = exhibit_->timings;
    uncounted_seconds_ += seconds;
    if (warning_) {
        *warning_ += seconds;
    } else {
        idle_seconds_ += seconds;
        constexpr double staff_seconds = 120;
        constexpr double pin_seconds = 30;
        const Screen::Patience patience = top().patience();
        if (patience == Screen::Patience::endless)
            return;
        if (patience == Screen::Patience::staff || patience == Screen::Patience::pin) {
            const bool staff = patience == Screen::Patience::staff;
            if (idle_seconds_ >= (staff ? staff_seconds : pin_seconds) && !gallery_.staff.working) {
                (staff || !counted_ ? navigation_.end_visit : navigation_.close_overlay) = true;
                navigate();
            }
            return;
        }
        const bool playing =
            patience == Screen::Patience::playing || screen_->patience() == Screen::Patience::playing;
        const double allowed = playing ? timings.idle_playing : timings.idle;
        if (gallery_.speaking && idle_seconds_ < allowed + longest_speech)
            return;
        if (idle_seconds_ < allowed)
            return;
        warning_ = std::min(idle_seconds_ - allowed, seconds);
        context().sound("warning");
        scene_changed();
    }
    if (*warning_ >= timings.warning)
        end_visit();
}

// Speech reads out whatever is new among the announced items, and the focus goes to each new
// suggestion. Screens only describe themselves, and none has to know about either.
void App::follow_view() {
    if (!visit_.aids.speech && !visit_.using_keys)
        return;
    const View shown = view();
    const Context now = context();

    std::vector<Phrase> announcements;
    for (const Item& item : shown.items)
        if (item.announced)
            for (Phrase& phrase : item.spoken()) {
                if (std::find(announced_.begin(), announced_.end(), phrase) == announced_.end())
                    now.say(phrase);
                announcements.push_back(std::move(phrase));
            }
    announced_ = visit_.aids.speech ? std::move(announcements) : std::vector<Phrase>{};

    if (!visit_.using_keys)
        return;
    const Item* focused = shown.find(focus_);
    const bool lost = focused == nullptr || !focused->action;
    const bool redirected = shown.suggested != suggested_ && !shown.suggested.empty();
    suggested_ = shown.suggested;
    if (!redirected && (!lost || top().busy()))
        return;
    const std::vector<const Item*> round = shown.round();
    focused = shown.find(shown.suggested);
    if (focused == nullptr && !round.empty())
        focused = round.front();
    if (focused == nullptr)
        return;
    focus_ = focused->id;
    for (Phrase& phrase : focused->spoken())
        now.say(std::move(phrase));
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
