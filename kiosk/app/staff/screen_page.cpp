// Rotation, the touch test, and learning a keypad's keys.
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

constexpr std::array<const char*, 3> roles{"previous", "next", "select"};

class ScreenPage : public Screen {
public:
    std::string_view name() const override { return "screen"; }

    void act(const Action& action, const Context& context) override {
        Settings settings = context.environment.staff.settings;
        testing_ = action.name == "touch-test" && !testing_;
        learnt_.clear();
        learning_ = action.name == "learn-keys";
        if (action.name == "rotation")
            settings.rotation = action.number;
        else if (action.name == "forget-keys")
            settings.keys.clear();
        else
            return;
        save_settings(context, std::move(settings));
    }

    bool take_key(const std::string& key, const Context& context) override {
        if (!learning_)
            return false;
        learnt_.try_emplace(key, static_cast<KeyRole>(learnt_.size()));
        if (learnt_.size() == roles.size()) {
            Settings settings = context.environment.staff.settings;
            settings.keys = learnt_;
            learning_ = false;
            save_settings(context, std::move(settings));
        }
        return true;
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        if (testing_)
            return draw_touch_test(canvas, facts);
        const Settings& settings = facts.environment.staff.settings;
        const Rect turns = staff_row(canvas, 0, "staff.rotation");
        for (int quarter = 0; quarter < 4; ++quarter) {
            const std::string degrees = std::to_string(90 * quarter);
            option_button(canvas, turns.cell(quarter, 4, 1, 14),
                          {"rotation:" + degrees,
                           words.literal(degrees + "°"),
                           "",
                           {Verb::choose, quarter, "rotation"},
                           quarter == settings.rotation ? Tone::chosen : Tone::plain});
        }
        wide_button(canvas, staff_row(canvas, 1, "staff.touch-test"),
                    {"touch-test", words("setup.start"), "icons/play", {Verb::choose, 0, "touch-test"}});

        const Rect keypad = staff_row(canvas, 2, "staff.keypad");
        wide_button(
            canvas, keypad.cell(0, 2, 1, 14),
            {"learn-keys", words("staff.learn-keys"), "icons/keypad", {Verb::choose, 0, "learn-keys"}});
        wide_button(
            canvas, keypad.cell(1, 2, 1, 14),
            {"forget-keys", words("staff.forget-keys"), "icons/erase", {Verb::choose, 0, "forget-keys"}});
        std::string names;
        for (const auto& [key, role] : settings.keys)
            names += (names.empty() ? "" : ", ") + key;
        if (learning_ || !names.empty())
            canvas.add(body(canvas).cell(3, 1, 4, 16))
                .named("narration")
                .saying(learning_ ? words(std::string("staff.press.") + roles.at(learnt_.size()))
                                  : words("staff.keys", {{"value", names}}),
                        {.size = 52, .ink = "gold", .bold = true});
    }

private:
    static void draw_touch_test(Canvas& canvas, const Facts& facts) {
        const Rect screen = canvas.staging.screen;
        canvas.cover();
        canvas.add(staff_notice_area(canvas))
            .named("narration")
            .saying(canvas.words("staff.touch-test.line"), {.size = 44});
        wide_button(canvas, around(body(canvas).centre(), 400, 130),
                    {"back", canvas.words("bar.back"), "icons/back", {Verb::choose, 0, "touch-test"}});
        for (const Finger& finger : facts.fingers)
            canvas.add_fixed(around({finger.at.x + screen.x, finger.at.y + screen.y}, 170, 170))
                .named("contact:" + std::to_string(finger.id))
                .shaped(Shape::disc, "bright-lapis")
                .showing("icons/plus", {45, 45, 80, 80})
                .tinted("gold");
    }

    bool testing_ = false;
    bool learning_ = false;
    KeyMap learnt_;
};

} // namespace

ScreenPtr screen_page() {
    return std::make_unique<ScreenPage>();
}

} // namespace senet
