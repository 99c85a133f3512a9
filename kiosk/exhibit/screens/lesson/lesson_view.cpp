#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"

#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/screens/card/card_link.hpp"
#include "kiosk/exhibit/screens/match/match_header.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

/// A bead for each step.
Box progress(int current, int steps) {
    const float pitch = std::min(40.F, 320.F / steps);
    return drawing({pitch * steps, 32}, [=](Canvas& canvas, Rect rect) {
        for (int step = 0; step < steps; ++step) {
            const float side = step == current ? 32 : 20;
            canvas.add(around(canvas.along(rect, pitch * (step + 0.5F)), side, side))
                .shaped(Shape::disc, step <= current ? Ink::text : Ink::night);
        }
    });
}

Line cue_of(const LessonScene& scene) {
    const LiveBoard& board = scene.exercise.board();
    if (scene.over)
        return {scene.offers_match                          ? "cue.try-a-match"
                : scene.step + 1 == std::ssize(scene.steps) ? "cue.next-lesson"
                                                            : "cue.next"};
    return board.playing() && !board.narrator().news().empty() ? board.narrator().news()
                                                               : scene.exercise.cue();
}

/// Under the title stands what to do now or, while the sentence answers a wrong try, the task.
Box header(const Canvas& canvas, const LessonScene& scene, const Phrase& task, bool remarking) {
    const Words& words = canvas.words;
    const bool praised = scene.over && scene.steps[scene.step].goal.kind != Goal::Kind::read;
    const LessonStep& step = scene.steps[scene.step];
    const Box line = remarking ? text(task, {.align = Align::start}).announced("task")
                               : header_line(cue_of(scene).in(words), "cue",
                                             !scene.exercise.busy() && !scene.using_keys &&
                                                 !canvas.aids.brief && !scene.over);
    const Box shown =
        exercise_header(praised ? "states/well-done" : scene.lesson.picture, words(scene.lesson.title),
                        progress(scene.step, static_cast<int>(scene.steps.size())), line);
    // Steps that are only true with a time limit are about it: first a clock that runs out, then one that
    // has.
    const Box clock =
        step.when == Condition::time_limit ? clock_box(canvas, scene.step == 0 ? 60 : 0).shrunk() : Box();
    const bool asks = step.challenge || scene.exercise.is_quiz();
    // The first lesson may be the first that a visitor hears of the board.
    const bool is_first = scene.step == 0 && scene.lesson.id == canvas.exhibit.lessons.front().id;
    return stack({row({shown.growing(), clock}),
                  is_first
                      ? blank().known_as(
                            {.id = "board-shape", .label = {words("say.opening.board")}, .announced = true})
                      : Box(),
                  asks ? position_for_speech(canvas, step.position) : Box()});
}

Box action_of(const Canvas& canvas, const LessonScene& scene) {
    const Words& words = canvas.words;
    const Exercise& exercise = scene.exercise;
    const LiveBoard& board = exercise.board();
    const Box gold = throw_button(canvas, board, "throw");
    const Box resting = resting_tray(canvas, board, "throw");
    const Box next =
        pointed_button(canvas, board, {"continue", words("bar.next"), "icons/next", action::NextStep{}});
    // What a step says about a throw is no use once the sticks have gone.
    if (scene.over && scene.steps[scene.step].goal.kind == Goal::Kind::throw_all)
        return wide_or_narrow(first_that_fits({row({resting, next}), column({resting, next}), next}),
                              column({resting, next}));
    const Box shown =
        scene.offers_match
            ? pointed_button(canvas, board,
                             {"start", words("lessons.play-now"), "icons/play", action::StartSprint{}})
        : scene.over                              ? next
        : exercise.awaits_throw()                 ? gold
        : !scene.steps[scene.step].throws.empty() ? resting
                                                  : Box();
    return stack({gold.hidden(), resting.hidden(), next.hidden(), shown});
}

} // namespace

Box header_line(const Phrase& phrase, const char* id, bool announced) {
    return text(phrase, {.size = TypeSize::instruction, .align = Align::start})
        .known_as({.id = id, .announced = announced});
}

Box exercise_header(const std::string& art, const Phrase& title, const Box& progress, const Box& line) {
    const Box emblem = picture(art, {130, 130}).padded(24, 24).on(Shape::disc, Ink::ivory).shrunk();
    const Box name =
        row({text(title, {.size = TypeSize::label, .ink = Ink::label, .bold = true, .align = Align::start})
                 .announced("title")
                 .growing(),
             progress.optional()},
            space::wide);
    const Box bubble = column({name, line}, 4)
                           .padded(space::wide, space::gap)
                           .on(Shape::bubble)
                           .shrunk(Align::start, Align::centre, {extent::paragraph, 0});
    return first_that_fits({row({emblem, bubble.growing()}), bubble, column({name, line}, 0), name});
}

Box position_for_speech(const Canvas& canvas, const Position& position) {
    return blank().known_as(
        {.id = "position", .label = describe_pieces(canvas.words, position), .announced = true});
}

const std::vector<std::string_view>& lesson_sentence_families() {
    static const std::vector<std::string_view> families{"refuse.", "lost.", "lessons.retry"};
    return families;
}

void draw_lesson(Canvas& canvas, const LessonScene& scene) {
    const Words& words = canvas.words;
    const Exercise& exercise = scene.exercise;
    const LessonStep& step = scene.steps[scene.step];
    const Phrase task = words(scene.over && !step.success.empty() ? step.success : step.text);
    const Phrase remark = exercise.remark().in(words);
    const bool remarking = !remark.shown.empty();

    std::vector<Phrase> others;
    for (const LessonStep& each : scene.steps)
        for (const std::string* key : {&each.text, &each.success, &each.retry})
            if (!key->empty())
                others.push_back(words(*key));

    const bool quiz = exercise.is_quiz() && !exercise.solved();
    const BoardOptions options{.targets =
                                   quiz ? BoardOptions::Targets::every_square : BoardOptions::Targets::pieces,
                               .choosing = exercise.awaits_move(),
                               .shining = step.goal.kind != Goal::Kind::refused,
                               .lit = step.lit,
                               .ticked = exercise.ticked(),
                               .pointed = exercise.pointed()};
    const bool figure = step.figure == LessonStep::Figure::odds;
    Bar bar = usual_bar(
        words,
        {{"hint", words("bar.show"), "icons/show", action::ShowStep{}},
         back_button(words),
         {"next", words(exercise.solved() ? "bar.next" : "bar.skip"), "icons/next", action::NextStep{}}},
        {{"lessons", words("bar.lessons"), "icons/map", action::OpenLessons{}}});
    const auto is_tied = [&](const Card& card) {
        return std::ranges::count(card.lessons, scene.lesson.id) > 0;
    };
    if (const std::vector<std::string> tied = cards_where(canvas.exhibit, is_tied); !tied.empty())
        bar.leading.push_back(
            {"card:" + tied[0], words("bar.card"), "icons/object", action::OpenCards{tied}});
    if (canvas.aids.speech)
        bar.trailing.push_back(describe_button(words, action::DescribeStep{}));
    bar.note = words("title.note");

    draw_board_page(
        canvas,
        {.header = header(canvas, scene, task, remarking),
         .draw_board =
             [&](Canvas& on, const BoardRoom& room) {
                 draw_board(on, room, exercise.board(), exercise.match(), options);
             },
         .figure = figure ? odds_figure(canvas, exercise.board().throws()) : Box(),
         .near = {.sentence = sentence(canvas, remarking ? remark : task, lesson_sentence_families(), others)
                                  .known_as({.id = "narration", .announced = !remarking}),
                  .speaker =
                      speaker_button(canvas, {remark, task, remarking ? Phrase{} : cue_of(scene).in(words)}),
                  .action = action_of(canvas, scene),
                  .bar = std::move(bar)}});
    if (const Square start = exercise.start_for_keys(); start != 0)
        canvas.set_first_choice(id_of(start));
}

} // namespace senet
