#include "kiosk/audit/scenes.hpp"

#include "kiosk/app/board/houses.hpp"
#include "kiosk/audit/walker.hpp"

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

void walk_menus(Walker& walk, const Aids& aids) {
    walk.tap({"access"});
    for (const auto& [on, id] :
         {std::pair{aids.high_contrast, "access:high-contrast"},
          std::pair{aids.large_text, "access:large-text"}, std::pair{aids.speech, "access:speech"}})
        if (on)
            walk.tap({id});
    walk.tap({"back", "access"});
    walk.show_pages(ScreenId::access, "access");
    walk.tap({"back"});
    walk.show(ScreenId::home, "home");
    walk.wait(walk.app.exhibit().timings.idle);
    walk.show(ScreenId::idle, "idle");
    walk.tap({"stay", "play", "language"});
    walk.show_pages(ScreenId::language, "language");
    walk.tap({"back", "home"});
}

void walk_cards(Walker& walk) {
    const std::vector<Card>& cards = walk.app.exhibit().cards;
    if (cards.empty())
        return;
    walk.tap({"explore"});
    walk.show_pages(ScreenId::explore, "explore");
    walk.tap({"card:" + cards.front().id});
    for (const Card& card : cards) {
        if (&card != &cards.front() && !walk.thorough())
            break;
        walk.show_pages(ScreenId::explore, "card:" + card.id);
        if (!card.sources.empty()) {
            walk.tap({"sources"});
            walk.show_pages(ScreenId::explore, "card:" + card.id + ":sources");
            walk.tap({"back"});
        }
        walk.turn_to_last_page();
        walk.tap({"next"});
    }
    walk.tap({"home"});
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
    walk.tap({"lessons"});
    walk.show_pages(ScreenId::lessons, "lessons");
    for (const Lesson& lesson : exhibit.lessons) {
        const std::vector<LessonStep> steps = steps_under(lesson, exhibit.rules);
        const auto figure = std::find_if(steps.begin(), steps.end(), [](const LessonStep& step) {
            return step.figure != LessonStep::Figure::none;
        });
        if (figure == steps.end() && !walk.thorough())
            continue;
        walk.tap({"lesson:" + lesson.id});
        walk.show(ScreenId::lesson, "lesson:" + lesson.id);
        for (auto step = steps.begin(); figure != steps.end() && step != figure; ++step)
            walk.tap({"next"});
        if (figure != steps.end())
            walk.show(ScreenId::lesson, "lesson:" + lesson.id + ":figure");
        walk.tap({"lessons"});
    }
    walk.tap({"home"});
}

void walk_puzzles(Walker& walk) {
    const std::vector<Puzzle>& puzzles = walk.app.exhibit().puzzles;
    if (puzzles.empty())
        return;
    walk.tap({"learn", "puzzles"});
    walk.show_pages(ScreenId::puzzles, "puzzles");
    walk.tap({"puzzle:" + puzzles.back().id});
    walk.show(ScreenId::puzzle, "puzzle");
    walk.tap({"hint"});
    walk.show(ScreenId::puzzle, "puzzle:solved");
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
    walk.play_from("..C...CC../..S.SC..../CSSS...... C -", 3);
    walk.tap({"square:16"});
    walk.show(ScreenId::match, "match:preview");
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

    walk.tap({"back", "format:" + walk.app.exhibit().formats.back().id, "opponent:pairs", "thrower:die",
              "real-throws", "start"});
    walk.show(ScreenId::match, "match:real-throws");
    walk.tap({"home", "leave", "play", "opponent:friend", "real-throws", "start"});
    walk.play_from("..C.....S./.C.....S.C/.......CS. S -", 2);
    walk.show(ScreenId::match, "match:friend");
    win(walk, "result:friend");
}

void walk_staff_screen(Walker& walk) {
    App& app = walk.app;
    StaffReport& report = app.environment().staff;
    report = {.has_pin = true,
              .facts = {{"staff.fact.version", "1.0.0"}, {"staff.fact.content.last-good", ""}},
              .usage = {{"2030-01-31", {{{Measure::sessions, ""}, 120}}}},
              .import_folders = {"STICK/content"},
              .export_folders = {"STICK"},
              .can_go_back = true};
    for (const Format& format : app.exhibit().formats)
        report.formats.push_back(format.id);
    app.input(Contact{Contact::Phase::down, 1, 5, 5});
    walk.wait(3.5);
    walk.show(ScreenId::pin, "pin");
    app.admit_staff();
    for (const std::string page : {"staff:status", "staff:visitors", "staff:rules", "staff:statistics",
                                   "staff:content", "staff:screen"}) {
        walk.tap({page});
        walk.show_pages(ScreenId::staff, page);
    }
    walk.tap({"touch-test"});
    walk.show(ScreenId::staff, "staff:touch-test");
}

} // namespace

void visit_scenes(const Exhibit& exhibit, const Viewing& viewing, const SceneVisitor& visit, Depth depth) {
    // The walk must not be cut short by a curator's short idle time.
    Exhibit patient = exhibit;
    patient.default_language = viewing.language;
    patient.timings = {.visit_minutes = patient.timings.visit_minutes,
                       .limit_warning_minutes = patient.timings.limit_warning_minutes};
    Walker walk(std::make_shared<const Exhibit>(std::move(patient)), viewing.size, visit, depth);
    // The attract loop and the staff screen follow no visitor's choices.
    const bool usual = !viewing.aids.high_contrast && !viewing.aids.large_text;
    if (usual)
        walk_attract_loop(walk);
    walk_menus(walk, viewing.aids);
    walk_cards(walk);
    walk_lessons(walk);
    walk_puzzles(walk);
    walk_matches(walk);
    if (usual)
        walk_staff_screen(walk);
}

} // namespace senet
