// The keypad that guards the staff screen. The PIN itself is checked outside.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <utility>

namespace senet {
namespace {

constexpr std::size_t most_digits = 12;

Box keypad(const Canvas& canvas) {
    const Words& words = canvas.words;
    const auto digit = [&](char figure) {
        const std::string number(1, figure);
        return wide_button(canvas, {"pin:" + number, words.literal(number), "", action::TypeDigit{figure}},
                           TypeSize::title);
    };
    Boxes keys;
    for (char figure = '1'; figure <= '9'; ++figure)
        keys.push_back(digit(figure));
    keys.push_back(wide_button(canvas, {"pin:erase", words("staff.pin.erase"), "", action::EraseDigit{}},
                               TypeSize::small));
    keys.push_back(digit('0'));
    keys.push_back(wide_button(canvas, {"pin:enter", words("staff.pin.enter"), "", action::SubmitPin{}},
                               TypeSize::small));
    return grid(keys, 3, space::tight).unmirrored().shrunk(Align::centre, Align::centre, {900, 640});
}

class Pin : public Overlay {
public:
    ScreenId id() const override { return ScreenId::pin; }
    IdleLimit idle_limit() const override { return IdleLimit::pin; }

    void enter(const Context& context) override {
        context.effects.emplace_back(Hush{});
        context.effects.emplace_back(CheckPin{});
    }

    void advance(double seconds, bool, const Context& context) override {
        double& wait = context.environment.staff.pin_wait;
        wait = std::max(0.0, wait - seconds);
    }

    void act(const Action& action, const Context& context) override {
        guessed_ = from_keyboard_ = false;
        handle<action::InPin>(
            action,
            [&](action::TypeDigit typed) {
                if (digits_.size() < most_digits)
                    digits_ += typed.digit;
            },
            [&](action::EraseDigit) { digits_.resize(std::max<std::size_t>(digits_.size(), 1) - 1); },
            [&](action::SubmitPin) {
                guessed_ = !digits_.empty();
                if (guessed_)
                    context.effects.emplace_back(CheckPin{std::exchange(digits_, {})});
            });
    }

    // Enter submits what a keyboard has typed. Otherwise it is the select key of a three-key pad.
    bool take_key(const std::string& name, const Context& context) override {
        if (name.size() == 1 && name[0] >= '0' && name[0] <= '9')
            act(action::TypeDigit{name[0]}, context);
        else if (name == "Backspace")
            act(action::EraseDigit{}, context);
        else if (name == "Enter" && from_keyboard_)
            act(action::SubmitPin{}, context);
        else
            return false;
        from_keyboard_ = !digits_.empty();
        return true;
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.environment.staff;
        const Words& words = canvas.words;
        Phrase line = words(guessed_ ? "staff.pin.wrong" : "staff.pin.line");
        if (!report.has_pin)
            line = words("staff.pin.none");
        else if (report.pin_wait > 0)
            line = words("staff.pin.wait", {{"value", static_cast<int>(std::ceil(report.pin_wait))}});
        else if (!digits_.empty())
            line = words.literal(dots());
        canvas.set_theme(Theme::staff);
        draw_page(canvas, {.header = heading_on_paper(words("staff.pin.title"), line),
                           .body = one_page(report.has_pin ? keypad(canvas) : Box()),
                           .bar = usual_bar(words, {back_button(words, Tone::gold)}),
                           .ground = Page::Ground::paper});
    }

private:
    std::string dots() const {
        std::string text;
        for (std::size_t digit = 0; digit < digits_.size(); ++digit)
            text += "• ";
        return text;
    }

    std::string digits_;
    bool from_keyboard_ = false;
    /// The last thing done was a guess, so it was wrong, or this would have closed.
    bool guessed_ = false;
};

} // namespace

ScreenPtr pin_overlay() {
    return std::make_unique<Pin>();
}

} // namespace senet
