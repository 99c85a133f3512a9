// Rotation, the touch test, and learning a keypad's keys.
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

/// In the order of KeyRole.
constexpr std::array prompts{"staff.press.previous", "staff.press.next", "staff.press.select"};

class ScreenPage : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        Settings settings = context.environment.staff.settings;
        learnt_.reset();
        handle<action::OnScreenPage>(
            action, [&](action::Rotate turn) { settings.rotation = turn.quarter_turns; },
            [&](action::ToggleTouchTest) { testing_ = !testing_; },
            [&](action::LearnKeys) { learnt_.emplace(); },
            [&](action::ForgetKeys) { settings.keys.clear(); });
        if (settings != context.environment.staff.settings)
            save_settings(context, std::move(settings));
    }

    bool take_key(const std::string& key, const Context& context) override {
        if (!learnt_)
            return false;
        learnt_->try_emplace(key, static_cast<KeyRole>(learnt_->size()));
        if (learnt_->size() == prompts.size()) {
            Settings settings = context.environment.staff.settings;
            settings.keys = *learnt_;
            learnt_.reset();
            save_settings(context, std::move(settings));
        }
        return true;
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const Settings& settings = facts.environment.staff.settings;
        Boxes turns;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const std::string degrees = std::to_string(90 * quarter);
            turns.push_back(
                option_button(canvas, {"rotation:" + degrees, words.literal(degrees + "°"), "",
                                       action::Rotate{quarter}, chosen_if(quarter == settings.rotation)}));
        }
        const auto button = [&](const char* id, const char* key, const char* art, const Action& action) {
            return wide_button(canvas, {id, words(key), art, action}, TypeSize::label);
        };
        std::string names;
        for (const auto& [key, role] : settings.keys)
            names += (names.empty() ? "" : ", ") + key;
        const Phrase told = learnt_         ? words(prompts.at(learnt_->size()))
                            : names.empty() ? Phrase{}
                                            : words("staff.keys", {{"value", names}});
        return {.notice = text(told, {.size = TypeSize::instruction, .bold = true}).named("narration"),
                .body = list_pages(joined({staff_rows(canvas, "staff.rotation", turns),
                                           staff_rows(canvas, "staff.touch-test",
                                                      {button("touch-test", "setup.start", "icons/play",
                                                              action::ToggleTouchTest{})}),
                                           staff_rows(canvas, "staff.keypad",
                                                      {button("learn-keys", "staff.learn-keys",
                                                              "icons/keypad", action::LearnKeys{}),
                                                       button("forget-keys", "staff.forget-keys",
                                                              "icons/erase", action::ForgetKeys{})})}),
                                   space::wide)};
    }

    bool draw_alone(Canvas& canvas, const Facts& facts) const override {
        if (!testing_)
            return false;
        const Box back =
            wide_button(canvas, {"back", canvas.words("bar.back"), "icons/back", action::ToggleTouchTest{}});
        draw_page(canvas,
                  {.header = text(canvas.words("staff.touch-test.line"), {.size = TypeSize::instruction})
                                 .named("narration"),
                   .body = one_page(back.shrunk(Align::centre, Align::centre, {400, 130})),
                   .ground = Page::Ground::none});
        for (const Finger& finger : facts.fingers)
            icon("icons/plus", 80, Ink::text)
                .on(Shape::disc, Ink::bright_lapis)
                .named("contact:" + std::to_string(finger.id))
                .place(canvas, around(finger.at, 170, 170));
        return true;
    }

private:
    bool testing_ = false;
    /// The keys pressed so far, while they are being learnt.
    std::optional<KeyMap> learnt_;
};

} // namespace

PanelPtr screen_page() {
    return std::make_unique<ScreenPage>();
}

} // namespace senet
