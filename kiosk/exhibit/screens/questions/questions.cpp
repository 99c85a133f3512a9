// The two questions: whether to leave a match, and whether anyone is still there.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

/// A question with two answers, of which staying is the suggested one.
Box question(const Canvas& canvas, const Phrase& title, const Phrase& line, const Box& emblem, Phrase stay,
             Phrase leave) {
    const auto answer = [&](const Button& button) {
        return wide_button(canvas, button, TypeSize::instruction).at_least({0, 136});
    };
    const Boxes answers{answer({"stay", std::move(stay), "icons/play", action::GoBack{}, Tone::gold}),
                        answer({"leave", std::move(leave), "icons/close", action::Leave{}})};
    return column({heading_on_paper(title, line), emblem,
                   first_that_fits({even_row(answers, space::wide), column(answers, space::wide)})},
                  space::wide);
}

class LeaveQuestion : public Overlay {
public:
    ScreenId id() const override { return ScreenId::leave; }

    void act(const Action& action, const Context& context) override {
        handle<action::InQuestion>(action, [&](action::Leave) { context.go(home_screen()); });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        draw_dialog(canvas,
                    question(canvas, words("leave.title"), words("leave.line"), {}, words("leave.stay"),
                             words("leave.leave")),
                    {{languages_button(words), access_button(words)}});
    }
};

class IdleWarning : public Overlay {
public:
    explicit IdleWarning(double seconds) : shown_for_(seconds) {}

    ScreenId id() const override { return ScreenId::idle; }
    IdleLimit idle_limit() const override { return IdleLimit::endless; }
    void enter(const Context& context) override { context.sound(Sound::warning); }

    void advance(double seconds, bool, const Context& context) override {
        shown_for_ += seconds;
        if (shown_for_ >= context.exhibit.timings.warning)
            context.navigation.end_visit = true;
    }

    void act(const Action& action, const Context& context) override {
        handle<action::InQuestion>(action, [&](action::Leave) { context.navigation.end_visit = true; });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const int left =
            std::max(0, static_cast<int>(std::ceil(canvas.exhibit.timings.warning - shown_for_)));
        const float side = type_size(canvas, TypeSize::title) * 2;
        const Box countdown =
            text(words.literal(std::to_string(left)), {.size = TypeSize::title, .bold = true})
                .on(Shape::disc, Ink::lapis)
                .at_least({side, side})
                .named("countdown")
                .shrunk();
        draw_dialog(canvas,
                    question(canvas, words("idle.title"), words("idle.line"), countdown, words("idle.stay"),
                             words("idle.leave")),
                    {});
    }

private:
    double shown_for_;
};

} // namespace

ScreenPtr leave_overlay() {
    return std::make_unique<LeaveQuestion>();
}

ScreenPtr idle_overlay(double seconds) {
    return std::make_unique<IdleWarning>(seconds);
}

} // namespace senet
