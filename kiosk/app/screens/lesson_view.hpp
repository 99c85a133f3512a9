// The panel of words above the board in a lesson.
#pragma once

#include "kiosk/app/board/line.hpp"
#include "kiosk/ui/canvas.hpp"

namespace senet {

struct LessonPanel {
    const Lesson& lesson;
    /// From 0.
    int step;
    int steps;
    /// The key of the step's text, or of its praise.
    std::string task;
    /// A refusal, or the answer to a wrong move. It takes the room of the title and the cue.
    Line remark;
    /// What to do now.
    Line cue;
    bool cue_spoken;
    bool praised;
};

void draw_lesson_panel(Canvas& canvas, const LessonPanel& panel);

} // namespace senet
