// A lesson: its steps in order, each an Exercise on the board.
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"

namespace senet {
namespace {

/// The least time that a solved step's board stays still, when the next follows by itself.
constexpr double lingering = 0.6;
/// The answer to a wrong try gives way to the task again after this many readings of it.
constexpr double readings_of_a_remark = 2;

class LessonScreen : public Screen {
public:
    LessonScreen(const Lesson& lesson, const Exhibit& exhibit) { load(lesson, exhibit); }

    ScreenId id() const override { return ScreenId::lesson; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }
    const Match* match() const override { return &exercise_->match(); }
    bool busy() const override { return exercise_->busy() || follows_by_itself(); }

    std::optional<LessonStatus> lesson() const override {
        return LessonStatus{lesson_.id, index_ + 1, static_cast<int>(steps_.size()), lesson_.rules, done_};
    }

    void enter(const Context& context) override {
        context.count(Measure::lesson_started, lesson_.id);
        carry_on(context);
    }

    void leave(const Context& context) override {
        if (!done_)
            context.count(Measure::lesson_left, lesson_.id + ":" + std::to_string(index_ + 1));
    }

    void reload(const Context& context) override {
        if (const Lesson* lesson = context.exhibit.lesson(lesson_.id))
            load(*lesson, context.exhibit);
        else
            context.go(way_out(context.exhibit));
    }

    bool skip_animation(const Action* action, const Context& context) override {
        rival_waits_ = rival_waits_ && lesson_.runs_on;
        const bool skipped = exercise_->skip(is_on_sticks(action), context) || busy();
        carry_on(context);
        return skipped;
    }

    void back(const Context& context) override {
        if (index_ == 0)
            return context.go(way_out(context.exhibit));
        open(index_ - 1, context.exhibit);
        carry_on(context);
    }

    void act(const Action& action, const Context& context) override {
        exercise_->act(action, context);
        handle<action::InLesson>(
            action, [&](action::NextStep) { go_on(context); },
            [&](action::ShowStep) {
                if (exercise_->solved() && !is_last())
                    return go_on(context);
                exercise_->show();
                cheered_ = rival_waits_ = false;
            },
            [&](action::DescribeStep) { context.say(describe_board(context.words(), exercise_->match())); },
            [&](action::StartSprint) {
                context.go(match_screen({.thrower = context.exhibit.rules.thrower}, context.exhibit));
            });
        carry_on(context);
    }

    void advance(double seconds, bool covered, const Context& context) override {
        // What was hidden, or is now in another language, must be read afresh.
        read_for_ = covered ? 0 : read_for_ + seconds;
        if (covered)
            return;
        rival_waits_ = rival_waits_ && !has_been_read(context);
        if (!rival_waits_)
            exercise_->advance(seconds, context);
        if (said_.source == Instruction::Source::remark && !busy() &&
            has_been_read(context, readings_of_a_remark))
            exercise_->forget_remark();
        carry_on(context);
        if (follows_by_itself() && (lingered_ += seconds) >= lingering && has_been_read(context)) {
            go_on(context);
            carry_on(context);
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const bool over = exercise_->solved() && !follows_by_itself();
        const bool finished = over && is_last();
        draw_lesson(canvas, {.lesson = lesson_,
                             .steps = steps_,
                             .step = index_,
                             .exercise = *exercise_,
                             .instruction = said_,
                             .over = over,
                             .stars = finished ? std::optional(stars()) : std::nullopt,
                             .offers_match = finished && (tour_ || !lesson_.rule_set.empty()),
                             .using_keys = facts.visit.using_keys});
    }

private:
    void load(const Lesson& lesson, const Exhibit& exhibit) {
        lesson_ = lesson;
        tour_ = &lesson == &exhibit.lessons.front();
        const RuleSet rules = exhibit.rules_of(lesson.rule_set);
        const std::vector<LessonStep> before = std::exchange(steps_, steps_under(lesson, rules));
        // Staff can flip a switch under which a curator's lesson has nothing to show.
        if (steps_.empty())
            steps_.push_back({.text = lesson.title, .position = rules.start});
        std::set<int> earned;
        for (const int index : unaided_)
            if (const std::optional<int> place = place_now(before, index))
                earned.insert(*place);
        unaided_ = std::move(earned);
        open(place_now(before, index_).value_or(std::min(index_, static_cast<int>(steps_.size()) - 1)),
             exhibit);
    }

    /// Where one of the steps from `before` the content changed is now, by the key of its text.
    std::optional<int> place_now(const std::vector<LessonStep>& before, int index) const {
        if (index >= std::ssize(before))
            return std::nullopt;
        const std::string& key = before[index].text;
        if (index < std::ssize(steps_) && steps_[index].text == key)
            return index;
        const auto found = std::ranges::find(steps_, key, &LessonStep::text);
        return found == steps_.end() ? std::nullopt : std::optional(static_cast<int>(found - steps_.begin()));
    }

    void open(int index, const Exhibit& exhibit) {
        index_ = index;
        exercise_ = std::make_unique<Exercise>(steps_.at(index), exhibit.rules_of(lesson_.rule_set));
        cheered_ = exercise_->solved();
        rival_waits_ = exercise_->busy();
        said_ = instruction_for(steps_[index], *exercise_, is_last());
        lingered_ = read_for_ = 0;
    }

    bool is_last() const { return index_ + 1 == static_cast<int>(steps_.size()); }

    static bool is_task(const LessonStep& step) {
        return step.goal.kind != Goal::Kind::read && step.goal.kind != Goal::Kind::watch;
    }

    bool follows_by_itself() const {
        const LessonStep& step = steps_[index_];
        return exercise_->solved() && !is_last() &&
               (lesson_.runs_on || (step.success.empty() && step.goal.kind != Goal::Kind::read));
    }

    bool has_been_read(const Context& context, double readings = 1) const {
        return !context.environment.speaking &&
               read_for_ >= readings * seconds_to_read(said_.line.in(context.words()));
    }

    ScreenPtr way_out(const Exhibit& exhibit) const {
        if (lesson_.rule_set.empty())
            return lessons_screen();
        return exhibit.ways.empty() ? home_screen() : ways_screen();
    }

    void go_on(const Context& context) {
        const Lesson* next = suggested_lesson(context.exhibit, context.visit, lesson_.id);
        if (!is_last())
            open(index_ + 1, context.exhibit);
        else if (done_ && next != nullptr && lesson_.rule_set.empty())
            context.go(lesson_screen(*next, context.exhibit));
        else
            context.go(way_out(context.exhibit));
    }

    void carry_on(const Context& context) {
        if (Instruction now = instruction_for(steps_[index_], *exercise_, is_last()); !now.line.empty()) {
            if (now.line.key != said_.line.key || now.line.from != said_.line.from)
                read_for_ = 0;
            said_ = std::move(now);
        }
        if (!exercise_->solved())
            return;
        if (!std::exchange(cheered_, true) && is_task(steps_[index_])) {
            context.sound(is_last() && steps_[index_].goal.kind == Goal::Kind::win ? Sound::victory
                                                                                   : Sound::success);
            if (exercise_->unaided())
                unaided_.insert(index_);
            award_stars(context.visit);
        }
        if (is_last() && !std::exchange(done_, true)) {
            award_stars(context.visit);
            context.visit.lessons_done.insert(lesson_.id);
            context.count(Measure::lesson_finished, lesson_.id);
        }
    }

    /// One for any step done unaided, two for half of them, and three for all.
    int stars() const {
        const auto tasks = std::ranges::count_if(steps_, is_task);
        const auto own = std::ssize(unaided_);
        return own >= tasks ? most_stars : own == 0 ? 0 : 2 * own >= tasks ? 2 : 1;
    }

    void award_stars(Visit& visit) const {
        int& best = visit.stars[lesson_.id];
        best = std::max(best, stars());
    }

    Lesson lesson_;
    bool tour_ = false;
    std::vector<LessonStep> steps_;
    int index_ = 0;
    std::unique_ptr<Exercise> exercise_;
    /// The indexes of the steps done without Show me.
    std::set<int> unaided_;
    bool cheered_ = false;
    bool done_ = false;
    double lingered_ = 0;
    Instruction said_;
    /// How long that has been in sight.
    double read_for_ = 0;
    /// The step opens with the spools' turn, which is held back while its sentence is read.
    bool rival_waits_ = false;
};

} // namespace

ScreenPtr lesson_screen(const Lesson& lesson, const Exhibit& exhibit) {
    return std::make_unique<LessonScreen>(lesson, exhibit);
}

} // namespace senet
