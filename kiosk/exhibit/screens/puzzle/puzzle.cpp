// One position to solve: a puzzle of the content's, or a choice from the game just played.
#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"
#include "kiosk/exhibit/screens/puzzle/puzzle_themes.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <utility>

namespace senet {
namespace {

LessonStep step_of(const Puzzle& puzzle, const RuleSet& rules, bool challenge) {
    return {.position = puzzle.position,
            .throws = {puzzle.value},
            .thrown = true,
            .thrower = rules.thrower,
            .goal = {.kind = Goal::Kind::move, .from = only(puzzle.answer)},
            .challenge = challenge};
}

/// What both kinds share: the board, the explanations and the way on.
class Solving : public Screen {
public:
    Solving(Puzzle solved, const RuleSet& rules, bool challenge)
        : puzzle(std::move(solved)), rules_(rules),
          exercise_(step_of(puzzle, rules, challenge), rules,
                    [this](const Move& move) { return fault_of(move); }) {}

    ScreenId id() const override { return ScreenId::puzzle; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }
    const Match* match() const override { return &exercise_.match(); }
    bool busy() const override { return exercise_.busy(); }

    void advance(double seconds, bool covered, const Context& context) override {
        if (!covered)
            exercise_.advance(seconds, context);
        carry_on(context);
    }

    bool skip_animation(const Action* action, const Context& context) override {
        return exercise_.skip(is_on_sticks(action), context) || busy();
    }

    void act(const Action& action, const Context& context) override {
        exercise_.act(action, context);
        handle<action::InPuzzle>(
            action, [&](action::ShowAnswer) { exercise_.show(); },
            [&](action::LeavePuzzle) { go_on(context); },
            [&](action::DescribePuzzle) { context.say(describe_board(context.words(), exercise_.match())); });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const bool solved = exercise_.solved();
        const Phrase remark = exercise_.remark().in(words);
        const Phrase shown = solved                 ? answer_line().in(words)
                             : remark.shown.empty() ? task().in(words)
                                                    : remark;
        const LiveBoard& board = exercise_.board();
        const Box resting = resting_tray(canvas, board, "throw");
        const Box next = pointed_button(canvas, board,
                                        {"continue", words("bar.next"), "icons/next", action::LeavePuzzle{}});

        Bar bar = usual_bar(
            words, {{"hint", words("bar.show"), "icons/show", action::ShowAnswer{}}, back_button(words)},
            {rules_button(words)});
        if (canvas.aids.speech)
            bar.trailing.push_back(describe_button(words, action::DescribePuzzle{}));
        const BoardOptions options{.choosing = exercise_.awaits_move(), .pointed = exercise_.pointed()};
        draw_board_page(
            canvas, {.header = stack({header(canvas, solved), position_for_speech(canvas, puzzle.position)}),
                     .draw_board =
                         [&](Canvas& on, const BoardRoom& room) {
                             draw_board(on, room, board, exercise_.match(), options);
                         },
                     .near = {.sentence = sentence(canvas, shown, puzzle_sentence_families())
                                              .known_as({.id = "narration", .announced = shown != remark}),
                              .speaker = speaker_button(canvas, {shown}),
                              .action = stack({resting.hidden(), next.hidden(), solved ? next : resting}),
                              .bar = std::move(bar)}});
        if (const Square start = exercise_.start_for_keys(); start != 0)
            canvas.set_first_choice(id_of(start));
    }

protected:
    virtual Box header(const Canvas& canvas, bool solved) const = 0;
    virtual Line task() const = 0;
    virtual Line tip() const = 0;
    virtual void go_on(const Context& context) = 0;
    virtual void note_solved(bool /*unaided*/, const Context&) {}
    bool is_solved() const { return exercise_.solved(); }
    Line cue() const { return is_solved() ? Line{"cue.next"} : exercise_.cue(); }

    const Puzzle puzzle;

private:
    Line answer_line() const {
        return hint_line(
            {puzzle.answer, reason_for_answer(puzzle.position, puzzle.value, puzzle.answer, rules_)});
    }

    Line fault_of(const Move& move) const {
        if (move.has(Event::Kind::sank))
            return {"puzzle.wrong.water", 0, move.from, move.rest};
        const Square exposed = exposed_by(move, puzzle.answer, rules_);
        return exposed != 0 ? Line{"puzzle.wrong.exposed", 0, move.from, exposed} : tip();
    }

    void carry_on(const Context& context) {
        if (!exercise_.solved() || std::exchange(cheered_, true))
            return;
        context.sound(Sound::success);
        note_solved(exercise_.unaided(), context);
    }

    RuleSet rules_;
    Exercise exercise_;
    bool cheered_ = false;
};

class PuzzleScreen : public Solving {
public:
    PuzzleScreen(const Puzzle& shown, int number) : Solving(shown, puzzle_rules, true), number_(number) {}

    void enter(const Context& context) override { context.count(Measure::puzzle_started, puzzle.id); }
    void back(const Context& context) override { context.go(puzzles_screen()); }
    std::optional<PuzzleStatus> puzzle_status() const override {
        return PuzzleStatus{puzzle.id, puzzle_theme_names[puzzle.theme], is_solved()};
    }

    void reload(const Context& context) override {
        const std::vector<Puzzle>& puzzles = context.exhibit.puzzles;
        const Puzzle* now = with_id(puzzles, puzzle.id);
        if (now == nullptr)
            context.go(puzzles.empty() ? lessons_screen() : puzzles_screen());
        else if (now->position != puzzle.position || now->value != puzzle.value ||
                 now->answer != puzzle.answer || now->theme != puzzle.theme)
            context.go(puzzle_screen(*now, context.exhibit));
        else
            number_ = static_cast<int>(now - puzzles.data()) + 1;
    }

private:
    Line task() const override { return {"puzzle.task", puzzle.value}; }
    Line tip() const override { return {texts_of(puzzle.theme).tip}; }

    Box header(const Canvas& canvas, bool solved) const override {
        const ThemeTexts& theme = texts_of(puzzle.theme);
        const bool other_rules = !canvas.exhibit.rules.plays_like(puzzle_rules);
        return exercise_header(
            solved ? "states/well-done" : theme.art,
            canvas.words("puzzle.title", {{"number", number_}, {"theme", canvas.words(theme.name).shown}}),
            {},
            other_rules ? header_line(canvas.words("puzzle.own-rules"), "rules-note", true)
                        : header_line(cue().in(canvas.words), "cue", false));
    }

    void note_solved(bool unaided, const Context& context) override {
        if (unaided && context.visit.puzzles_solved.insert(puzzle.id).second)
            context.count(Measure::puzzle_solved, puzzle.id);
    }

    void go_on(const Context& context) override {
        const Puzzle* next = next_puzzle(context.exhibit, context.visit, puzzle.id);
        context.go(next != nullptr && next->id != puzzle.id ? puzzle_screen(*next, context.exhibit)
                                                            : puzzles_screen());
    }

    int number_;
};

class RetryScreen : public Solving {
public:
    RetryScreen(const Move& played, Square better, const RuleSet& rules, std::function<ScreenPtr()> after)
        : Solving({.position = played.before, .value = played.value, .answer = better}, rules, false),
          played_(played.from), after_(std::move(after)) {}

    void back(const Context& context) override { context.go(after_()); }

private:
    Line task() const override { return {"puzzle.retry.task", puzzle.value, played_, puzzle.answer}; }
    Line tip() const override { return task(); }
    void go_on(const Context& context) override { back(context); }

    Box header(const Canvas& canvas, bool solved) const override {
        return exercise_header(solved ? "states/well-done" : "lessons/again",
                               canvas.words("puzzle.retry.title"), {},
                               header_line(cue().in(canvas.words), "cue", false));
    }

    Square played_;
    std::function<ScreenPtr()> after_;
};

} // namespace

const std::vector<std::string_view>& puzzle_sentence_families() {
    static const std::vector<std::string_view> families{"refuse.",     "hint.",         "puzzle.task",
                                                        "puzzle.tip.", "puzzle.wrong.", "puzzle.retry.task"};
    return families;
}

ScreenPtr puzzle_screen(const Puzzle& puzzle, const Exhibit& exhibit) {
    return std::make_unique<PuzzleScreen>(puzzle, static_cast<int>(&puzzle - exhibit.puzzles.data()) + 1);
}

ScreenPtr retry_screen(const Move& played, Square better, const RuleSet& rules,
                       std::function<ScreenPtr()> after) {
    return std::make_unique<RetryScreen>(played, better, rules, std::move(after));
}

} // namespace senet
