#include "kiosk/app/app.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr double flash_seconds = 0.08;
/// Holding this corner this long asks for the staff's PIN.
constexpr Rect staff_corner{0, 0, 120, 120};
constexpr double staff_hold_seconds = 3;

std::optional<KeyRole> role_of(const std::string& key, const KeyMap& mapped) {
    // The standard keys come first, so that no mapping can take them away.
    static const KeyMap standard{{"Left", KeyRole::previous},
                                 {"Right", KeyRole::next},
                                 {"Enter", KeyRole::select},
                                 {"Escape", KeyRole::back}};
    static const KeyMap spare{{"Up", KeyRole::previous},
                              {"Down", KeyRole::next},
                              {"Tab", KeyRole::next},
                              {"Space", KeyRole::select}};
    for (const KeyMap* keys : {&standard, &mapped, &spare})
        if (const auto found = keys->find(key); found != keys->end())
            return found->second;
    return std::nullopt;
}

/// The square that a target stands for, or 0.
Square square_of(const Item* target) {
    return target != nullptr && target->action && target->action->verb == Verb::square
               ? target->action->number
               : 0;
}

} // namespace

void App::input(const Input& input) {
    if (const auto* press = std::get_if<KeyPress>(&input)) {
        key(press->name);
    } else {
        const auto& contact = std::get<Contact>(input);
        const float scale = Staging(size_).scale;
        const Point at{contact.x / scale, contact.y / scale};
        if (contact.phase == Contact::Phase::down)
            finger_down(contact.id, at);
        else if (contact.phase == Contact::Phase::move)
            finger_move(contact.id, at);
        else
            finger_up(contact.id, at, contact.phase == Contact::Phase::cancel);
    }
    follow_view();
}

void App::finger_down(int id, Point at) {
    if (carrier_ == id)
        finger_up(id, at, true);
    const View shown = view();
    const Item* target = shown.target_at(at);
    const std::string target_id = target != nullptr ? target->id : "";
    contacts_.down(id, at, target_id);
    visit_.using_keys = false;
    focus_.clear();

    // Waking and dismissing the warning change the scene, which spends this contact.
    if (!visiting_) {
        wake();
        if (!staff_corner.contains(at))
            count_session();
        if (target != nullptr && target->action->verb != Verb::stay)
            perform(*target->action);
    } else if (warning_ && target_id != "leave") {
        warning_.reset();
        scene_changed();
    }
    note_activity();
}

void App::finger_move(int id, Point at) {
    const Finger* finger = contacts_.move(id, at);
    if (finger == nullptr || finger->spent || !finger->travelled || carrier_.value_or(id) != id)
        return;
    const View shown = view();
    if (const Square from = square_of(shown.find(finger->target)); from != 0) {
        carrier_ = id;
        const Rect screen = Staging(size_).screen;
        top().act({.verb = Verb::drag, .number = from, .at = {at.x + screen.x, at.y + screen.y}}, context());
        note_activity();
    }
}

void App::finger_up(int id, Point at, bool cancelled) {
    const std::optional<Finger> finger = contacts_.up(id, at);
    const bool carried = carrier_ == id;
    if (carried)
        carrier_.reset();
    if (!finger)
        return;
    if (finger->spent || cancelled) {
        if (carried)
            screen_->act({Verb::drop}, context());
        // A tap that woke the exhibit in the staff's corner has turned out to be a visitor's.
        if (finger->held < staff_hold_seconds && screen_->name() == "home" && !overlay_)
            count_session();
        return;
    }

    const View shown = view();
    const Item* target = shown.find(finger->target);
    const bool tapped =
        distance(finger->start, at) <= Contacts::slide || (target && target->rect.contains(at));
    note_activity();
    if (const Square from = square_of(target); from != 0 && (carried || !tapped)) {
        perform({.verb = Verb::drop, .number = from, .onto = tapped ? from : square_of(shown.target_at(at))});
    }
    // A piece that is picked up and put back has been tapped.
    if (tapped)
        activate(target != nullptr && target->action ? target : nullptr);
}

void App::activate(const Item* target) {
    const Action* action = target != nullptr ? &*target->action : nullptr;
    if (warning_) {
        if (action != nullptr && action->verb == Verb::leave)
            end_visit();
        return;
    }
    if (action != nullptr && visit_.aids.speech && !(is_play(action->verb) && top().busy()))
        effects_.emplace_back(Hush{});
    const bool hurried = top().hurry(action, context());
    if (action == nullptr || (hurried && is_play(action->verb))) {
        navigate();
        return;
    }

    if (top().patience() == Screen::Patience::menu || top().patience() == Screen::Patience::playing)
        count_session();
    if (!is_play(action->verb))
        context().sound("tap");
    const std::uint64_t scene = scene_;
    flash_ = {target->id, flash_seconds};
    perform(*action);

    // A switch that stays under the focus says its new state.
    if (visit_.aids.speech && scene == scene_ && action->verb == Verb::choose) {
        const View shown = view();
        if (const Item* changed = shown.find(target->id))
            for (Phrase& phrase : changed->spoken())
                context().say(std::move(phrase));
    }
}

void App::watch_corner() {
    const Screen::Patience patience = top().patience();
    if (!visiting_ || patience == Screen::Patience::staff || patience == Screen::Patience::pin)
        return;
    for (const Finger& finger : contacts_.fingers())
        if (staff_corner.contains(finger.start) && !finger.travelled && !finger.in_palm &&
            finger.held >= staff_hold_seconds) {
            // Forgotten, so that a contact that is stuck there asks only once.
            contacts_.up(finger.id, finger.at);
            warning_.reset();
            idle_seconds_ = 0;
            context().open(pin_overlay());
            navigate();
            return;
        }
}

void App::key(const std::string& name) {
    if (!visiting_) {
        // Someone who wakes it with a key may not see it, so it speaks, and starts at the languages.
        wake();
        count_session();
        visit_.using_keys = visit_.aids.speech = true;
        context().count_access("keys");
        context().count_access("speech");
        context().say(context().words()("say.keys"));
        focus_ = "language:" + visit_.language;
        suggested_ = view().suggested;
        follow_view();
        move_focus(0);
        return;
    }
    note_activity();
    if (warning_) {
        warning_.reset();
        scene_changed();
        return;
    }
    if (top().take_key(name, context()))
        return;
    const std::optional<KeyRole> role = role_of(name, exhibit_->keys);
    if (!role)
        return;

    if (counted_)
        context().count_access("keys");
    const bool was_using_keys = std::exchange(visit_.using_keys, true);
    if (*role == KeyRole::back) {
        perform({Verb::back});
    } else if (!was_using_keys) {
        // The first key only shows where the focus is.
        suggested_.clear();
        follow_view();
        if (focus_.empty())
            move_focus(1);
    } else if (*role == KeyRole::select) {
        const View shown = view();
        const Item* focused = shown.find(focus_);
        activate(focused != nullptr && focused->action ? focused : nullptr);
    } else {
        if (visit_.aids.speech)
            effects_.emplace_back(Hush{});
        move_focus(*role == KeyRole::next ? 1 : -1);
    }
}

void App::move_focus(int by) {
    const View shown = view();
    const std::vector<const Item*> round = shown.round();
    if (round.empty())
        return;
    const int count = static_cast<int>(round.size());
    const auto at = std::find(round.begin(), round.end(), shown.find(focus_));
    const int index = at == round.end() ? 0 : (static_cast<int>(at - round.begin()) + by + count) % count;
    focus_ = round[index]->id;
    for (Phrase& phrase : round[index]->spoken())
        context().say(std::move(phrase));
}

void App::draw_feedback(View& view) const {
    const auto mark = [&view](const std::string& id, Shape shape) {
        if (const Item* item = view.find(id); item != nullptr && item->action) {
            Item over{.rect = item->rect};
            view.items.push_back(std::move(over.shaped(shape)));
        }
    };
    for (const Finger& finger : contacts_.fingers())
        if (!finger.spent && finger.id != carrier_)
            mark(finger.target, Shape::press);
    if (flash_.seconds_left > 0) {
        mark(flash_.id, Shape::press);
        view.moving = true;
    }
    mark(focus_, Shape::focus);
}

} // namespace senet
