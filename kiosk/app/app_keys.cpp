// The exhibit without sight or touch: keys, the focus, and what speech reads out.
#include "kiosk/app/app.hpp"

namespace senet {
namespace {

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

} // namespace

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
    const std::vector<const Item*> round = shown.focus_order();
    if (round.empty())
        return;
    const int count = static_cast<int>(round.size());
    const auto at = std::find(round.begin(), round.end(), shown.find(focus_));
    const int index = at == round.end() ? 0 : (static_cast<int>(at - round.begin()) + by + count) % count;
    focus_ = round[index]->id;
    for (Phrase& phrase : round[index]->spoken())
        context().say(std::move(phrase));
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
    const std::vector<const Item*> round = shown.focus_order();
    focused = shown.find(shown.suggested);
    if (focused == nullptr && !round.empty())
        focused = round.front();
    if (focused == nullptr)
        return;
    focus_ = focused->id;
    for (Phrase& phrase : focused->spoken())
        now.say(std::move(phrase));
}

} // namespace senet
