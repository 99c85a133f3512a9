// App's part in input: from what the touch router and the keys report, to actions and speech.
#include "kiosk/exhibit/app/app.hpp"

namespace senet {

void App::input(const Input& input) {
    std::visit(Overloaded{[&](const KeyPress& key) { press_key(key.name); },
                          [&](const Contact& contact) {
                              const float scale = Sizes(viewport_, exhibit_->display, false).scale;
                              const Point at{contact.x / scale, contact.y / scale};
                              if (contact.phase == Contact::Phase::down)
                                  press(contact, at);
                              else if (contact.phase != Contact::Phase::move)
                                  lift(contact, at);
                              else if (const auto drag = touches_.move(contact.id, at, *layout()))
                                  perform(*drag);
                              // Only a picture that can be moved and the staff's touch test are drawn from
                              // the fingers.
                              if (kept_ && (kept_->zoomable || is_for_staff()))
                                  kept_.reset();
                          }},
               input);
    follow_view();
}

void App::press(const Contact& contact, Point at) {
    if (touches_.carries_a_piece(contact.id))
        lift({Contact::Phase::cancel, contact.id}, at);
    const auto shown = layout();
    const Item* target = touches_.down(contact.id, at, *shown);
    const Action* action = action_in(target);
    if (std::exchange(visit_.using_keys, false))
        kept_.reset();
    focus_ = {};

    // Waking and dismissing the warning change the scene, so this finger does nothing more.
    if (attracting()) {
        wake();
        if (!TouchRouter::is_in_corner(at))
            idle_.count_visit(reporting());
        if (action != nullptr)
            perform(*action);
    } else if (overlay() == ScreenId::idle &&
               action_as<action::InQuestion, action::Leave>(action) == nullptr) {
        perform(action::GoBack{});
    }
    idle_.note_activity(reporting());
}

void App::lift(const Contact& contact, Point at) {
    const auto shown = layout();
    const TouchRouter::Lift lifted =
        touches_.up(contact.id, at, contact.phase == Contact::Phase::cancel, *shown);
    // A tap that woke the exhibit in the staff's corner has turned out to be a visitor's.
    if (lifted.brief_and_spent && place() == ScreenId::home)
        idle_.count_visit(reporting());
    if (lifted.tapped || lifted.target != nullptr)
        idle_.note_activity(reporting());
    if (lifted.drop)
        navigator_.screen().act(*lifted.drop, context());
    if (lifted.framing)
        perform(action::Reframe{*lifted.framing});
    if (lifted.tapped)
        activate(lifted.target);
    navigate();
}

void App::activate(const Item* target) {
    const Action* action = action_in(target);
    // The menu's buttons belong to what lies under it.
    if (action != nullptr && overlay() == ScreenId::menu) {
        context().close();
        navigate();
    }
    Screen& top = navigator_.top();
    // Reading the sentence aloud leaves the game as it is.
    const bool listens = action_as<action::Anywhere, action::ReadAloud>(action) != nullptr;
    if (action != nullptr && !(is_on_board(action) && top.busy()))
        effects_.emplace_back(Hush{});
    const bool skipped = !listens && top.skip_animation(action, context());
    if (action == nullptr || (skipped && is_on_board(action)))
        return navigate();

    if (top.idle_limit() == Screen::IdleLimit::menu || top.idle_limit() == Screen::IdleLimit::playing)
        idle_.count_visit(reporting());
    if (!is_on_board(action) && !listens)
        context().sound(Sound::tap);
    const std::uint64_t changes = navigator_.changes();
    touches_.flash(target->id);
    if (!overlay() && std::get_if<action::Anywhere>(action) != nullptr)
        navigator_.face(target->turned);
    perform(*action);

    // A switch that stays under the finger says its new state.
    if (visit_.aids.speech && changes == navigator_.changes() && !is_on_board(action) &&
        std::get_if<action::Anywhere>(action) == nullptr) {
        const auto shown = layout();
        if (const Item* changed = shown->find(target->id);
            changed != nullptr && changed->spoken() != target->spoken())
            say_target(changed);
    }
}

void App::choose(const std::string& id) {
    const auto shown = layout();
    const Item* target = shown->find(id);
    if (action_in(target) == nullptr)
        return;
    if (attracting())
        wake();
    activate(target);
    follow_view();
}

void App::go_back() {
    effects_.emplace_back(Hush{});
    perform(action::GoBack{});
    follow_view();
}

void App::focus_on(const std::string& id) {
    if (attracting() || id == focus_.id())
        return;
    idle_.note_activity(context());
    visit_.using_keys = true;
    if (visit_.aids.speech)
        effects_.emplace_back(Hush{});
    const auto shown = layout();
    say_target(focus_.start_on(id, *shown));
    kept_.reset();
}

// Someone who wakes it with a key may not see it, so it speaks, and starts at the languages.
void App::wake_with_speech() {
    if (attracting())
        wake();
    idle_.count_visit(reporting());
    visit_.using_keys = visit_.aids.speech = true;
    context().count_access("keys");
    context().count_access("speech");
    context().say(context().words()("say.keys"));
    const auto shown = layout();
    announcer_.follow(*shown, reporting());
    say_target(focus_.start_on(
        place() == ScreenId::home ? "language:" + visit_.language : shown->next_target(), *shown));
}

void App::press_key(const std::string& name) {
    const KeyCommand command = command_for(name, exhibit_->keys);
    if (attracting()) {
        if (command != KeyCommand::headphones_out)
            wake_with_speech();
        return;
    }
    idle_.note_activity(reporting());
    if (overlay() == ScreenId::idle)
        perform(action::GoBack{});
    else if (!navigator_.top().take_key(name, context()))
        obey(command);
    navigate();
}

void App::obey(KeyCommand command) {
    const Context now = context();
    const int maximum = exhibit_->volume.maximum;
    const auto change_volume = [&](int by) {
        visit_.step_volume(by, maximum);
        effects_.emplace_back(Hush{});
        now.sound(Sound::hop);
        now.say(
            now.words()("say.volume", {{"level", visit_.volume_step(maximum)}, {"levels", volume_steps}}));
    };
    // The first key only shows where the focus is.
    const auto was_using_keys = [&] {
        if (idle_.counted())
            now.count_access("keys");
        if (std::exchange(visit_.using_keys, true))
            return true;
        focus_ = {};
        say_target(focus_.follow(*layout(), false));
        return false;
    };

    switch (command) {
    case KeyCommand::none:
        break;
    case KeyCommand::previous:
    case KeyCommand::next:
        if (was_using_keys()) {
            effects_.emplace_back(Hush{});
            say_target(focus_.move(command == KeyCommand::next ? 1 : -1, *layout()));
        }
        break;
    case KeyCommand::select:
        if (was_using_keys()) {
            const auto shown = layout();
            activate(shown->find(focus_.id()));
        }
        break;
    case KeyCommand::back:
        visit_.using_keys = true;
        go_back();
        break;
    case KeyCommand::headphones_in:
        if (!is_for_staff())
            wake_with_speech();
        break;
    case KeyCommand::headphones_out:
        visit_.aids.speech = false;
        effects_.emplace_back(Hush{});
        break;
    case KeyCommand::next_volume:
        change_volume(visit_.volume_step(maximum) < volume_steps ? 1 : 1 - volume_steps);
        break;
    case KeyCommand::quieter:
    case KeyCommand::louder:
        change_volume(command == KeyCommand::louder ? 1 : -1);
        break;
    case KeyCommand::slower:
    case KeyCommand::faster:
        visit_.step_speech_rate(command == KeyCommand::faster ? 1 : -1);
        effects_.emplace_back(Hush{});
        now.say(now.words()("say.rate", {{"level", visit_.speech_rate_step + 1},
                                         {"levels", static_cast<int>(speech_rates.size())}}));
        break;
    }
}

void App::say_target(const Item* target) {
    // What staff type must not be overheard, and a screen reader says the focus by itself.
    if (target != nullptr && !is_for_staff() && visit_.aids.speech)
        reporting().say(target->spoken());
}

void App::follow_view() {
    if (!reporting().is_heard() && !visit_.using_keys)
        return;
    const auto shown = layout();
    if (!is_for_staff())
        announcer_.follow(*shown, reporting());
    if (visit_.using_keys)
        say_target(focus_.follow(*shown, navigator_.top().busy()));
}

} // namespace senet
