// The sheet that Menu opens on a phone. App closes it, and hands its buttons' actions to what lies under it.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class MenuSheet : public Overlay {
public:
    explicit MenuSheet(std::shared_ptr<const Bar> rest) : rest_(std::move(rest)) {}

    ScreenId id() const override { return ScreenId::menu; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }
    /// Its buttons were made from the old content.
    void reload(const Context& context) override { context.close(); }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const Size roomy{0, canvas.sizes.target * 1.15F};
        Boxes buttons;
        for (const Button& button : rest_->leading)
            buttons.push_back(wide_button(canvas, button).at_least(roomy));
        const Button close{"close", words("bar.close"), "icons/close", action::Stay{}, Tone::gold};
        draw_sheet(
            canvas,
            column({text(words("bar.home"), {.size = TypeSize::action, .bold = true}).announced("title"),
                    grid(buttons, {3, 2}), note_line(rest_->note),
                    wide_button(canvas, close, TypeSize::action).at_least(roomy)}));
        canvas.set_first_choice(rest_->leading.front().id);
    }

private:
    std::shared_ptr<const Bar> rest_;
};

} // namespace

ScreenPtr menu_overlay(std::shared_ptr<const Bar> rest) {
    return std::make_unique<MenuSheet>(std::move(rest));
}

} // namespace senet
