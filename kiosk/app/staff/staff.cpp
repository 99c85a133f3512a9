// The staff screen: a row of tabs, and the page that is open.
#include "kiosk/app/screens.hpp"
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

struct Tab {
    const char* name;
    const char* icon;
    ScreenPtr (*page)();
};

constexpr std::array<Tab, 6> tabs{{{"status", "icons/settings", status_page},
                                   {"visitors", "icons/accessibility", visitors_page},
                                   {"rules", "icons/rules", rules_page},
                                   {"screen", "icons/rotate", screen_page},
                                   {"statistics", "icons/chart", statistics_page},
                                   {"content", "icons/usb", content_page}}};

constexpr std::array outcome_keys{"",
                                  "staff.outcome.imported",
                                  "staff.outcome.went-back",
                                  "staff.outcome.refused",
                                  "staff.outcome.exported",
                                  "staff.outcome.failed",
                                  "staff.outcome.not-saved"};

/// How often the report is refreshed, so that a stick that is plugged in appears by itself.
constexpr double refresh_seconds = 2;

class Staff : public Screen {
public:
    std::string_view name() const override { return "staff"; }
    Patience patience() const override { return Patience::staff; }
    bool take_key(const std::string& key, const Context& context) override {
        return page_->take_key(key, context);
    }
    void enter(const Context& context) override { refresh(context); }

    void advance(double seconds, bool, const Context& context) override {
        if ((stale_for_ += seconds) >= refresh_seconds)
            refresh(context);
    }

    void act(const Action& action, const Context& context) override {
        if (action.name == "tab") {
            tab_ = action.number;
            page_ = tabs.at(tab_).page();
            context.environment.staff.outcome = Outcome::none;
        } else if (action.verb == Verb::back) {
            context.go(home_screen());
        } else {
            page_->act(action, context);
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        canvas.add_fixed(canvas.staging.screen).shaped(Shape::sky);
        canvas.add(canvas.pick({98, 40, 1724, 110}, {30, 90, 1020, 110}))
            .named("title")
            .saying(words(std::string("staff.page.") + tabs.at(tab_).name),
                    {.size = 68, .ink = "gold", .bold = true, .align = Align::start});
        const Rect bar = canvas.pick({28, 924, 1864, 140}, {30, 1602, 1020, 294});
        const auto place = [&](int index) {
            return bar.cell(index, canvas.pick(7, 4), canvas.pick(1, 2), 14);
        };
        for (int index = 0; index < static_cast<int>(tabs.size()); ++index) {
            const std::string name = tabs[index].name;
            bar_button(canvas, place(index),
                       {"staff:" + name,
                        words("staff.page." + name),
                        tabs[index].icon,
                        {Verb::choose, index, "tab"},
                        index == tab_ ? Tone::chosen : Tone::plain});
        }
        bar_button(canvas, place(tabs.size()), {"home", words("staff.close"), "icons/lock", {Verb::home}});
        page_->draw(canvas, facts);

        const StaffReport& report = facts.environment.staff;
        if (report.working || report.outcome != Outcome::none)
            canvas.add(canvas.pick({620, 44, 1202, 104}, {30, 10, 1020, 84}))
                .named("outcome")
                .shaped(Shape::chosen)
                .saying(words(report.working ? "staff.working"
                                             : outcome_keys.at(static_cast<std::size_t>(report.outcome))),
                        {.size = 38, .ink = "ebony", .bold = true});
    }

private:
    void refresh(const Context& context) {
        stale_for_ = 0;
        context.effects.emplace_back(RefreshReport{});
    }

    int tab_ = 0;
    ScreenPtr page_ = status_page();
    double stale_for_ = 0;
};

} // namespace

ScreenPtr staff_screen() {
    return std::make_unique<Staff>();
}

} // namespace senet
