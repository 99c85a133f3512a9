#include "kiosk/audit/scenes.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/app/app.hpp"
#include "kiosk/ui/taps.hpp"

namespace senet {
namespace {

class Walk {
public:
    Walk(std::shared_ptr<const Exhibit> exhibit, PixelSize size, const SceneVisitor& visit)
        : app_(std::move(exhibit), size, 1), visit_(visit) {}

    void first_scenes() {
        tap("title");
        show("home");
        for (const char* id : {"learn", "lessons", "play", "start", "home", "leave", "explore"}) {
            tap(id);
            show(id);
        }
    }

    void attract() {
        for (const auto& [seconds, name] :
             {std::pair{4.0, "game"}, std::pair{47.0, "houses"}, std::pair{26.0, "card"}}) {
            wait(seconds);
            show(std::string("attract:") + name);
        }
    }

    void menus(const Aids& aids) {
        tap("title");
        tap("access");
        for (const auto& [on, id] :
             {std::pair{aids.high_contrast, "high-contrast"}, std::pair{aids.large_text, "large-text"},
              std::pair{aids.speech, "speech"}})
            if (on)
                tap(std::string("access:") + id);
        show("access");
        tap("back");
        show("home");
        wait(app_.exhibit().timings.idle + 0.3);
        show("idle");
        tap("stay");

        tap("explore");
        show_pages("explore");
        tap("language");
        show_pages("language");
        tap("back");
        tap("rules");
        show_pages("rules");
        tap("back");
        if (!app_.exhibit().cards.empty())
            tap("card:" + app_.exhibit().cards.front().id);
        for (const Card& card : app_.exhibit().cards) {
            show("card:" + card.id);
            tap("next");
        }
        tap("home");
    }

    void lessons() {
        tap("learn");
        show("lesson");
        tap("throw");
        show("lesson:thrown");
        for (int step = 0; step < 20 && !app_.screen().lesson().value_or(LessonStatus{.done = true}).done;
             ++step)
            tap("hint");
        show("lesson:done");
        tap("lessons");
        show_pages("lessons");
        for (const Lesson& lesson : app_.exhibit().lessons) {
            const std::vector<LessonStep> steps = steps_under(lesson, app_.exhibit().rules);
            const auto figure = std::find_if(steps.begin(), steps.end(), [](const LessonStep& step) {
                return step.figure != LessonStep::Figure::none;
            });
            if ((figure == steps.end() && lesson.id != "water") || !tap("lesson:" + lesson.id))
                continue;
            for (auto step = steps.begin(); figure != steps.end() && step != figure; ++step)
                tap("next");
            show("lesson:" + lesson.id);
            tap("lessons");
        }
        tap("home");
    }

    void matches() {
        tap("play");
        show_pages("setup");
        tap("start");
        show("match");
        play_from("..C...CC../..S..C..../CSSS...... C -", 3);
        tap("square:16");
        show("match:preview");
        play_from("..C......./........SC/CSSS...SC. C -", 4);
        tap("square:21");
        show("match:refusal");
        for (const Square house : listed(marked_squares)) {
            play_from("C.S......./........../.......... C -", 0);
            tap("square:" + std::to_string(house));
            show("house:" + std::to_string(house));
            tap("back");
        }
        tap("home");
        show("leave");
        tap("stay");
        win();
        show("result");

        tap("back");
        for (const char* id : {"format:full", "opponent:pairs", "thrower:die", "real-throws", "start"})
            tap(id);
        show("match:real-throws");
        tap("home");
        tap("leave");
        for (const char* id : {"play", "opponent:friend", "real-throws", "start"})
            tap(id);
        play_from("........../........../..C.S..... S -", 2);
        show("match:friend");
        win();
        show("result:friend");
    }

    void staff() {
        const Exhibit& exhibit = app_.exhibit();
        StaffReport& report = app_.environment().staff;
        report = {.has_pin = true,
                  .facts = {{"staff.fact.version", "1.0.0"}, {"staff.fact.content.last-good", ""}},
                  .usage = {{"2030-01-31", {{{Measure::sessions, ""}, 120}}}},
                  .import_folders = {"STICK/content"},
                  .export_folders = {"STICK"},
                  .can_go_back = true};
        for (const Format& format : exhibit.formats)
            report.formats.push_back(format.id);
        app_.input(Contact{Contact::Phase::down, 1, 5, 5});
        wait(3.5);
        show("pin");
        app_.admit_staff();
        for (const char* page : {"status", "visitors", "rules", "statistics", "content", "screen"}) {
            tap(std::string("staff:") + page);
            show(std::string("staff:") + page);
        }
        tap("touch-test");
        show("staff:touch-test");
    }

private:
    void show(const std::string& name) { visit_(name, app_.view()); }

    void show_pages(const std::string& name) {
        const auto contents = [this] {
            std::string ids;
            for (const Item& item : app_.view().items)
                ids += item.id;
            return ids;
        };
        const std::string first = contents();
        show(name);
        for (int page = 2; tap("next") && contents() != first; ++page)
            show(name + ":" + std::to_string(page));
    }

    void wait(double seconds) {
        constexpr double stride = 0.1;
        for (int step = 0; step < static_cast<int>(std::ceil(seconds / stride)); ++step) {
            app_.advance(stride);
            for (const Effect& effect : app_.take_effects())
                if (const auto* question = std::get_if<Think>(&effect))
                    app_.hear(think(advisor_, *question));
        }
    }

    /// Returns whether the item was there. A curator's content decides what is.
    bool tap(const std::string& id) {
        const View view = app_.view();
        const Item* item = view.find(id);
        if (item == nullptr)
            return false;
        for (const Input& input : tap_on(view, *item))
            app_.input(input);
        do
            wait(0.1);
        while (app_.busy());
        return true;
    }

    /// `value` is thrown, unless it is 0.
    void play_from(std::string_view position, Throw value) {
        app_.restart_match(parse_position(position));
        if (value == 0)
            return;
        app_.environment().ordered_throws = {value};
        tap("throw");
    }

    void win() {
        play_from("........../........../.C.SS..... C -", 4);
        tap("square:22");
        app_.environment().ordered_throws = {1};
        tap("throw");
        tap("off");
    }

    App app_;
    ai::Advisor advisor_;
    const SceneVisitor& visit_;
};

} // namespace

void visit_first_scenes(std::shared_ptr<const Exhibit> exhibit, PixelSize size, const SceneVisitor& visit) {
    Walk(std::move(exhibit), size, visit).first_scenes();
}

void visit_scenes(const Exhibit& exhibit, const Viewing& viewing, const SceneVisitor& visit) {
    // The walk must not be cut short by a curator's short idle time.
    Exhibit patient = exhibit;
    patient.default_language = viewing.language;
    patient.timings = {.visit_minutes = patient.timings.visit_minutes,
                       .limit_warning_minutes = patient.timings.limit_warning_minutes};
    Walk walk(std::make_shared<const Exhibit>(std::move(patient)), viewing.size, visit);
    // The attract loop and the staff screen follow no visitor's choices.
    const bool usual = !viewing.aids.high_contrast && !viewing.aids.large_text;
    if (usual)
        walk.attract();
    walk.menus(viewing.aids);
    walk.lessons();
    walk.matches();
    if (usual)
        walk.staff();
}

} // namespace senet
