#include "tests/truth/witness.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/app/driver.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

/// Shorter than any throw, so that at most one passes between two looks. Speech misses nothing in between.
constexpr double stride = 1;

const ai::Advisor& shared_advisor() {
    static const ai::Advisor advisor = shipped_advisor();
    return advisor;
}

std::vector<int> numbers_in(const std::string& text) {
    std::vector<int> numbers;
    bool within = false;
    for (const char letter : text) {
        const bool digit = letter >= '0' && letter <= '9';
        if (digit && !within)
            numbers.push_back(0);
        if (digit)
            numbers.back() = numbers.back() * 10 + (letter - '0');
        within = digit;
    }
    return numbers;
}

bool is_remark(const Phrase& phrase) {
    return phrase.key.starts_with("rival.") && !phrase.key.ends_with(".name");
}

/// Prompts and names in the watched families that say nothing about a game.
bool claims_nothing(const std::string& key) {
    static const std::set<std::string> keys{"cue.watch",        "cue.next",         "cue.next-lesson",
                                            "cue.try-a-match",  "puzzle.own-rules", "result.again",
                                            "result.take-home", "result.story",     "result.boat"};
    return keys.contains(key) || key.starts_with("puzzle.theme.");
}

std::string described(const Match& match) {
    const std::string pending = match.pending() ? " throw " + std::to_string(*match.pending()) : "";
    std::string text = std::string(match.rules().name) + " " + to_text(match.position()) + pending;
    if (!match.record().empty()) {
        const Move& last = match.record().back();
        text += " after " + std::to_string(last.value) + ":" + std::to_string(last.from) + " in " +
                to_text(last.before);
    }
    return text;
}

} // namespace

std::shared_ptr<const Exhibit> shipped_exhibit() {
    static const auto exhibit = Storage({}).content();
    return exhibit;
}

Witness::Witness(std::vector<const Claims*> claims, std::shared_ptr<const Exhibit> exhibit)
    : claims_(std::move(claims)), app_(std::move(exhibit), full_hd, 1, text_measurer()),
      now_{.match = Match(full_start, museum_rules), .advisor = &shared_advisor()} {}

void Witness::begin_visit(bool brief) {
    app_.end_visit();
    for (const char* id : {"access", "access:speech", brief ? "access:brief" : "", "back"})
        if (*id != 0)
            tap(id);
    REQUIRE(app_.visit().aids.speech);
}

void Witness::start(const MatchPlan& plan, const std::optional<Position>& position) {
    for (const Action& choice : std::initializer_list<Action>{
             action::OpenSetup{}, action::ChooseFormat{plan.format}, action::ChooseOpponent{plan.opponent},
             action::ChooseLevel{plan.level}, action::ChooseThrower{plan.thrower}})
        app_.perform(choice);
    if (app_.visit().plan.real_throws != plan.real_throws)
        app_.perform(action::ToggleRealThrows{});
    app_.perform(plan.rule_set.empty() ? Action(action::StartMatch{}) : action::PlayWay{plan.rule_set});
    ++games_;
    now_.plan = plan;
    now_.seconds = 0;
    look(false);
    if (position) {
        REQUIRE(app_.restart_match(*position));
        look(false);
    }
    settle();
}

void Witness::perform(const Action& action) {
    if (const auto* touch = action_as<action::OnBoard, action::TouchSquare>(&action))
        now_.touched = touch->square;
    now_.undone = now_.undone || action_as<action::InMatch, action::Undo>(&action) != nullptr;
    app_.perform(action);
    look(false);
    settle();
}

void Witness::tap(const std::string& id) {
    const View view = app_.view();
    REQUIRE_MESSAGE(view.find(id) != nullptr, id, " is not on ", std::string(name_of(app_.place())));
    for (const Input& input : tap_on(view, *view.find(id)))
        app_.input(input);
    look(false);
    settle();
}

void Witness::wait(double seconds) {
    app_.advance(seconds);
    now_.seconds += seconds;
    look(true);
    settle();
}

void Witness::settle() {
    for (int step = 0; app_.busy(); ++step) {
        REQUIRE(step < 1000);
        app_.advance(stride);
        now_.seconds += stride;
        look(true);
    }
}

void Witness::catch_up() {
    if (const Match* match = app_.screen().match()) {
        now_.undone = now_.undone && match->record().size() <= now_.match.record().size();
        now_.match = *match;
    }
}

void Witness::look(bool time_has_passed) {
    std::vector<Phrase> spoken;
    carry_out_effects(app_, [&](const Effect& effect) {
        if (const auto* question = std::get_if<Think>(&effect))
            app_.hear(think(shared_advisor(), *question));
        else if (const auto* speech = std::get_if<Speak>(&effect))
            spoken.push_back(speech->phrase);
    });
    const Moment before = now_;
    catch_up();
    const Moment* earlier = time_has_passed ? &before : nullptr;
    if (transcript != nullptr && now_.match.position() != before.match.position())
        *transcript << "# " << described(now_.match) << '\n';
    for (const Phrase& phrase : spoken) {
        if (transcript != nullptr)
            *transcript << "  " << phrase.shown << '\n';
        judge(phrase, {}, earlier);
    }

    // While a move plays out the board lags behind the record, and only a new sentence is judged. At rest all
    // must be true now, but for a rival's remark, which stays to be read, and was judged as it was spoken.
    const bool in_match = app_.place() == ScreenId::match;
    const bool playing = in_match && app_.screen().busy();
    for (const Item& item : app_.view().items) {
        const Phrase& shown = item.contents.text;
        const bool is_sentence = item.id == "narration" || item.id == "cue";
        const bool is_new = is_sentence && std::exchange(standing_[item.id], shown.shown) != shown.shown;
        if (playing && is_new)
            judge(shown, item.id, earlier);
        if (playing || (in_match && (is_remark(shown) || is_remark(item.look.text))))
            continue;
        if (item.id == "narration" && in_match && shown.key.starts_with("lost."))
            faults_.emplace(shown.key, "lingers beside the next throw: " + described(now_.match));
        judge(shown, item.id, nullptr);
        if (item.look.text.key != shown.key)
            judge(item.look.text, item.id, nullptr);
        for (const Phrase& label : item.label)
            judge(label, item.id, nullptr);
    }
}

void Witness::judge(const Phrase& phrase, const std::string& item, const Moment* earlier) {
    const Claim* claim = claim_of(phrase.key);
    if (claim == nullptr)
        return;
    const Said said{phrase.key, phrase.shown, numbers_in(phrase.shown), item};
    ++judged_;
    met_.insert(phrase.key);
    if (!(*claim)(said, now_) && (earlier == nullptr || !(*claim)(said, *earlier)))
        faults_.emplace(phrase.key,
                        "\"" + phrase.shown + "\" (" + item + ") is untrue of " + described(now_.match));
}

const Claim* Witness::claim_of(const std::string& key) const {
    for (const Claims* claims : claims_)
        if (const auto claim = claims->by_key.find(key); claim != claims->by_key.end())
            return &claim->second;
    return nullptr;
}

std::vector<std::string> Witness::unclaimed() const {
    std::vector<std::string> keys;
    for (const auto& text : std::ranges::find(app_.exhibit().languages, "en", &Language::tag)->texts)
        for (const Claims* claims : claims_)
            for (const std::string& family : claims->families)
                if (text.first.starts_with(family) && claim_of(text.first) == nullptr &&
                    !claims_nothing(text.first))
                    keys.push_back(text.first);
    return keys;
}

std::vector<std::string> Witness::unmet() const {
    std::vector<std::string> keys;
    for (const Claims* claims : claims_)
        for (const auto& entry : claims->by_key)
            if (!met_.contains(entry.first))
                keys.push_back(entry.first);
    return keys;
}

} // namespace senet::test
