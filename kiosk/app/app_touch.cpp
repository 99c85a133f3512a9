// From fingers to actions.
#include "kiosk/app/app.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr double flash_seconds = 0.08;
/// Holding this corner this long asks for the staff's PIN.
constexpr Rect staff_corner{0, 0, 120, 120};
constexpr double staff_hold_seconds = 3;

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
        context().sound(Sound::tap);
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
