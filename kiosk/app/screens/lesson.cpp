// A lesson: its steps in order, each an Exercise under a panel of words.
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/exercise.hpp"
#include "kiosk/app/screens/lesson_view.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

/// How long a solved step stays when the next follows by itself.
constexpr double lingering = 0.6;

class LessonScreen : public Screen {
public:
    LessonScreen(const Lesson& lesson, const Exhibit& exhibit) { load(lesson, exhibit); }

    std::string_view name() const override { return "lesson"; }
    Patience patience() const override { return Patience::playing; }
    const Match* match() const override { return &exercise_->attempt.match(); }
    bool busy() const override { return exercise_->busy() || follows_by_itself(); }

    std::optional<LessonStatus> lesson() const override {
        return LessonStatus{lesson_.id, index_ + 1, static_cast<int>(steps_.size()), lesson_.rules, done_};
    }

    void enter(const Context& context) override {
        context.count(Measure::lesson_started, lesson_.id);
        settle(context);
    }

    void leave(const Context& context) override {
        if (!done_)
            context.count(Measure::lesson_left, lesson_.id + ":" + std::to_string(index_ + 1));
    }

    void reload(const Context& context) override {
        for (const Lesson& lesson : context.exhibit.lessons)
            if (lesson.id == lesson_.id)
                return load(lesson, context.exhibit);
        context.go(lessons_screen());
    }

    bool hurry(const Action* action, const Context& context) override {
        const bool hurried = exercise_->table.skip(is_on_sticks(action), context) || busy();
        settle(context);
        return hurried;
    }

    void act(const Action& action, const Context& context) override {
        const bool nothing_to_show = exercise_->solved() && !is_last();
        if (action.verb == Verb::next || (action.verb == Verb::hint && nothing_to_show)) {
            go_on(context);
        } else if (action.verb == Verb::hint) {
            exercise_->show();
            cheered_ = false;
        } else if (action.verb == Verb::back && index_ > 0) {
            open(index_ - 1, context.exhibit);
        } else if (action.verb == Verb::back || action.name == "map") {
            context.go(lessons_screen());
        } else if (action.verb == Verb::start) {
            context.go(match_screen({.thrower = context.exhibit.rules.thrower}, context.exhibit));
        } else if (action.verb == Verb::describe) {
            for (Phrase& phrase : describe_board(context.words(), exercise_->attempt.match()))
                context.say(std::move(phrase));
        } else if (is_play(action.verb)) {
            exercise_->act(action, context);
        }
        settle(context);
    }

    void advance(double seconds, bool covered, const Context& context) override {
        if (covered)
            return;
        exercise_->advance(seconds, context);
        settle(context);
        if (follows_by_itself() && (lingered_ += seconds) >= lingering && !context.environment.speaking)
            go_on(context);
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Exercise& exercise = *exercise_;
        const LessonStep& step = exercise.attempt.step();
        const bool over = exercise.solved() && !follows_by_itself();
        const bool offers_match = over && is_last() && tour_;
        draw_sky(canvas);
        Line cue = exercise.table.playing() && !exercise.table.narrator().news().empty()
                       ? exercise.table.narrator().news()
                       : exercise.cue();
        if (over)
            cue = {offers_match ? "cue.try-a-match" : is_last() ? "cue.next-lesson" : "cue.next"};
        draw_lesson_panel(canvas, {.lesson = lesson_,
                                   .step = index_,
                                   .steps = static_cast<int>(steps_.size()),
                                   .task = over && !step.success.empty() ? step.success : step.text,
                                   .remark = exercise.remark(),
                                   .cue = cue,
                                   .cue_spoken = !exercise.busy() && !facts.visit.using_keys,
                                   .praised = over && step.goal.kind != Goal::Kind::read});

        const bool quiz = exercise.is_quiz() && !exercise.solved();
        const bool figure = step.figure == LessonStep::Figure::odds;
        if (figure) {
            draw_odds(canvas, canvas.pick({98, 334, 1724, 512}, {10, 760, 1060, 510}));
        } else {
            draw_board(canvas, exercise.table, exercise.attempt.match(),
                       {.targets = quiz ? BoardOptions::Targets::every_square : BoardOptions::Targets::pieces,
                        .choosing = exercise.awaits_move(),
                        .shining = step.goal.kind != Goal::Kind::refused,
                        .lit = step.lit,
                        .ticked = exercise.ticked,
                        .pointed = exercise.pointed()});
            draw_describe_button(canvas);
        }
        if (quiz && !exercise.busy())
            canvas.suggest("square:1");
        // The keys start where the hand points, but on the piece rather than its landing.
        if (const Square pointed = exercise.pointed();
            pointed != 0 && exercise.table.selection().chosen() == 0 && !exercise.busy())
            canvas.suggest("square:" + std::to_string(pointed));

        const Words& words = canvas.words;
        // The way on is in the middle, where the sticks have just been, as well as in the bar.
        if (offers_match)
            wide_button(canvas, middle_slot(canvas),
                        {"start", words("lessons.play-now"), "icons/play", {Verb::start}, Tone::gold}, 52);
        else if (!step.throws.empty())
            draw_tray(canvas, exercise.table,
                      over                      ? TrayUse::go_on
                      : exercise.awaits_throw() ? TrayUse::throw_it
                                                : TrayUse::wait);
        else if (over)
            wide_button(canvas, middle_slot(canvas),
                        {"continue", words("bar.next"), "icons/next", {Verb::next}, Tone::gold}, 52);
        bar_button(canvas, trail_slot(canvas, 0), {"hint", words("bar.show"), "icons/show", {Verb::hint}});
        draw_back_button(canvas, trail_slot(canvas, 1));
        bar_button(canvas, trail_slot(canvas, 2), {"next", words("bar.next"), "icons/next", {Verb::next}});
        draw_bar(canvas);
        bar_button(canvas, lead_slot(canvas, 3),
                   {"lessons", words("bar.lessons"), "icons/map", {Verb::choose, 0, "map"}});
    }

private:
    void load(const Lesson& lesson, const Exhibit& exhibit) {
        lesson_ = lesson;
        tour_ = &lesson == &exhibit.lessons.front();
        steps_ = steps_under(lesson, exhibit.rules);
        // Staff can flip a switch under which a curator's lesson has nothing to show.
        if (steps_.empty())
            steps_.push_back({.text = lesson.title, .position = full_start});
        open(std::min(index_, static_cast<int>(steps_.size()) - 1), exhibit);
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

    void settle(const Context& context) {
        if (!exercise_->solved())
            return;
        if (!std::exchange(cheered_, true))
            context.sound(Sound::success);
        if (is_last() && !std::exchange(done_, true)) {
            context.visit.lessons_done.insert(lesson_.id);
            context.count(Measure::lesson_finished, lesson_.id);
        }
    }

    Lesson lesson_;
    bool tour_ = false;
    std::vector<LessonStep> steps_;
    int index_ = 0;
    std::unique_ptr<Exercise> exercise_;
    bool cheered_ = false;
    bool done_ = false;
    double lingered_ = 0;
};

} // namespace

ScreenPtr lesson_screen(const Lesson& lesson, const Exhibit& exhibit) {
    return std::make_unique<LessonScreen>(lesson, exhibit);
}

} // namespace senet
