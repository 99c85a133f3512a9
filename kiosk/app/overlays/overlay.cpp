#include "kiosk/app/overlays/overlay.hpp"

namespace senet {

Rect draw_dialog(Canvas& canvas, Phrase title, Phrase line) {
    const Rect panel = canvas.pick({198, 110, 1524, 790}, {30, 330, 1020, 1094});
    canvas.add(panel).shaped(Shape::paper);
    canvas.add(panel.part(40, 20, panel.w - 80, 120))
        .named("title")
        .saying(std::move(title), {.size = 68, .ink = "lapis", .bold = true})
        .announce();
    if (!line.shown.empty())
        canvas.add(panel.part(40, 136, panel.w - 80, canvas.pick(116.F, 176.F)))
            .named("narration")
            .saying(std::move(line), {.size = 40, .ink = "ebony"})
            .announce();
    const float top = body(canvas).y + 6;
    return {panel.x + 40, top, panel.w - 80, panel.bottom() - 36 - top};
}

void draw_overlay_bar(Canvas& canvas) {
    draw_back_button(canvas, trail_slot(canvas, 2), Tone::gold);
    draw_bar(canvas);
}

void draw_question(Canvas& canvas, Phrase title, Phrase line, Phrase stay, Phrase leave) {
    const Rect panel = canvas.pick({310, 200, 1300, 660}, {30, 560, 1020, 760});
    canvas.add(panel).shaped(Shape::paper);
    canvas.add(panel.part(40, 30, panel.w - 80, 130))
        .named("title")
        .saying(std::move(title), {.size = 76, .ink = "lapis", .bold = true})
        .announce();
    canvas.add(panel.part(40, 160, panel.w - 80, 150))
        .named("narration")
        .saying(std::move(line), {.size = 44, .ink = "ebony"})
        .announce();
    const Rect answers = panel.part(50, panel.h - 200, panel.w - 100, 150);
    wide_button(canvas, answers.cell(0, 2, 1, 40),
                {"stay", std::move(stay), "icons/play", {Verb::stay}, Tone::gold}, 46);
    wide_button(canvas, answers.cell(1, 2, 1, 40), {"leave", std::move(leave), "icons/close", {Verb::leave}},
                46);
}

} // namespace senet
