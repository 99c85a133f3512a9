// The pages that override the content: what visitors meet, and the rules.
#include "kiosk/app/staff/page.hpp"
#include "kiosk/exhibit/switches.hpp"

namespace senet {
namespace {

/// The next of `steps` above or below `value`, or the nearest end.
template <std::size_t N>
int stepped(double value, int by, const std::array<int, N>& steps) {
    if (by > 0) {
        const auto above = std::upper_bound(steps.begin(), steps.end(), value);
        return above == steps.end() ? steps.back() : *above;
    }
    const auto at = std::lower_bound(steps.begin(), steps.end(), value);
    return at == steps.begin() ? steps.front() : *(at - 1);
}

constexpr std::array idle_steps{20, 30, 45, 60, 90, 120, 180, 300, 600};
constexpr std::array limit_steps{0, 5, 10, 15, 20, 30, 45, 60};

class Visitors : public Screen {
public:
    std::string_view name() const override { return "visitors"; }

    void act(const Action& action, const Context& context) override {
        const Exhibit& exhibit = context.exhibit;
        Settings settings = context.environment.staff.settings;
        if (action.name == "default-language") {
            const int at =
                static_cast<int>(exhibit.language(exhibit.default_language) - exhibit.languages.data());
            settings.default_language =
                exhibit.languages.at(turned(at, action.number, static_cast<int>(exhibit.languages.size())))
                    .tag;
        } else if (action.name == "volume") {
            settings.maximum_volume = std::clamp(exhibit.volume.maximum + 10 * action.number, 0, 100);
            context.effects.emplace_back(PlaySound{Sound::success, *settings.maximum_volume});
        } else if (action.name == "idle") {
            settings.idle_seconds = stepped(exhibit.timings.idle, action.number, idle_steps);
        } else if (action.name == "idle-playing") {
            settings.idle_playing_seconds = stepped(exhibit.timings.idle_playing, action.number, idle_steps);
        } else {
            return;
        }
        save_settings(context, std::move(settings));
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Exhibit& exhibit = canvas.exhibit;
        const Words usual(exhibit, exhibit.default_language);
        const auto seconds = [&](double value) {
            return canvas.words("staff.seconds", {{"value", static_cast<int>(value)}});
        };
        staff_stepper(canvas, staff_row(canvas, 0, "staff.language"), "default-language",
                      usual.literal(usual.language().name), Stepping::list);
        staff_stepper(canvas, staff_row(canvas, 1, "staff.volume"), "volume",
                      canvas.words.literal(std::to_string(exhibit.volume.maximum)));
        staff_stepper(canvas, staff_row(canvas, 2, "staff.idle"), "idle", seconds(exhibit.timings.idle));
        staff_stepper(canvas, staff_row(canvas, 3, "staff.idle-playing"), "idle-playing",
                      seconds(exhibit.timings.idle_playing));
    }
};

class Rules : public Screen {
public:
    std::string_view name() const override { return "rules"; }

    void act(const Action& action, const Context& context) override {
        Settings settings = context.environment.staff.settings;
        const auto flipped = std::find_if(rule_switches.begin(), rule_switches.end(),
                                          [&](const RuleSwitch& each) { return each.name == action.name; });
        if (flipped != rule_switches.end()) {
            settings.switches[action.name] = flipped->options[action.number];
        } else if (action.name == "limit") {
            settings.limit_minutes = stepped(context.exhibit.rules.limit_minutes, action.number, limit_steps);
        } else if (action.name == "format") {
            const std::string& id = context.environment.staff.formats.at(action.number);
            if (settings.hidden_formats.erase(id) == 0 && context.exhibit.formats.size() > 1)
                settings.hidden_formats.insert(id);
        } else {
            return;
        }
        save_settings(context, std::move(settings));
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const RuleSet& rules = canvas.exhibit.rules;
        const Words& words = canvas.words;
        for (int row = 0; row < switches; ++row)
            draw_switch(canvas, row, rule_switches.at(row));
        staff_stepper(canvas, staff_row(canvas, switches, "staff.limit", rows), "limit",
                      rules.limit_minutes == 0 ? words("staff.no-limit")
                                               : words("staff.minutes", {{"value", rules.limit_minutes}}));

        const Rect row = staff_row(canvas, switches + 1, "staff.formats", rows);
        const std::vector<std::string>& formats = facts.environment.staff.formats;
        const std::vector<Format>& offered = canvas.exhibit.formats;
        const int total = static_cast<int>(formats.size());
        for (int index = 0; index < total; ++index) {
            const std::string& id = formats[index];
            const bool on = std::any_of(offered.begin(), offered.end(),
                                        [&](const Format& format) { return format.id == id; });
            option_button(canvas, row.cell(index, std::max(total, 3), 1, 14),
                          {"format:" + id,
                           words("format." + id),
                           "",
                           {Verb::choose, index, "format"},
                           on ? Tone::chosen : Tone::plain});
        }
    }

private:
    static constexpr int switches = rule_switches.size();
    static constexpr int rows = switches + 2;

    static void draw_switch(Canvas& canvas, int row, const RuleSwitch& shown) {
        const std::string name(shown.name);
        const Rect area = staff_row(canvas, row, "staff." + name, rows);
        const int options = static_cast<int>(shown.options.size());
        for (int index = 0; index < options; ++index) {
            const std::string option(shown.options[index]);
            option_button(canvas, area.cell(index, options, 1, 14),
                          {(name + ":").append(option),
                           canvas.words("staff." + option),
                           "",
                           {Verb::choose, index, name},
                           option == shown.option_in(canvas.exhibit.rules) ? Tone::chosen : Tone::plain});
        }
    }
};

} // namespace

ScreenPtr visitors_page() {
    return std::make_unique<Visitors>();
}
ScreenPtr rules_page() {
    return std::make_unique<Rules>();
}

} // namespace senet
