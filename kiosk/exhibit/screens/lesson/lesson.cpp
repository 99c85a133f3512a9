// A lesson: its steps in order, each an Exercise on the board.
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/screens/lesson/exercise.hpp"
#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"

namespace senet {
namespace {

/// How long a solved step stays when the next follows by itself.
constexpr double lingering = 0.6;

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
        if (const Lesson* lesson = with_id(context.exhibit.lessons, lesson_.id))
            load(*lesson, context.exhibit);
        else
            context.go(lessons_screen());
    }

    bool skip_animation(const Action* action, const Context& context) override {
        const bool skipped = exercise_->skip(is_on_sticks(action), context) || busy();
        carry_on(context);
        return skipped;
    }

    void back(const Context& context) override {
        if (index_ == 0)
            return context.go(lessons_screen());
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
                cheered_ = false;
            },
            [&](action::DescribeStep) { context.say(describe_board(context.words(), exercise_->match())); },
            [&](action::StartSprint) {
                context.go(match_screen({.thrower = context.exhibit.rules.thrower}, context.exhibit));
            });
        carry_on(context);
    }

    void advance(double seconds, bool covered, const Context& context) override {
        if (covered)
            return;
        exercise_->advance(seconds, context);
        carry_on(context);
        if (follows_by_itself() && (lingered_ += seconds) >= lingering && !context.environment.speaking)
            go_on(context);
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const bool over = exercise_->solved() && !follows_by_itself();
        draw_lesson(canvas, {lesson_, steps_, index_, *exercise_, over, over && is_last() && tour_,
                             facts.visit.using_keys});
    }

private:
    void load(const Lesson& lesson, const Exhibit& exhibit) {
        lesson_ = lesson;
        tour_ = &lesson == &exhibit.lessons.front();
        const std::vector<LessonStep> before = std::exchange(steps_, steps_under(lesson, exhibit.rules));
        // Staff can flip a switch under which a curator's lesson has nothing to show.
        if (steps_.empty())
            steps_.push_back({.text = lesson.title, .position = exhibit.rules.start});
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
        exercise_ = std::make_unique<Exercise>(steps_.at(index), exhibit.rules);
        cheered_ = exercise_->solved();
        lingered_ = 0;
    }

    bool is_last() const { return index_ + 1 == static_cast<int>(steps_.size()); }

    bool follows_by_itself() const {
        const LessonStep& step = steps_[index_];
        return exercise_->solved() && step.success.empty() && step.goal.kind != Goal::Kind::read &&
               !is_last();
    }

    void go_on(const Context& context) {
        const Lesson* next = suggested_lesson(context.exhibit, context.visit, lesson_.id);
        if (!is_last())
            open(index_ + 1, context.exhibit);
        else
            context.go(done_ && next != nullptr ? lesson_screen(*next, context.exhibit) : lessons_screen());
    }

    void carry_on(const Context& context) {
        if (!exercise_->solved())
            return;
        if (!std::exchange(cheered_, true)) {
            context.sound(Sound::success);
            if (exercise_->unaided())
                unaided_.insert(index_);
            award_stars(context.visit);
        }
        if (is_last() && !std::exchange(done_, true)) {
            context.visit.lessons_done.insert(lesson_.id);
            context.count(Measure::lesson_finished, lesson_.id);
        }
    }

    /// One for any step done unaided, two for half of them, and three for all.
    void award_stars(Visit& visit) const {
        const auto tasks = std::count_if(steps_.begin(), steps_.end(), [](const LessonStep& step) {
            return step.goal.kind != Goal::Kind::read;
        });
        const auto own = std::ssize(unaided_);
        int& best = visit.stars[lesson_.id];
        best = std::max(best, own == 0 ? 0 : own >= tasks ? most_stars : 2 * own >= tasks ? 2 : 1);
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
};

} // namespace

ScreenPtr lesson_screen(const Lesson& lesson, const Exhibit& exhibit) {
    return std::make_unique<LessonScreen>(lesson, exhibit);
}

} // namespace senet
