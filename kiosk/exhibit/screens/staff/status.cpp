// What staff and curators read when something is wrong: the status page, and a failed reload.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/staff/editions.hpp"
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <utility>

namespace senet {
namespace {

class Status : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        const auto* own = std::get_if<action::OnStatusPage>(&action);
        if (own == nullptr || std::exchange(asked_, own->index()) != own->index())
            return;
        asked_.reset();
        const Settings& now = context.environment.staff.settings;
        handle<action::OnStatusPage>(
            action,
            [&](action::ResetSettings) {
                save_settings(context, {.rotation = now.rotation, .keys = now.keys});
            },
            [&](action::Restart) { context.effects.emplace_back(Quit{.restart = true}); },
            [&](action::Exit) { context.effects.emplace_back(Quit{}); });
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.environment.staff;
        const Words& words = canvas.words;
        Boxes known;
        const auto tell = [&](const std::string& id, const Phrase& fact, bool bold) {
            known.push_back(
                text(fact, {.size = TypeSize::small, .bold = bold, .align = Align::start}).named(id));
        };
        for (const auto& [key, value] : report.facts)
            tell(key, words(key, {{"value", value}}), false);
        if (!words.exhibit().waiting.empty())
            tell("waiting", words("staff.waiting"), true);
        if (!report.problems.empty())
            tell("problems", words("staff.problems", {{"value", static_cast<int>(report.problems.size())}}),
                 true);

        const auto button = [&](const char* id, const char* key, const char* art,
                                action::OnStatusPage action) {
            const bool asked = asked_ == action.index();
            return wide_button(
                canvas,
                {id, words(asked ? "staff.sure" : key), art, action, asked ? Tone::gold : Tone::plain},
                TypeSize::label);
        };
        const Boxes buttons{button("reset", "staff.reset", "icons/undo", action::ResetSettings{}),
                            button("restart", "staff.restart", "icons/again", action::Restart{}),
                            button("exit", "staff.exit", "icons/power", action::Exit{})};
        std::vector<StaffLine> lines = report.problems;
        if (lines.empty())
            lines.push_back({words("staff.no-problems").shown});
        for (const std::string& line : waiting_lines(words))
            lines.push_back({line});
        return {.notice = grid(known, {2, 1}, 4),
                .body = list_pages(staff_lines(canvas, lines), space::tight),
                .footer = first_that_fits({grid(buttons, 3), column(buttons)})
                              .shrunk(Align::centre, Align::centre, canvas.sizes.stage.size())};
    }

private:
    /// Each button takes two touches. This is the one that has had its first.
    std::optional<std::size_t> asked_;
};

class Problems : public Overlay {
public:
    explicit Problems(std::vector<StaffLine> problems) : problems_(std::move(problems)) {}

    ScreenId id() const override { return ScreenId::problems; }
    IdleLimit idle_limit() const override { return IdleLimit::endless; }

    void draw(Canvas& canvas, const Facts&) const override {
        canvas.set_theme(Theme::staff);
        draw_page(canvas, {.header = text(canvas.words("staff.problems.title"),
                                          {.size = TypeSize::title, .bold = true})
                                         .named("title"),
                           .body = list_pages(staff_lines(canvas, problems_), space::tight),
                           .bar = {.trailing = {back_button(canvas.words)}},
                           .page = page(),
                           .ground = Page::Ground::none});
    }

private:
    std::vector<StaffLine> problems_;
};

} // namespace

PanelPtr status_page() {
    return std::make_unique<Status>();
}

ScreenPtr problems_overlay(std::vector<StaffLine> problems) {
    return std::make_unique<Problems>(std::move(problems));
}

} // namespace senet
