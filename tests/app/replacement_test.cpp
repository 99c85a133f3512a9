// The content is replaced under every screen and overlay, and then each target is touched.
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

using SharedContent = std::shared_ptr<const Exhibit>;

/// The shipped content, with all that a card can have.
SharedContent full_content() {
    static const SharedContent content = [] {
        Exhibit exhibit = *Storage({}).exhibit();
        for (Card& card : exhibit.cards) {
            card.hotspots = {
                {0.2F, 0.2F, "home.learn"}, {0.5F, 0.5F, "home.play"}, {0.8F, 0.8F, "home.explore"}};
            card.houses = only(27);
            card.lessons = {exhibit.lessons.front().id};
        }
        return std::make_shared<const Exhibit>(std::move(exhibit));
    }();
    return content;
}

SharedContent changed_content(void (*change)(Exhibit&)) {
    Exhibit exhibit = *full_content();
    change(exhibit);
    return std::make_shared<const Exhibit>(std::move(exhibit));
}

void leave_the_least(Exhibit& exhibit) {
    exhibit.offer = {false, false, false, false, false, false};
    exhibit.cards.clear();
    exhibit.puzzles.clear();
    exhibit.lessons = {exhibit.lessons.at(1)};
    exhibit.formats = {exhibit.formats.at(1)};
    exhibit.languages.resize(1);
}

/// The same ids, in another order and with less in each.
void thin_out(Exhibit& exhibit) {
    for (Card& card : exhibit.cards) {
        card.hotspots.resize(1);
        card.sources.clear();
    }
    for (Lesson& lesson : exhibit.lessons)
        lesson.steps.resize(1);
    std::swap(exhibit.puzzles.front().id, exhibit.puzzles.back().id);
    std::ranges::reverse(exhibit.cards);
    std::ranges::reverse(exhibit.lessons);
    std::ranges::reverse(exhibit.formats);
    std::ranges::reverse(exhibit.languages);
}

/// A few things, all with other ids.
void rename_all(Exhibit& exhibit) {
    const auto rename = [](auto& things) {
        things = {things.at(1), things.at(2)};
        for (auto& thing : things)
            thing.id += "-other";
    };
    rename(exhibit.cards);
    rename(exhibit.lessons);
    rename(exhibit.puzzles);
    exhibit.cards.front().picture.clear();
    exhibit.rules.thrower = Thrower::die;
    exhibit.default_language = "ar";
}

/// The keys of the texts that belong to a card, a lesson or a format.
std::set<std::string> own_keys(const Exhibit& exhibit) {
    std::set<std::string> keys;
    for (const Card& card : exhibit.cards)
        keys.insert({card.title, card.text});
    for (const Lesson& lesson : exhibit.lessons) {
        keys.insert(lesson.title);
        for (const LessonStep& step : lesson.steps)
            keys.insert(step.text);
    }
    for (const Format& format : exhibit.formats)
        keys.insert(format.name_key());
    return keys;
}

/// Thousands of views are made here, and no letter's shape matters.
struct RoughMeasurer : TextMeasurer {
    std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font&) const override {
        return std::make_shared<const TextMetrics>(
            TextMetrics{.text = text, .segments = {{text.size(), text.size(), 3}}});
    }
};

struct Tripper {
    RoughMeasurer measurer;
    App app{full_content(), full_hd, 1, measurer};

    void tap(const View& view, const Item& item) {
        for (const Input& input : tap_on(view, item))
            app.input(input);
        app.advance(0.3);
    }

    void finish_a_game() {
        app.perform(action::OpenSetup{});
        app.perform(action::StartMatch{});
        app.restart_match(parse_position("........../........../C..C.....S C -"));
        app.environment().ordered_throws = {2, 1};
        app.perform(action::ThrowNow{});
        for (int stride = 0; stride < 60 && app.place() == ScreenId::match; ++stride) {
            app.advance(1);
            if (!app.busy())
                app.perform(action::DropPiece{21, 23});
            answer();
        }
    }

    /// Every game here is the same, so each kind of question is thought about once.
    void answer() {
        static std::map<Think::About, Thought> known;
        for (const Effect& effect : app.take_effects())
            if (const auto* asked = std::get_if<Think>(&effect)) {
                if (!known.contains(asked->about))
                    known[asked->about] = think(ai::Advisor(), *asked);
                known[asked->about].ticket = asked->ticket;
                app.hear(known[asked->about]);
            }
    }
};

enum class Start : std::uint8_t { attract, menu, ending, pin, staff };

struct Situation {
    ScreenId place;
    Start start;
    std::vector<Action> actions;
    double seconds = 0.3;

    void reach(Tripper& tripper) const {
        App& app = tripper.app;
        if (start != Start::attract) {
            app.perform(action::GoHome{});
            app.perform(action::SetLanguage{"es"});
        }
        if (start == Start::ending)
            tripper.finish_a_game();
        if (start >= Start::pin) {
            app.environment().staff.has_pin = true;
            app.input(Contact{Contact::Phase::down, 1, 5, 5});
            app.advance(3.5);
            app.input(Contact{Contact::Phase::up, 1, 5, 5});
        }
        if (start == Start::staff)
            app.admit_staff();
        for (const Action& each : actions)
            app.perform(each);
        if (place == ScreenId::problems)
            app.show_problems({StaffLine{": error: wrong", "", "exhibit.xml:1"}});
        app.advance(seconds);
        REQUIRE(name_of(app.place()) == name_of(place));
    }
};

std::vector<Situation> situations() {
    using namespace action;
    using enum ScreenId;
    const Exhibit& exhibit = *full_content();
    const std::string& last = exhibit.cards.back().id;
    const OpenLesson tour{exhibit.lessons.front().id};
    const ChooseFormat format{exhibit.formats.back().id};
    const OpenCards cards{{last, exhibit.cards.front().id}};
    std::vector<Situation> all{
        {attract, Start::attract, {}},
        {home, Start::menu, {}},
        {access, Start::menu, {OpenAccess{}}},
        {language, Start::menu, {OpenLanguages{}}},
        {problems, Start::menu, {}},
        {setup, Start::menu, {OpenSetup{}, format, ChooseOpponent{Opponent::pairs}, ToggleRealThrows{}}},
        {match,
         Start::menu,
         {OpenSetup{}, format, ChooseOpponent{Opponent::pairs}, ToggleRealThrows{}, StartMatch{}}},
        {leave, Start::menu, {OpenSetup{}, StartMatch{}, GoBack{}}},
        {rules, Start::menu, {tour, OpenRules{}}},
        {house, Start::menu, {OpenSetup{}, StartMatch{}, TouchSquare{27}}},
        {card, Start::menu, {OpenSetup{}, StartMatch{}, TouchSquare{27}, cards, ToggleHotspot{2}}},
        {idle, Start::menu, {OpenSetup{}, StartMatch{}, cards}, exhibit.timings.idle_playing + 1},
        {lessons, Start::menu, {OpenLessons{}}},
        {lesson, Start::menu, {tour, NextStep{}, NextStep{}}},
        {card, Start::menu, {tour, cards}},
        {explore, Start::menu, {OpenExplore{}}},
        {explore, Start::menu, {OpenExplore{}, ShowCard{last}, ToggleHotspot{2}}},
        {explore, Start::menu, {OpenExplore{}, ShowCard{last}, ShowSources{}}},
        {puzzles, Start::menu, {OpenPuzzles{}, TurnToPage{1}}},
        {puzzle, Start::menu, {OpenPuzzle{exhibit.puzzles.back().id}}},
        {result, Start::ending, {}},
        {explore, Start::ending, {OpenOfferedCard{}}},
        {story, Start::ending, {OpenStory{}}},
        {puzzle, Start::ending, {OpenStory{}, RetryChoice{}}},
        {pin, Start::pin, {}}};
    for (int page = 0; page <= static_cast<int>(StaffPage::studio); ++page)
        all.push_back({staff, Start::staff, {OpenStaffPage{static_cast<StaffPage>(page)}}});
    return all;
}

/// Nothing that has gone is shown or offered, and no page of cards or puzzles stands empty.
void check_follows_content(const App& app, const View& view, const std::set<std::string>& gone) {
    const Exhibit& exhibit = app.exhibit();
    const std::set<std::string> keys = own_keys(exhibit);
    std::string faults;
    bool shows_content = false;
    for (const Item& item : view.items) {
        const std::string& key = item.contents.text.key;
        if (gone.contains(key) ||
            (item.id == "hint" && app.place() == ScreenId::match && !exhibit.offer.hints))
            faults += item.id + ' ' + key + ' ';
        shows_content |= !item.covered && (keys.contains(key) || item.id.starts_with("puzzle:") ||
                                           item.id.starts_with("card:"));
    }
    CHECK(faults == "");
    const ScreenId place = app.place();
    CHECK((shows_content ||
           (place != ScreenId::explore && place != ScreenId::card && place != ScreenId::puzzles)));
    if (const auto puzzle = app.screen().puzzle_status())
        CHECK(with_id(exhibit.puzzles, puzzle->id) != nullptr);
    CHECK(exhibit.language(app.visit().language) != nullptr);
    CHECK((exhibit.offer.pairs || app.visit().plan.opponent != Opponent::pairs));
    CHECK((exhibit.offer.real_throws || !app.visit().plan.real_throws));
}

TEST_CASE("the content is replaced under every screen and overlay, and each target is touched") {
    std::set<ScreenId> places;
    for (const auto change : {leave_the_least, thin_out, rename_all}) {
        const SharedContent other = changed_content(change);
        std::set<std::string> gone = own_keys(*full_content());
        for (const std::string& key : own_keys(*other))
            gone.erase(key);
        for (const Situation& situation : situations()) {
            places.insert(situation.place);
            for (std::size_t target = 0, targets = 1; target < targets; ++target) {
                Tripper tripper;
                situation.reach(tripper);
                tripper.app.set_exhibit(other);
                const View view = tripper.app.view();
                const std::vector<const Item*> order = view.focus_order();
                REQUIRE((targets = order.size()) > 0);
                INFO(name_of(situation.place), " with ", other->lessons.size(), " lessons, then ",
                     order[target]->id);
                check_follows_content(tripper.app, view, gone);
                tripper.tap(view, *order[target]);
                check_follows_content(tripper.app, tripper.app.view(), gone);
                tripper.app.perform(action::GoBack{});
                check_follows_content(tripper.app, tripper.app.view(), gone);
            }
        }
    }
    CHECK(places.size() == static_cast<std::size_t>(ScreenId::problems) + 1);
}

TEST_CASE_FIXTURE(Tripper, "a card that goes gives way to the ending that offered it") {
    Situation{ScreenId::explore, Start::ending, {action::OpenOfferedCard{}}}.reach(*this);
    app.set_exhibit(changed_content(leave_the_least));
    CHECK(app.place() == ScreenId::result);
}

TEST_CASE_FIXTURE(Tripper, "the open step and hotspot stay open when those before them go") {
    const SharedContent other = changed_content([](Exhibit& exhibit) {
        exhibit.lessons.front().steps.erase(exhibit.lessons.front().steps.begin());
        exhibit.cards.front().hotspots.erase(exhibit.cards.front().hotspots.begin());
    });
    Situation{ScreenId::card,
              Start::menu,
              {action::OpenLesson{other->lessons.front().id}, action::NextStep{},
               action::OpenCards{{other->cards.front().id}}, action::ToggleHotspot{1}}}
        .reach(*this);
    app.set_exhibit(other);
    CHECK(app.screen().lesson().value().step == 1);
    CHECK(std::ranges::count(app.view().items, "home.play",
                             [](const Item& item) { return item.contents.text.key; }) == 1);
}

} // namespace
} // namespace senet::test
