// The pages that override the content: what visitors meet, and the rules.
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>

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

class Visitors : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        const Exhibit& exhibit = context.exhibit;
        Settings settings = context.environment.staff.settings;
        handle<action::OnVisitorsPage>(
            action,
            [&](action::StepDefaultLanguage step) {
                const std::ptrdiff_t count = std::ssize(exhibit.languages);
                const std::ptrdiff_t at =
                    exhibit.language(exhibit.default_language) - exhibit.languages.data();
                settings.default_language = exhibit.languages.at((at + step.by + count) % count).tag;
            },
            [&](action::StepHighestVolume step) {
                const int volume = std::clamp(exhibit.volume.maximum + 10 * step.by, 0, 100);
                settings.maximum_volume = volume;
                context.effects.emplace_back(PlaySound{Sound::success, volume});
            },
            [&](action::StepIdleTime step) {
                settings.idle_seconds = stepped(exhibit.timings.idle, step.by, idle_steps);
            },
            [&](action::StepIdleTimeInPlay step) {
                settings.idle_playing_seconds = stepped(exhibit.timings.idle_playing, step.by, idle_steps);
            });
        save_settings(context, std::move(settings));
    }

    StaffContents contents(const Canvas& canvas, const Facts&) const override {
        using namespace action;
        const Exhibit& exhibit = canvas.exhibit;
        const Words usual(exhibit, exhibit.default_language);
        const auto seconds = [&](double value) {
            return canvas.words("staff.seconds", {{"value", static_cast<int>(value)}});
        };
        return {
            .body = list_pages(
                joined({staff_rows(canvas, "staff.language",
                                   stepper(canvas, "default-language", usual.literal(usual.language().name),
                                           StepDefaultLanguage{-1}, StepDefaultLanguage{1}, Stepping::list)),
                        staff_rows(canvas, "staff.volume",
                                   stepper(canvas, "volume",
                                           canvas.words.literal(std::to_string(exhibit.volume.maximum)),
                                           StepHighestVolume{-1}, StepHighestVolume{1})),
                        staff_rows(canvas, "staff.idle",
                                   stepper(canvas, "idle", seconds(exhibit.timings.idle), StepIdleTime{-1},
                                           StepIdleTime{1})),
                        staff_rows(canvas, "staff.idle-playing",
                                   stepper(canvas, "idle-playing", seconds(exhibit.timings.idle_playing),
                                           StepIdleTimeInPlay{-1}, StepIdleTimeInPlay{1}))}),
                space::wide)};
    }
};

class RulesPage : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        Settings settings = context.environment.staff.settings;
        handle<action::OnRulesPage>(
            action,
            [&](action::SetRuleSwitch set) {
                const RuleSwitch& flipped = rule_switches.at(set.which);
                settings.switches[std::string(flipped.name)] = flipped.options[set.option];
            },
            [&](action::StepTimeLimit step) {
                settings.limit_minutes = stepped(context.exhibit.rules.limit_minutes, step.by, limit_steps);
            },
            [&](const action::ToggleFormat& format) {
                if (settings.hidden_formats.erase(format.id) == 0 && context.exhibit.formats.size() > 1)
                    settings.hidden_formats.insert(format.id);
            });
        save_settings(context, std::move(settings));
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const int limit = canvas.exhibit.rules.limit_minutes;
        std::vector<Boxes> rows;
        rows.reserve(rule_switches.size());
        for (std::size_t which = 0; which < rule_switches.size(); ++which)
            rows.push_back(switch_rows(canvas, which));
        rows.push_back(staff_rows(
            canvas, "staff.limit",
            stepper(canvas, "limit",
                    limit == 0 ? words("staff.no-limit") : words("staff.minutes", {{"value", limit}}),
                    action::StepTimeLimit{-1}, action::StepTimeLimit{1})));
        Boxes formats;
        for (const std::string& id : facts.environment.staff.formats) {
            const bool on = with_id(canvas.exhibit.formats, id) != nullptr;
            formats.push_back(option_button(canvas, {"format:" + id, words(Format{id}.name_key()), "",
                                                     action::ToggleFormat{id}, chosen_if(on)}));
        }
        rows.push_back(staff_rows(canvas, "staff.formats", formats));
        return {.body = list_pages(joined(rows), space::wide)};
    }

private:
    static Boxes switch_rows(const Canvas& canvas, std::size_t which) {
        const RuleSwitch& shown = rule_switches.at(which);
        Boxes options;
        for (const std::string_view option : shown.options)
            options.push_back(
                option_button(canvas, {std::string(shown.name).append(":").append(option),
                                       canvas.words(shown.option_keys.at(options.size())), "",
                                       action::SetRuleSwitch{which, options.size()},
                                       chosen_if(option == shown.option_in(canvas.exhibit.rules))}));
        return staff_rows(canvas, shown.key, options);
    }
};

} // namespace

PanelPtr visitors_page() {
    return std::make_unique<Visitors>();
}
PanelPtr rules_page() {
    return std::make_unique<RulesPage>();
}

} // namespace senet
