// One position to solve: a puzzle of the content's, or a choice from the game just played.
#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/large_throw.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/exhibit/screens/puzzle/puzzle_themes.hpp"
#include "kiosk/exhibit/screens/puzzle/question.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <utility>

namespace senet {
namespace {

/// A picture and a title, with a `note` under it if there is one.
Box puzzle_header(const char* art, const Phrase& title, const Phrase& note) {
    const Box emblem = picture(art, {extent::thumbnail, extent::thumbnail})
                           .padded(space::gap, space::gap)
                           .on(Shape::disc, Ink::ivory)
                           .shrunk();
    const Box words =
        column({text(title, {.size = TypeSize::title, .bold = true}).announced("title"),
                text(note, {.size = TypeSize::small, .ink = Ink::label}).announced("rules-note")},
               0);
    return first_that_fits({between_lotuses(row({emblem, words.unwrapped()}, space::wide)), words});
}

/// What both kinds share: the board, the explanations and the way on.
class Solving : public Screen {
public:
    explicit Solving(PuzzleQuestion question) : question_(std::move(question)) {}

    ScreenId id() const override { return ScreenId::puzzle; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }
    const Match* match() const override { return &question_.match(); }
    bool busy() const override { return question_.busy(); }

    void advance(double seconds, bool covered, const Context& context) override {
        if (!covered)
            question_.advance(seconds, context);
        if (!question_.solved() || std::exchange(cheered_, true))
            return;
        context.sound(Sound::success);
        if (question_.unaided())
            note_solved(context);
    }

    bool skip_animation(const Action* action, const Context& context) override {
        return question_.skip(is_on_sticks(action), context) || busy();
    }

    void act(const Action& action, const Context& context) override {
        question_.act(action, context);
        handle<action::InPuzzle>(
            action, [&](action::ShowAnswer) { question_.show(context); },
            [&](action::LeavePuzzle) { go_on(context); },
            [&](action::DescribePuzzle) {
                context.say(describe_board(context.words(), question_.match(), cones()));
            });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const bool solved = question_.solved();
        const Line remark = question_.remark();
        const Phrase shown = (remark.empty() ? prompt() : remark).in(words);
        const LiveBoard& board = question_.board();
        const Box resting = resting_tray(canvas, board, "throw");
        const Box next = pointed_button(canvas, board,
                                        {"continue", words("bar.next"), "icons/next", action::LeavePuzzle{}});

        Bar bar = usual_bar(
            words, {{"hint", words("bar.show"), "icons/show", action::ShowAnswer{}}, back_button(words)},
            {rules_button(words)});
        if (canvas.aids.speech)
            bar.trailing.push_back(describe_button(words, action::DescribePuzzle{}));
        const BoardOptions options{.choosing = question_.awaits_move(),
                                   .ticked = solved ? ticked_square() : 0,
                                   .pointed = question_.pointed(),
                                   .foretelling = false};
        const Box position = position_for_speech(words, question_.match().start(), cones());
        const Box header = puzzle_header(solved ? "states/well-done" : art(), title(words), note(canvas));
        // Faults and refusals are spoken as they happen.
        const bool announced = solved || (remark.empty() && question_.awaits_move());
        draw_board_page(canvas,
                        {.header = stack({with_large_throw(canvas, board, header), position}),
                         .draw_board =
                             [&](Canvas& on, const BoardRoom& room) {
                                 draw_board(on, room, board, question_.match(), options);
                             },
                         .near = {.sentence = sentence(canvas, shown, puzzle_sentence_families())
                                                  .known_as({.id = "narration", .announced = announced}),
                                  .speaker = speaker_button(canvas, {shown}),
                                  .action = stack({resting.hidden(), next.hidden(), solved ? next : resting}),
                                  .bar = std::move(bar)},
                         .brief = text(title(words), {.size = TypeSize::small, .bold = true})});
        if (const Square start = question_.start_for_keys(); start != 0)
            canvas.set_first_choice(id_of(start));
    }

protected:
    virtual Phrase title(const Words& words) const = 0;
    virtual Phrase note(const Canvas&) const { return {}; }
    virtual const char* art() const = 0;
    virtual Line task() const = 0;
    virtual void go_on(const Context& context) = 0;
    /// It has been solved without Show me.
    virtual void note_solved(const Context&) {}
    const PuzzleQuestion& question() const { return question_; }

private:
    Player cones() const {
        return question_.match().start().turn == Side::cones ? Player::you : Player::cones;
    }

    /// The question or, once a piece is chosen, how to move it. It never says what will come of that.
    Line prompt() const {
        if (!question_.awaits_move())
            return {"cue.watch"};
        const auto chosen = question_.match().move_from(question_.board().selection().chosen());
        return chosen ? preview_line(steps_of(*chosen)) : task();
    }

    Squares ticked_square() const { return only(question_.match().record().front().rest) & whole_board; }

    PuzzleQuestion question_;
    bool cheered_ = false;
};

class PuzzleScreen : public Solving {
public:
    PuzzleScreen(const Puzzle& shown, int number)
        : Solving({shown.position, shown.value, {shown.answer}, puzzle_rules}), puzzle_(shown),
          number_(number) {}

    void enter(const Context& context) override { context.count(Measure::puzzle_started, puzzle_.id); }
    void back(const Context& context) override { context.go(puzzles_screen()); }
    std::optional<PuzzleStatus> puzzle_status() const override {
        return PuzzleStatus{puzzle_.id, puzzle_theme_names[puzzle_.theme], question().solved()};
    }

    void reload(const Context& context) override {
        const std::vector<Puzzle>& puzzles = context.exhibit.puzzles;
        const Puzzle* now = with_id(puzzles, puzzle_.id);
        if (now == nullptr)
            context.go(puzzles.empty() ? home_screen() : puzzles_screen());
        else if (now->position != puzzle_.position || now->value != puzzle_.value ||
                 now->answer != puzzle_.answer || now->theme != puzzle_.theme)
            context.go(puzzle_screen(*now, context.exhibit));
        else
            number_ = static_cast<int>(now - puzzles.data()) + 1;
    }

private:
    Line task() const override { return {"puzzle.task", puzzle_.value}; }

    const char* art() const override { return unsolved_art; }

    Phrase title(const Words& words) const override {
        // The theme tells the answer, and a museum's puzzle may have one that is not its reason.
        if (!question().solved() || unexplained_move(puzzle_, puzzle_rules) != no_move)
            return words("puzzle.number", {{"number", number_}});
        return words("puzzle.title",
                     {{"number", number_}, {"theme", words(texts_of(puzzle_.theme).name).shown}});
    }

    Phrase note(const Canvas& canvas) const override {
        return canvas.exhibit.rules.plays_like(puzzle_rules) ? Phrase{} : canvas.words("puzzle.own-rules");
    }

    void note_solved(const Context& context) override {
        if (context.visit.puzzles_solved.insert(puzzle_.id).second)
            context.count(Measure::puzzle_solved, puzzle_.id);
    }

    void go_on(const Context& context) override {
        const Puzzle* next = next_puzzle(context.exhibit, context.visit, puzzle_.id);
        context.go(next != nullptr && next->id != puzzle_.id ? puzzle_screen(*next, context.exhibit)
                                                             : puzzles_screen());
    }

    Puzzle puzzle_;
    int number_;
};

class RetryScreen : public Solving {
public:
    RetryScreen(const Move& played, std::vector<Square> better, const RuleSet& rules, bool far_side,
                std::function<ScreenPtr()> after)
        : Solving({played.before, played.value, std::move(better), rules}),
          task_{"puzzle.retry.question", played.value, played.from}, far_side_(far_side),
          after_(std::move(after)) {}

    void back(const Context& context) override { context.go(after_()); }
    bool faces_far_side() const override { return far_side_; }

private:
    Line task() const override { return task_; }
    void go_on(const Context& context) override { back(context); }
    const char* art() const override { return "lessons/again"; }
    Phrase title(const Words& words) const override { return words("puzzle.retry.title"); }

    Phrase note(const Canvas& canvas) const override {
        return other_rules_name(canvas.words, question().match().rules());
    }

    Line task_;
    bool far_side_;
    std::function<ScreenPtr()> after_;
};

} // namespace

const std::vector<std::string_view>& puzzle_sentence_families() {
    static const std::vector<std::string_view> families{
        "refuse.",        "puzzle.task",    "puzzle.solved.",       "puzzle.shown.",
        "puzzle.missed.", "puzzle.threat.", "puzzle.retry.question"};
    return families;
}

ScreenPtr puzzle_screen(const Puzzle& puzzle, const Exhibit& exhibit) {
    return std::make_unique<PuzzleScreen>(puzzle, static_cast<int>(&puzzle - exhibit.puzzles.data()) + 1);
}

ScreenPtr retry_screen(const Move& played, std::vector<Square> better, const RuleSet& rules, bool far_side,
                       std::function<ScreenPtr()> after) {
    return std::make_unique<RetryScreen>(played, std::move(better), rules, far_side, std::move(after));
}

} // namespace senet
