// The two questions: whether to leave a match, and whether anyone is still there.
#include "kiosk/app/overlays/overlay.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

Point emblem_place(const Canvas& canvas) {
    return canvas.pick<Point>({960, 580}, {540, 990});
}

class Leave : public Screen {
public:
    std::string_view name() const override { return "leave"; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::leave)
            context.go(home_screen());
        else
            context.close();
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        draw_question(canvas, words("leave.title"), words("leave.line"), words("leave.stay"),
                      words("leave.leave"));
        canvas.add(around(emblem_place(canvas), 120, 120)).showing("icons/home").tinted("lapis");
        draw_language_button(canvas, lead_slot(canvas, 1));
        draw_access_button(canvas, lead_slot(canvas, 2));
    }
};

} // namespace

ScreenPtr leave_overlay() {
    return std::make_unique<Leave>();
}

void draw_idle_warning(Canvas& canvas, double seconds_left) {
    const Words& words = canvas.words;
    draw_question(canvas, words("idle.title"), words("idle.line"), words("idle.stay"), words("idle.leave"));
    canvas.add(around(emblem_place(canvas), 120, 120))
        .named("countdown")
        .shaped(Shape::disc, "lapis")
        .saying(words.literal(std::to_string(static_cast<int>(std::ceil(seconds_left)))),
                {.size = 68, .bold = true, .grows = false});
}

} // namespace senet
