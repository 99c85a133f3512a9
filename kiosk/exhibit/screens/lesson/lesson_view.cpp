#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"

#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/large_throw.hpp"
#include "kiosk/exhibit/board/markings.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/screens/card/card_link.hpp"
#include "kiosk/exhibit/screens/lesson/odds_figure.hpp"
#include "kiosk/exhibit/screens/match/match_header.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <algorithm>

namespace senet {
namespace {

/// A bead for each step.
Box progress(int current, int steps) {
    const float pitch = std::min(40.F, 320.F / steps);
    return drawing({pitch * steps, 32}, [=](Canvas& canvas, Rect rect) {
        for (int step = 0; step < steps; ++step) {
            const float side = step == current ? 32 : 22;
            const Point centre = canvas.along(rect, pitch * (step + 0.5F));
            canvas.add(around(centre, side, side))
                .shaped(Shape::disc, step < current    ? Ink::faience
                                     : step == current ? Ink::text
                                                       : Ink::star);
        }
    });
}

/// The lesson's name, with the name of its rules if they are not the museum's.
Box lesson_name(const Canvas& canvas, const Lesson& lesson) {
    Box title = text(canvas.words(lesson.title), {.size = TypeSize::instruction, .align = Align::start})
                    .announced("title");
    if (lesson.rule_set.empty())
        return title;
    const RuleBook& book = canvas.exhibit.rule_book(canvas.exhibit.rules_of(lesson.rule_set));
    const TextStyle style{.size = TypeSize::label, .ink = Ink::label, .bold = true, .align = Align::start};
    return column({title, text(canvas.words(book.name), style).announced("rule-set")}, 0).shrunk();
}

/// Where the visitor has got to: beads, and at the end the stars.
Box standing(const Canvas& canvas, const LessonScene& scene, float star_side) {
    if (!scene.stars)
        return progress(scene.step, static_cast<int>(scene.steps.size())).optional();
    const Phrase count = canvas.words("lessons.stars", {{"done", *scene.stars}, {"total", most_stars}});
    return stack({text(count, {.size = TypeSize::small}).undrawn().announced("stars"),
                  star_row(*scene.stars, star_side, Ink::text).shrunk()});
}

/// Steps that are only true with a time limit are about it: first a clock that runs out, then one that has.
Box lesson_clock(const Canvas& canvas, const LessonScene& scene) {
    return scene.steps[scene.step].when == Condition::time_limit
               ? clock_box(canvas, scene.step == 0 ? 60 : 0).shrunk()
               : Box();
}

/// What a phone keeps of the header.
Box brief_header(const Canvas& canvas, const LessonScene& scene) {
    const RuleBook& book = canvas.exhibit.rule_book(scene.exercise.match().rules());
    const Box name =
        scene.lesson.rule_set.empty()
            ? text(canvas.words(scene.lesson.title), {.size = TypeSize::small, .bold = true})
            : text(canvas.words(book.short_name), {.size = TypeSize::small, .ink = Ink::label, .bold = true});
    const Box emblem =
        picture(scene.lesson.picture, {110, 110}).padded(20, 20).on(Shape::disc, Ink::ivory).shrunk();
    const Box got = scene.stars ? star_row(*scene.stars, extent::icon, Ink::text).shrunk()
                                : progress(scene.step, static_cast<int>(scene.steps.size())).shrunk();
    const Box clock = lesson_clock(canvas, scene);
    return wide_or_narrow(first_that_fits({row({emblem, name, got, clock}, space::wide).shrunk(Align::start),
                                           row({name, clock}), clock}),
                          first_that_fits({column({emblem, name, got, clock}),
                                           column({name, got, clock}, space::tight), column({got, clock})}));
}

/// Tells speech of the throw that a step begins with, for as long as it waits for its move.
Box given_throw(const Canvas& canvas, const Match& match) {
    const std::optional<Throw> value = match.record().empty() ? match.pending() : std::nullopt;
    if (!value)
        return {};
    return blank().known_as({.id = "given-throw",
                             .label = {canvas.words("say.pending", {{"count", *value}})},
                             .announced = true});
}

Box header(const Canvas& canvas, const LessonScene& scene) {
    const LessonStep& step = scene.steps[scene.step];
    const Box emblem =
        picture(scene.lesson.picture, {72, 72}).padded(12, 12).on(Shape::disc, Ink::ivory).shrunk();
    const Box name = lesson_name(canvas, scene.lesson);
    const Box large = standing(canvas, scene, 120);
    const Box small = standing(canvas, scene, 60);
    const Box clock = lesson_clock(canvas, scene);
    const Box shown = first_that_fits(
        {between_lotuses(row({emblem, name.unwrapped(), large, clock}, space::wide)),
         column({row({emblem, name, clock}), large.shrunk()}).shrunk(), row({name, small, clock})});
    // Whoever plays by keys may not see the board at all. Others hear of it when they must work something
    // out.
    const bool tells_position =
        step.challenge || scene.exercise.is_quiz() ||
        (scene.using_keys && !canvas.aids.brief && step.figure != LessonStep::Figure::boat);
    // The first lesson may be the first that a visitor hears of the board.
    const bool is_first = scene.step == 0 && scene.lesson.id == canvas.exhibit.lessons.front().id;
    return stack({with_large_throw(canvas, scene.exercise.board(), shown),
                  is_first ? blank().known_as({.id = "board-shape",
                                               .label = {canvas.words("say.opening.board")},
                                               .announced = true})
                           : Box(),
                  tells_position ? position_for_speech(canvas.words, step.position) : Box(),
                  tells_position && step.thrown ? given_throw(canvas, scene.exercise.match()) : Box()});
}

Box action_of(const Canvas& canvas, const LessonScene& scene) {
    const Words& words = canvas.words;
    const Exercise& exercise = scene.exercise;
    const LiveBoard& board = exercise.board();
    const Box gold = throw_button(canvas, board, "throw");
    const Box resting = resting_tray(canvas, board, "throw");
    const Action sprint = scene.lesson.rule_set.empty() ? Action(action::StartSprint{})
                                                        : Action(action::PlayWay{scene.lesson.rule_set});
    const Button way_on = scene.offers_match
                              ? Button{"start", words("lessons.play-now"), "icons/play", sprint}
                              : Button{"continue", words("bar.next"), "icons/next", action::NextStep{}};
    // A script's `next` finds the way on, wherever that is.
    const Box next = stack({blank().named("next"), pointed_button(canvas, board, way_on)});
    // What a step says about a throw is no use once the sticks have gone.
    if (scene.over && scene.steps[scene.step].goal.kind == Goal::Kind::throw_all)
        return wide_or_narrow(first_that_fits({row({resting, next}), column({resting, next}), next}),
                              column({resting, next}));
    const Box shown = scene.over                                ? next
                      : exercise.awaits_throw()                 ? gold
                      : !scene.steps[scene.step].throws.empty() ? resting
                                                                : Box();
    return stack({gold.hidden(), resting.hidden(), next.hidden(), shown});
}

Bar lesson_bar(const Canvas& canvas, const LessonScene& scene) {
    const Words& words = canvas.words;
    // Beside a gold way on, Skip is out of use. It keeps its place, so that Back does not slide under a
    // finger.
    const Button skip{scene.over ? "skip" : "next", words("bar.skip"), "icons/next", action::NextStep{},
                      scene.over ? Tone::off : Tone::plain};
    Bar bar = usual_bar(
        words, {{"hint", words("bar.show"), "icons/show", action::ShowStep{}}, back_button(words), skip});
    if (scene.lesson.rule_set.empty())
        bar.leading.push_back({"lessons", words("bar.lessons"), "icons/map", action::OpenLessons{}});
    const auto is_tied = [&](const Card& card) {
        return std::ranges::count(card.lessons, scene.lesson.id) > 0;
    };
    if (const std::vector<std::string> tied = cards_where(canvas.exhibit, is_tied); !tied.empty())
        bar.leading.push_back(
            {"card:" + tied[0], words("bar.card"), "icons/object", action::OpenCards{tied}});
    if (canvas.aids.speech)
        bar.trailing.push_back(describe_button(words, action::DescribeStep{}));
    return bar;
}

/// What to touch, for speech and scripts. The hand shows it to everyone else.
Phrase cue_of(const Canvas& canvas, const LessonScene& scene) {
    if (!scene.over)
        return scene.exercise.cue().in(canvas.words);
    return canvas.words(scene.offers_match ? "cue.try-a-match"
                        : scene.stars      ? "cue.next-lesson"
                                           : "cue.next");
}

Box lesson_sentence(const Canvas& canvas, const LessonScene& scene) {
    std::vector<Phrase> others;
    for (const LessonStep& each : scene.steps)
        for (const std::string* key : {&each.text, &each.after_throw, &each.success, &each.retry})
            if (!key->empty())
                others.push_back(canvas.words(*key));
    const Instruction::Source source = scene.instruction.source;
    const bool cue_spoken = source == Instruction::Source::cue && !scene.using_keys && !canvas.aids.brief;
    return stack(
        {text(cue_of(canvas, scene), {.size = TypeSize::small})
             .undrawn()
             .known_as({.id = "cue", .announced = cue_spoken}),
         sentence(canvas, scene.instruction.line.in(canvas.words), lesson_sentence_families(), others)
             .known_as({.id = "narration", .announced = source == Instruction::Source::lesson})});
}

/// The picture lies in the box in place of the squares. The gate stays, since the sentence is about it.
void draw_sun_boat(Canvas& canvas, const BoardRoom& room) {
    const BoardGeometry place(room, {});
    draw_box(canvas, place);
    canvas.add(room.squares).showing("scenes/sun-boat", Fit::cover);
    canvas.add(room.gate).showing("scenes/gate");
}

} // namespace

const std::vector<std::string_view>& lesson_sentence_families() {
    static const std::vector<std::string_view> families{"refuse.",          "lost.",        "lessons.retry",
                                                        "lessons.finished", "cue.preview.", "cue.choose"};
    return families;
}

Box star_row(int earned, float side, Ink ink) {
    Boxes three;
    for (int star = 0; star < most_stars; ++star)
        three.push_back(icon(star < earned ? "icons/star" : "icons/star-outline", side, ink));
    return row(std::move(three), 0);
}

void draw_lesson(Canvas& canvas, const LessonScene& scene) {
    const Exercise& exercise = scene.exercise;
    const LessonStep& step = scene.steps[scene.step];
    std::vector<Phrase> read{scene.instruction.line.in(canvas.words)};
    if (scene.instruction.source == Instruction::Source::remark)
        read.push_back(canvas.words(step.text));

    const bool quiz = exercise.is_quiz() && !exercise.solved();
    const BoardOptions options{.targets =
                                   quiz ? BoardOptions::Targets::every_square : BoardOptions::Targets::pieces,
                               .choosing = exercise.awaits_move(),
                               .shining = step.goal.kind != Goal::Kind::refused,
                               .lit = step.lit,
                               .ticked = exercise.ticked(),
                               .pointed = exercise.pointed()};
    const Box figure =
        step.figure == LessonStep::Figure::odds ? odds_figure(canvas, exercise.board().throws()) : Box();
    draw_board_page(canvas, {.header = header(canvas, scene),
                             .draw_board =
                                 [&](Canvas& on, const BoardRoom& room) {
                                     if (step.figure == LessonStep::Figure::boat)
                                         draw_sun_boat(on, room);
                                     else
                                         draw_board(on, room, exercise.board(), exercise.match(), options);
                                 },
                             .figure = figure,
                             .near = {.sentence = lesson_sentence(canvas, scene),
                                      .speaker = speaker_button(canvas, std::move(read)),
                                      .action = action_of(canvas, scene),
                                      .bar = lesson_bar(canvas, scene)},
                             .brief = brief_header(canvas, scene)});
    if (const Square start = exercise.start_for_keys(); start != 0)
        canvas.set_first_choice(id_of(start));
}

} // namespace senet
