#include "kiosk/exhibit/app/app.hpp"

#include "kiosk/exhibit/screens/screens.hpp"

namespace senet {

App::App(std::shared_ptr<const Exhibit> exhibit, const Viewport& viewport, std::uint64_t seed,
         const TextMeasurer& measurer)
    : exhibit_(std::move(exhibit)), measurer_(&measurer), viewport_(viewport),
      environment_{Random(stream_seed(seed, 1)), Random(stream_seed(seed, 2))}, visit_(*exhibit_),
      navigator_(attract_screen()) {
    navigator_.screen().enter(context());
}

Context App::context() {
    kept_.reset();
    return reporting();
}

bool App::is_for_staff() const {
    return place() == ScreenId::pin || screen().id() == ScreenId::staff;
}

bool App::busy() const {
    return !attracting() && (navigator_.arriving() || touches_.flashing() || navigator_.top().busy());
}

std::shared_ptr<const View> App::layout() const {
    if (!kept_)
        kept_ = std::make_shared<const View>(
            navigator_.view({viewport_, *exhibit_, visit_.language, visit_.aids, *measurer_, boxes_},
                            {visit_, environment_, touches_.fingers()}));
    return kept_;
}

View App::view() const {
    View view = *layout();
    touches_.draw(view);
    mark_target(view, focus_.id(), Shape::focus);
    return view;
}

Effects App::take_effects() {
    return std::exchange(effects_, {});
}

void App::advance(double seconds) {
    touches_.advance(seconds);
    if (environment_.has_staff && !is_for_staff() && touches_.take_corner_hold()) {
        // With very short idle times, the visit that the finger started has ended under it.
        if (attracting())
            wake();
        idle_.note_activity(context());
        navigator_.face(false);
        context().open(pin_overlay());
        navigate();
    }
    navigator_.advance(seconds, context());
    navigate();
    if (environment_.shared && !attracting())
        watch_idleness(seconds);
    follow_view();
}

void App::watch_idleness(double seconds) {
    switch (idle_.advance(seconds, navigator_.top().idle_limit(), screen().idle_limit(), context())) {
    case IdleTimer::Verdict::wait:
        return;
    case IdleTimer::Verdict::warn:
        navigator_.interrupt(idle_overlay(idle_.overdue()), context());
        break;
    case IdleTimer::Verdict::close_overlay:
        context().close();
        break;
    case IdleTimer::Verdict::end_visit:
        navigation_.end_visit = true;
        break;
    }
    navigate();
}

void App::hear(const Thought& thought) {
    navigator_.screen().hear(thought, context());
    navigate();
    follow_view();
}

void App::wake() {
    idle_ = {};
    context().go(home_screen());
    navigate();
}

void App::resume(Visit visit, const std::optional<MatchUnderWay>& match) {
    visit_ = std::move(visit);
    context().go(match ? resumed_match_screen(*match, *exhibit_) : home_screen());
    navigate();
}

void App::end_visit() {
    if (attracting())
        return;
    navigator_.show(attract_screen(), context());
    if (idle_.counted())
        context().count(Measure::language, visit_.language);
    effects_.emplace_back(VisitEnded{});
    visit_ = Visit(*exhibit_);
    idle_ = {};
    navigate();
}

void App::admit_staff() {
    if (overlay() != ScreenId::pin)
        return;
    // Whatever the last visitor left is ended, and the staff's own time counts as no session.
    const bool using_keys = visit_.using_keys;
    end_visit();
    visit_.using_keys = using_keys;
    context().go(staff_screen());
    navigate();
    follow_view();
}

void App::perform(const Action& action) {
    idle_.note_activity(context());
    if (const auto* anywhere = std::get_if<action::Anywhere>(&action))
        perform_anywhere(*anywhere);
    else
        navigator_.top().act(action, context());
    navigate();
}

void App::perform_anywhere(const action::Anywhere& action) {
    using namespace action;
    const Context now = context();
    const auto open_once = [&](ScreenId id, ScreenPtr (*make)()) {
        if (overlay() != id)
            now.open(make());
    };
    std::visit(
        Overloaded{[](Stay) {},
                   [&](GoHome) {
                       if (screen().asks_before_leaving())
                           now.open(leave_overlay());
                       else if (screen().id() == ScreenId::home)
                           now.close();
                       else
                           now.go(home_screen());
                   },
                   [&](GoBack) { navigator_.top().back(now); },
                   [&](TurnToPage turn) {
                       navigator_.top().turn_to_page(turn.page, now);
                       // The comparison's pages repeat each other's words, and make no sense without them.
                       if (place() == ScreenId::ways)
                           announcer_.forget();
                   },
                   [&](const OpenMenu& open) { navigator_.interrupt(menu_overlay(open.rest), now); },
                   [&](OpenAccess) { open_once(ScreenId::access, access_overlay); },
                   [&](OpenLanguages) { open_once(ScreenId::language, languages_overlay); },
                   [&](OpenRules) {
                       const Match* match = screen().match();
                       if (overlay() != ScreenId::rules)
                           now.open(rules_overlay(match != nullptr ? match->rules() : exhibit_->rules));
                   },
                   [&](OpenSetup) { now.go(setup_screen()); }, [&](OpenLessons) { now.go(lessons_screen()); },
                   [&](OpenExplore) { now.go(explore_screen()); },
                   [&](const OpenLesson& open) {
                       if (const Lesson* lesson = exhibit_->lesson(open.id))
                           now.go(lesson_screen(*lesson, *exhibit_));
                   },
                   [&](OpenWays) { now.go(ways_screen()); },
                   [&](const PlayWay& way) {
                       MatchPlan plan = visit_.plan;
                       plan.rule_set = way.rule_set;
                       plan.format.clear();
                       now.go(match_screen(plan, *exhibit_));
                   },
                   [&](OpenPuzzles) { now.go(puzzles_screen()); },
                   [&](const OpenPuzzle& open) {
                       for (const Puzzle& puzzle : exhibit_->puzzles)
                           if (puzzle.id == open.id)
                               now.go(puzzle_screen(puzzle, *exhibit_));
                   },
                   [&](const OpenCards& open) { now.open(cards_overlay(open.ids)); },
                   [&](const SetLanguage& set) {
                       visit_.language = set.tag;
                       if (overlay() == ScreenId::language)
                           now.close();
                       // Someone who has chosen a language by ear is ready for the thing to do.
                       focus_.forget_suggestion();
                       announcer_.forget();
                   },
                   [&](const ReadAloud& read) {
                       effects_.emplace_back(Hush{});
                       for (const Phrase& phrase : read.phrases)
                           now.read_aloud(phrase);
                   }},
        action);
}

void App::navigate() {
    Navigation wanted = std::exchange(navigation_, {});
    if (wanted.close_overlay || wanted.sweep)
        kept_.reset();
    if (wanted.end_visit)
        end_visit();
    else if (wanted.screen)
        navigator_.show(std::move(wanted.screen), context());
    else if (wanted.overlay)
        navigator_.open(std::move(wanted.overlay), context());
    else if (wanted.close_overlay)
        navigator_.close();
    else if (wanted.sweep)
        navigator_.sweep();

    if (std::exchange(changes_seen_, navigator_.changes()) != navigator_.changes()) {
        touches_.forget_targets();
        focus_ = {};
        announcer_.forget();
    }
}

void App::resize(const Viewport& viewport) {
    viewport_ = viewport;
    kept_.reset();
    boxes_.clear();
    touches_.forget_targets();
}

void App::measure_again() {
    kept_.reset();
    boxes_.clear();
}

void App::set_exhibit(std::shared_ptr<const Exhibit> exhibit) {
    const bool followed_default = visit_.language == exhibit_->default_language;
    exhibit_ = std::move(exhibit);
    boxes_.clear();
    const Language* language = exhibit_->language(visit_.language);
    visit_.language = followed_default || language == nullptr ? exhibit_->default_language : language->tag;
    visit_.plan = as_offered(visit_.plan, *exhibit_);
    if (attracting())
        visit_ = Visit(*exhibit_);
    navigator_.reload(context());
    navigate();
}

void App::show_problems(std::vector<StaffLine> problems) {
    if (!problems.empty()) {
        if (attracting())
            wake();
        context().open(problems_overlay(std::move(problems)));
    } else if (overlay() == ScreenId::problems) {
        context().close();
    }
    idle_.note_activity(context());
    navigate();
}

bool App::restart_match(const Position& position) {
    const bool restarted = navigator_.screen().restart(position, context());
    navigate();
    follow_view();
    return restarted;
}

} // namespace senet
