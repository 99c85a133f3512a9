#include "kiosk/exhibit/walk/scenes.hpp"

#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/walk/walker.hpp"

#include <algorithm>

namespace senet {
namespace {

void walk_attract_loop(Walker& walk) {
    for (const auto& [seconds, name] : {std::pair{4.0, "attract:game"}, std::pair{47.0, "attract:houses"},
                                        std::pair{26.0, "attract:card"}}) {
        walk.wait(seconds);
        // A flourish covers its neighbours for a moment.
        while (std::ranges::any_of(walk.app.view().items,
                                   [](const Item& item) { return item.look.art == "states/burst"; }))
            walk.wait(0.2);
        walk.show(ScreenId::attract, name);
    }
}

void choose_aids(Walker& walk, const Aids& aids) {
    walk.tap({"access"});
    for (const auto& [on, id] :
         {std::pair{aids.high_contrast, "access:high-contrast"},
          std::pair{aids.large_text, "access:large-text"},
          std::pair{aids.reduced_motion, "access:reduced-motion"}, std::pair{aids.speech, "access:speech"}})
        if (on)
            walk.tap({id});
    walk.tap({"back"});
}

void walk_menus(Walker& walk) {
    walk.tap({"access"});
    walk.show_pages(ScreenId::access, "access");
    walk.tap({"back"});
    walk.show(ScreenId::home, "home");
    walk.wait(walk.app.exhibit().timings.idle);
    walk.show(ScreenId::idle, "idle");
    walk.tap({"stay", "play", "language"});
    walk.show_pages(ScreenId::language, "language");
    walk.tap({"back", "home"});
}

/// Only a phone has this sheet.
void walk_menu(Walker& walk, const std::string& name) {
    if (!walk.offers("menu"))
        return;
    walk.tap({"menu"});
    walk.show(ScreenId::menu, name);
    walk.tap({"close"});
}

void walk_card(Walker& walk, const Card& card) {
    const std::string name = "card:" + card.id;
    walk.perform(action::ShowCard{card.id});
    walk.show_pages(ScreenId::explore, name);
    for (std::size_t number = 1; number <= card.hotspots.size() && !card.picture.empty(); ++number) {
        walk.tap({"hotspot:" + std::to_string(number)});
        walk.show_pages(ScreenId::explore, name + ":hotspot:" + std::to_string(number));
        walk.tap({"back"});
    }
    if (!card.sources.empty()) {
        walk.perform(action::TurnToPage{0});
        walk.tap({"sources"});
        walk.show_pages(ScreenId::explore, name + ":sources");
        walk.tap({"back"});
    }
    walk.tap({"back"});
}

void walk_cards(Walker& walk) {
    const std::vector<Card>& cards = walk.app.exhibit().cards;
    if (cards.empty())
        return;
    walk.tap({"explore"});
    walk.show_pages(ScreenId::explore, "explore");
    const auto richest =
        std::ranges::max_element(cards, {}, [](const Card& card) { return card.hotspots.size(); });
    for (const Card& card : cards)
        if ((&card == &*richest || walk.thorough()) && walk.wants("card:" + card.id))
            walk_card(walk, card);
    walk.tap({"home"});
}

void walk_steps(Walker& walk) {
    const Exhibit& exhibit = walk.app.exhibit();
    for (const Lesson& lesson : exhibit.every_lesson()) {
        if (!walk.wants("step:" + lesson.id))
            continue;
        int number = 0;
        for (const LessonStep& step : steps_under(lesson, exhibit.rules_of(lesson.rule_set))) {
            const Action open =
                ++number == 1 ? Action(action::OpenLesson{lesson.id}) : Action(action::NextStep{});
            // Waiting for it to come to rest would pass over a step that asks nothing of the visitor.
            if (lesson.runs_on || step.goal.kind == Goal::Kind::watch) {
                walk.app.perform(open);
                walk.wait(1);
            } else {
                walk.perform(open);
            }
            walk.show(ScreenId::lesson, "step:" + lesson.id + ":" + std::to_string(number),
                      {step.after_throw, step.success, step.retry});
        }
    }
    walk.perform(action::GoHome{});
}

void walk_lessons(Walker& walk) {
    const Exhibit& exhibit = walk.app.exhibit();
    walk.tap({"learn"});
    for (int step = 0; step < 100 && !walk.app.screen().lesson().value_or(LessonStatus{.done = true}).done;
         ++step) {
        if (step == 0 && walk.offers("throw")) {
            walk.tap({"throw"});
            walk.show(ScreenId::lesson, "lesson:thrown");
        }
        walk.tap({"hint"});
    }
    walk.show(ScreenId::lesson, "lesson:done");
    walk_menu(walk, "lesson:menu");
    walk.tap({"lessons"});
    walk.show_pages(ScreenId::lessons, "lessons");
    for (const Lesson& lesson : exhibit.lessons) {
        const std::vector<LessonStep> steps = steps_under(lesson, exhibit.rules);
        const auto figure = std::find_if(steps.begin(), steps.end(), [](const LessonStep& step) {
            return step.figure == LessonStep::Figure::odds;
        });
        if ((figure == steps.end() && !walk.thorough()) || walk.exhaustive())
            continue;
        // Paging through the map to each of hundreds would take a time that grows with their square.
        constexpr std::ptrdiff_t most_by_map = 30;
        const bool by_map = &lesson - exhibit.lessons.data() < most_by_map;
        if (by_map)
            walk.tap({"lesson:" + lesson.id});
        else
            walk.perform(action::OpenLesson{lesson.id});
        walk.show(ScreenId::lesson, "lesson:" + lesson.id);
        for (auto step = steps.begin(); figure != steps.end() && step != figure; ++step)
            walk.tap({walk.offers("continue") ? "continue" : "next"});
        if (figure != steps.end())
            walk.show(ScreenId::lesson, "lesson:" + lesson.id + ":figure");
        if (by_map)
            walk.tap({"lessons"});
    }
    if (walk.app.place() == ScreenId::lesson)
        walk.tap({"lessons"});
    walk.tap({"home"});
}

void walk_puzzles(Walker& walk) {
    const std::vector<Puzzle>& puzzles = walk.app.exhibit().puzzles;
    if (puzzles.empty())
        return;
    walk.tap({"puzzles"});
    walk.show_pages(ScreenId::puzzles, "puzzles");
    walk.tap({"puzzle:" + puzzles.back().id});
    walk.show(ScreenId::puzzle, "puzzle");
    walk.tap({"hint"});
    walk.show(ScreenId::puzzle, "puzzle:solved");
    for (const Puzzle& puzzle : puzzles)
        if (walk.exhaustive() && walk.wants("puzzle:" + puzzle.id)) {
            walk.perform(action::OpenPuzzle{puzzle.id});
            walk.show(ScreenId::puzzle, "puzzle:" + puzzle.id);
        }
    walk.tap({"home"});
}

/// The cones pass up the leap from 26, so that the story has a choice to try again.
void lose(Walker& walk) {
    walk.play_from("........../........../C..C.....S C -", 2);
    walk.app.environment().ordered_throws = {1};
    walk.tap({"square:21", "square:23"});
    walk.show(ScreenId::result, "result:loss");
    walk.tap({"story"});
    walk.show_pages(ScreenId::story, "story");
    walk.tap({"retry"});
    walk.show(ScreenId::puzzle, "puzzle:retry");
    walk.tap({"back"});
}

void win(Walker& walk, const std::string& name) {
    walk.play_from("........../........../.C.SS..... C -", 4);
    walk.tap({"square:22"});
    walk.show(ScreenId::match, "match:" + name + ":meaning");
    walk.app.environment().ordered_throws = {1};
    walk.tap({"throw", "off"});
    walk.show(ScreenId::result, name);
}

void walk_matches(Walker& walk) {
    walk.tap({"play"});
    walk.show_pages(ScreenId::setup, "setup");
    walk.tap({"start"});
    walk.show(ScreenId::match, "match");
    walk_menu(walk, "match:menu");
    walk.play_from("..C...CC../..S.SC..../CSSS...... C -", 3);
    walk.tap({"square:16"});
    walk.show(ScreenId::match, "match:preview");
    if (walk.offers("balance")) {
        walk.tap({"balance"});
        // The rival's greeting has the scales' place on a phone.
        walk.wait(8);
        walk.show(ScreenId::match, "match:scales");
        walk.tap({"balance"});
    }
    walk.play_from("..C......./........SC/CSSS...SC. C -", 4);
    walk.tap({"square:21"});
    walk.show(ScreenId::match, "match:refusal");
    walk.play_from("........../........../S...C..C.S C -", 3);
    walk.tap({"square:28"});
    walk.show(ScreenId::match, "match:gate");
    for (const House& house : houses) {
        walk.play_from("C.S......./........../.......... C -", 0);
        walk.tap({"square:" + std::to_string(house.square)});
        if (walk.thorough() || &house == &houses.front())
            walk.show(ScreenId::house, "house:" + std::to_string(house.square));
        walk.tap({"back"});
    }
    walk.tap({"rules"});
    walk.show_pages(ScreenId::rules, "rules");
    walk.tap({"back", "home"});
    walk.show(ScreenId::leave, "leave");
    walk.tap({"stay"});
    lose(walk);
    walk.tap({"again"});
    win(walk, "result");
    if (walk.thorough()) {
        walk.tap({"back", "level:pharaoh", "start"});
        win(walk, "result:pharaoh");
    }

    const Offer& offer = walk.app.exhibit().offer;
    const std::string own_throws = offer.real_throws ? "real-throws" : "thrower:die";
    walk.tap({"back", "format:" + walk.app.exhibit().formats.back().id,
              offer.pairs ? "opponent:pairs" : "opponent:friend", "thrower:die", own_throws, "start"});
    walk.show(ScreenId::match, offer.real_throws ? "match:real-throws" : "match:die");
    walk.tap({"home", "leave", "play", "opponent:friend", own_throws, "start"});
    walk.play_from("..C.....S./.C.....S.C/.......CS. S -", 2);
    walk.show(ScreenId::match, "match:friend");
    win(walk, "result:friend");
}

void walk_way(Walker& walk, const std::string& rule_set) {
    const std::string name = "way:" + rule_set;
    walk.perform(action::PlayWay{rule_set});
    walk.show(ScreenId::match, name + ":match");
    if (walk.thorough()) {
        walk.tap({"rules"});
        walk.show_pages(ScreenId::rules, name + ":rules");
        walk.tap({"back"});
        walk.play_from("C.S......./........../.......... C -", 0);
        for (const House& house : houses) {
            walk.tap({"square:" + std::to_string(house.square)});
            walk.show(ScreenId::house, name + ":house:" + std::to_string(house.square));
            walk.perform(action::GoBack{});
        }
    }
    walk.play_from("........../........../..S......C C -", 1);
    if (walk.offers("off"))
        walk.tap({"off"});
    walk.show(ScreenId::result, name + ":result");
}

void walk_ways(Walker& walk) {
    const std::vector<Lesson>& ways = walk.app.exhibit().ways;
    if (ways.empty())
        return;
    walk.perform(action::OpenWays{});
    walk.show_pages(ScreenId::ways, "ways");
    walk.tap({"sources"});
    walk.show_pages(ScreenId::ways, "ways:sources");
    for (const Lesson& way : ways)
        if ((walk.thorough() || &way == &ways.back()) && walk.wants("way:" + way.rule_set))
            walk_way(walk, way.rule_set);
    walk.perform(action::GoHome{});
}

void walk_staff_screen(Walker& walk) {
    App& app = walk.app;
    StaffReport& report = app.environment().staff;
    report.has_pin = true;
    report.facts = {{"staff.fact.version", "1.0.0"}, {"staff.fact.content.last-good", ""}};
    report.usage = {{"2030-01-31", {{{Measure::sessions, ""}, 120}}}};
    report.import_folders = {"STICK/content"};
    report.export_folders = {"STICK"};
    report.editions = {{2, "2030-01-31T10:15", Edition::Origin::back, {}, "2030-01-02T09:00", true},
                       {1, "2030-01-30T16:40", Edition::Origin::studio, {{{Change::What::settings}}, 4}},
                       {}};
    report.today = "2030-01-31";
    report.studio = {.open = true, .addresses = {"https://192.0.2.10:8735/"}, .code = "ABCD-EFGH-JKMN"};
    report.studio.fingerprint =
        "0D:1C:2B:3A:49:58:67:76:85:94:A3:B2:C1:D0:EF:FE:0D:1C:2B:3A:49:58:67:76:85:94:A3:B2:C1:D0:EF:FE";
    report.formats.clear();
    for (const Format& format : app.exhibit().formats)
        report.formats.push_back(format.id);
    app.input(Contact{Contact::Phase::down, 1, 5, 5});
    walk.wait(3.5);
    walk.show(ScreenId::pin, "pin");
    app.admit_staff();
    for (const std::string page : {"staff:status", "staff:visitors", "staff:rules", "staff:statistics",
                                   "staff:content", "staff:studio", "staff:screen"}) {
        walk.tap({page});
        walk.show_pages(ScreenId::staff, page);
    }
    walk.tap({"staff:content", "go-back"});
    walk.show_pages(ScreenId::staff, "staff:editions");
    walk.tap({"staff:screen", "touch-test"});
    walk.show(ScreenId::staff, "staff:touch-test");
}

/// Each starts at the menu. With it stand the first words of its scenes' names.
struct Route {
    void (*walk)(Walker&);
    std::vector<std::string> scenes;
};

void walk_routes(Walker& walk, const Aids& aids) {
    // The attract loop and the staff screen follow no visitor's choices.
    const bool usual = !walk.destination.empty() || (!aids.high_contrast && !aids.large_text);
    if (usual && walk.wants("attract"))
        walk_attract_loop(walk);
    choose_aids(walk, aids);
    const std::vector<Route> routes{
        {walk_menus, {"access", "home", "idle", "language"}},
        {walk_cards, {"explore", "card"}},
        {walk_lessons, {"lesson", "lessons"}},
        {walk_steps, {"step"}},
        {walk_puzzles, {"puzzles", "puzzle"}},
        {walk_ways, {"ways", "way"}},
        {walk_matches, {"setup", "match", "house", "rules", "leave", "result", "story", "puzzle:retry"}},
        {walk_staff_screen, {"pin", "staff"}}};
    const bool has_staff = usual && walk.app.exhibit().display.diagonal_inches >= least_staff_inches;
    for (const Route& route : routes)
        if (std::ranges::any_of(route.scenes, [&](const std::string& name) { return walk.wants(name); }) &&
            (route.walk != walk_steps || walk.exhaustive()) && (route.walk != walk_staff_screen || has_staff))
            route.walk(walk);
}

/// A walk must not be cut short by a curator's short idle time.
std::shared_ptr<const Exhibit> for_walking(Exhibit exhibit, const Viewing& viewing) {
    exhibit.default_language = viewing.language;
    exhibit.timings = {.visit_minutes = exhibit.timings.visit_minutes,
                       .limit_warning_minutes = exhibit.timings.limit_warning_minutes};
    return std::make_shared<const Exhibit>(std::move(exhibit));
}

} // namespace

void visit_scenes(const TextMeasurer& measurer, const Exhibit& exhibit, const Viewing& viewing,
                  const SceneVisitor& visit, Depth depth) {
    Walker walk(measurer, for_walking(exhibit, viewing), viewing.viewport(), visit, depth);
    walk_routes(walk, viewing.aids);
}

Arrival app_at_scene(const TextMeasurer& measurer, const Exhibit& exhibit, const Viewing& viewing,
                     const std::string& name) {
    struct Arrived {};
    const SceneVisitor stop = [&](const Scene& scene) {
        if (scene.name == name)
            throw Arrived{};
    };
    Walker walk(measurer, for_walking(exhibit, viewing), viewing.viewport(), stop, Depth::everything);
    walk.destination = name;
    std::string obstacle;
    try {
        walk_routes(walk, viewing.aids);
        walk.perform(action::GoHome{});
    } catch (const Arrived&) {
        // The app stands where it was wanted.
    } catch (const std::logic_error& missed) {
        obstacle = missed.what();
    }
    return {std::make_unique<App>(std::move(walk.app)), obstacle};
}

} // namespace senet
