// The staff screen: a row of tabs, and the page that is open.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

struct Tab {
    const char* id;
    const char* key;
    const char* icon;
    PanelPtr (*page)();
};

/// In the order of StaffPage.
constexpr std::array<Tab, 7> tabs{
    {{"staff:status", "staff.page.status", "icons/settings", status_page},
     {"staff:visitors", "staff.page.visitors", "icons/accessibility", visitors_page},
     {"staff:rules", "staff.page.rules", "icons/rules", rules_page},
     {"staff:screen", "staff.page.screen", "icons/rotate", screen_page},
     {"staff:statistics", "staff.page.statistics", "icons/chart", statistics_page},
     {"staff:content", "staff.page.content", "icons/usb", content_page},
     {"staff:studio", "staff.page.studio", "icons/studio", studio_page}}};

/// How often the report is refreshed, so that a stick that is plugged in appears by itself.
constexpr double refresh_seconds = 2;

Phrase outcome_phrase(const Words& words, const StaffReport& report) {
    if (report.working)
        return report.progress.total > 0 ? words("staff.working.on", {{"done", report.progress.done},
                                                                      {"total", report.progress.total}})
                                         : words("staff.working");
    switch (report.outcome) {
    case Outcome::imported:
        return words("staff.outcome.imported");
    case Outcome::went_back:
        return words("staff.outcome.went-back");
    case Outcome::refused:
        return words("staff.outcome.refused");
    case Outcome::exported:
        return words("staff.outcome.exported");
    case Outcome::failed:
        return words("staff.outcome.failed");
    case Outcome::not_saved:
        return words("staff.outcome.not-saved");
    case Outcome::none:
        break;
    }
    return {};
}

class Staff : public Screen {
public:
    ScreenId id() const override { return ScreenId::staff; }
    IdleLimit idle_limit() const override { return IdleLimit::staff; }
    bool take_key(const std::string& key, const Context& context) override {
        return panel_->take_key(key, context);
    }
    void enter(const Context& context) override { refresh(context); }
    void back(const Context& context) override { context.go(home_screen()); }

    void advance(double seconds, bool, const Context& context) override {
        if ((stale_for_ += seconds) >= refresh_seconds)
            refresh(context);
    }

    void act(const Action& action, const Context& context) override {
        if (const auto* opened = std::get_if<action::OpenStaffPage>(&action)) {
            tab_ = static_cast<std::size_t>(opened->page);
            panel_ = tabs.at(tab_).page();
            turn_to_page(0, context);
            context.environment.staff.outcome = Outcome::none;
        } else {
            panel_->act(action, context);
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        canvas.set_theme(Theme::staff);
        canvas.add(canvas.sizes.screen).shaped(Shape::fill, Ink::sky);
        if (panel_->draw_alone(canvas, facts))
            return;
        Bar bar{.trailing = {{"home", words("staff.close"), "icons/lock", action::GoHome{}}}};
        for (const Tab& tab : tabs)
            bar.leading.push_back({tab.id, words(tab.key), tab.icon,
                                   action::OpenStaffPage{static_cast<StaffPage>(bar.leading.size())},
                                   chosen_if(&tab == &tabs.at(tab_))});

        const Box title =
            text(words(tabs.at(tab_).key), {.size = TypeSize::title, .bold = true, .align = Align::start})
                .named("title");
        const Box outcome = text(outcome_phrase(words, facts.environment.staff),
                                 {.size = TypeSize::label, .ink = Ink::ebony, .bold = true})
                                .padded(space::wide, space::tight)
                                .on(Shape::paper)
                                .named("outcome");
        StaffContents contents = panel_->contents(canvas, facts);
        draw_page(canvas, {.header = column(
                               {row({title.growing(), outcome}), stack({blank(), contents.notice}).growing()},
                               space::tight),
                           .body = std::move(contents.body),
                           .footer = contents.footer,
                           .bar = std::move(bar),
                           .page = page(),
                           .ground = Page::Ground::none});
    }

private:
    void refresh(const Context& context) {
        stale_for_ = 0;
        context.effects.emplace_back(RefreshReport{});
    }

    std::size_t tab_ = 0;
    PanelPtr panel_ = status_page();
    double stale_for_ = 0;
};

} // namespace

ScreenPtr staff_screen() {
    return std::make_unique<Staff>();
}

} // namespace senet
