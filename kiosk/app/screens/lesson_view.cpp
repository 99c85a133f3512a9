#include "kiosk/app/screens/lesson_view.hpp"

namespace senet {
namespace {

/// A bead for each step, ending at the area's far side.
void draw_progress(Canvas& canvas, Rect area, int current, int steps) {
    const float pitch = std::min(44.F, area.w / steps);
    for (int step = 0; step < steps; ++step) {
        const float side = step == current ? 30 : 16;
        canvas.add(around({area.right() - pitch * (steps - step - 0.5F), area.centre().y}, side, side))
            .shaped(Shape::disc, step <= current ? "lapis" : "ivory");
    }
}

} // namespace

void draw_lesson_panel(Canvas& canvas, const LessonPanel& panel) {
    const bool large = canvas.aids.large_text;
    const Rect paper =
        canvas.pick(large ? Rect{28, 8, 1864, 312} : Rect{98, 76, 1724, 242}, {30, 90, 1020, 700});
    canvas.add(paper).shaped(Shape::paper);
    const float side = large || canvas.portrait() ? 110 : 170;
    canvas.add(paper.part(24, canvas.pick((paper.h - side) / 2, 22.F), side, side))
        .showing(panel.praised ? "states/well-done" : panel.lesson.picture);

    const Rect column = canvas.pick(paper.part(side + 50, 8, paper.w - side - 74, paper.h - 16),
                                    paper.part(28, 150, paper.w - 56, 536));
    const Phrase task = canvas.words(panel.task);
    const Type plain{.size = 46, .ink = "ebony", .align = Align::start};
    const Type red{.size = 38, .ink = "deep-red", .bold = true, .align = Align::start};
    const bool remarking = !panel.remark.empty();

    const float heading = canvas.pick(column.h * 0.27F, 0.F);
    if (!remarking || canvas.portrait()) {
        canvas.add(canvas.pick(column.part(0, 0, column.w - 250, heading), paper.part(150, 12, 600, 134)))
            .named("title")
            .saying(canvas.words(panel.lesson.title),
                    {.size = 48, .ink = "lapis", .bold = true, .align = Align::start})
            .announce();
        draw_progress(
            canvas, canvas.pick(column.part(column.w - 240, 0, 240, heading), paper.part(760, 20, 240, 116)),
            panel.step, panel.steps);
    } else {
        // Unseen, so that speech does not read the title again when it comes back.
        canvas.add(paper).labelled({canvas.words(panel.lesson.title)}).announce();
    }
    if (remarking) {
        canvas.add(column.cell(0, 1, 2, 0)).named("task").saying(task, plain).announce();
        canvas.add(column.cell(1, 1, 2, 0)).named("narration").saying(panel.remark.in(canvas.words), red);
        return;
    }
    const float foot = column.h * 0.23F;
    canvas.add(column.part(0, heading, column.w, column.h - heading - foot))
        .named("narration")
        .saying(task, plain)
        .announce();
    if (!panel.cue.empty())
        canvas.add(column.part(0, column.h - foot, column.w, foot))
            .named("cue")
            .saying(panel.cue.in(canvas.words), red)
            .announced = panel.cue_spoken;
}

} // namespace senet
