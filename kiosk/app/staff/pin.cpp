// The keypad that guards the staff screen. The PIN itself is checked outside.
#include "kiosk/app/overlays/overlay.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr std::size_t most_digits = 12;

class Pin : public Screen {
public:
    std::string_view name() const override { return "pin"; }
    Patience patience() const override { return Patience::pin; }
    void enter(const Context& context) override { context.effects.emplace_back(CheckPin{}); }

    void advance(double seconds, bool, const Context& context) override {
        double& wait = context.environment.staff.pin_wait;
        wait = std::max(0.0, wait - seconds);
    }

    void act(const Action& action, const Context& context) override {
        guessed_ = action.verb == Verb::start && !digits_.empty();
        if (guessed_)
            context.effects.emplace_back(CheckPin{std::exchange(digits_, {})});
        else if (action.verb == Verb::choose && digits_.size() < most_digits)
            digits_ += static_cast<char>('0' + action.number);
        else if (action.verb == Verb::undo && !digits_.empty())
            digits_.pop_back();
        else if (action.verb == Verb::back)
            context.close();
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
        const Rect area = draw_dialog(canvas, words("staff.pin.title"), line);

        const std::size_t start = canvas.mark();
        const Rect pad = around(area.centre(), 900, area.h);
        for (int digit = 0; digit <= 9 && report.has_pin; ++digit) {
            const std::string number = std::to_string(digit);
            wide_button(canvas, pad.cell(digit == 0 ? 10 : digit - 1, 3, 4, 14),
                        {"pin:" + number, words.literal(number), "", {Verb::choose, digit}}, 56);
        }
        if (report.has_pin) {
            wide_button(canvas, pad.cell(9, 3, 4, 14),
                        {"pin:erase", words("staff.pin.erase"), "icons/erase", {Verb::undo}}, 34);
            wide_button(canvas, pad.cell(11, 3, 4, 14),
                        {"pin:enter", words("staff.pin.enter"), "icons/tick", {Verb::start}}, 34);
        }
        canvas.fix(start);
        draw_overlay_bar(canvas);
    }

private:
    std::string dots() const {
        std::string text;
        for (std::size_t digit = 0; digit < digits_.size(); ++digit)
            text += "• ";
        return text;
    }

    std::string digits_;
    /// The last thing done was a guess, so it was wrong, or this would have closed.
    bool guessed_ = false;
};

} // namespace

ScreenPtr pin_overlay() {
    return std::make_unique<Pin>();
}

} // namespace senet
