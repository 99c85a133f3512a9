// What staff and curators read when something is wrong: the status page, and a failed reload.
#include "kiosk/app/screens.hpp"
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

int problems_per_page(const Canvas& canvas) {
    return canvas.pick(3, 2);
}

class Status : public Screen {
public:
    std::string_view name() const override { return "status"; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::page) {
            ++page_;
        } else if (action.verb == Verb::choose && std::exchange(asked_, action.name) == action.name) {
            const Settings& now = context.environment.staff.settings;
            asked_.clear();
            if (action.name == "reset")
                save_settings(context, {.rotation = now.rotation, .keys = now.keys});
            else
                context.effects.emplace_back(Quit{action.name != "exit"});
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.environment.staff;
        const Words& words = canvas.words;
        for (int index = 0; index < static_cast<int>(report.facts.size()); ++index) {
            const auto& [key, value] = report.facts[index];
            const Rect area = staff_notice_area(canvas);
            canvas.add(area.cell(index, canvas.pick(2, 1), canvas.pick(3, 6), 0))
                .named(key)
                .saying(words(key, {{"value", value}}), {.size = 34, .align = Align::start});
        }

        const Rect area = body(canvas);
        const int per_page = problems_per_page(canvas);
        const int pages = pages_for(report.problems.size(), per_page);
        staff_lines(canvas, area.part(0, 0, area.w, area.h - 156),
                    report.problems.empty() ? std::vector{words("staff.no-problems").shown} : report.problems,
                    page_ % pages * per_page, per_page);
        const Rect row = area.part(0, area.h - 138, area.w, 136);
        if (pages > 1)
            bar_button(canvas, row.cell(0, 4, 1, 14),
                       {"next",
                        words("staff.problems", {{"value", static_cast<int>(report.problems.size())}}),
                        "icons/next",
                        {Verb::page, 1}});
        for (const auto& [place, name, icon] :
             {std::tuple{1, "reset", "icons/undo"}, std::tuple{2, "restart", "icons/again"},
              std::tuple{3, "exit", "icons/power"}})
            bar_button(canvas, row.cell(place, 4, 1, 14),
                       {name,
                        words(asked_ == name ? "staff.sure" : std::string("staff.") + name),
                        icon,
                        {Verb::choose, 0, name},
                        asked_ == name ? Tone::gold : Tone::plain});
    }

private:
    int page_ = 0;
    /// Reset, Restart and Exit take two touches.
    std::string asked_;
};

class Problems : public Screen {
public:
    explicit Problems(std::vector<std::string> problems) : problems_(std::move(problems)) {}

    std::string_view name() const override { return "problems"; }
    Patience patience() const override { return Patience::endless; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::page)
            page_ = turned(page_, action.number, pages_for(problems_.size(), per_page));
        else
            context.close();
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Rect area = sheet(canvas);
        canvas.add(area.part(0, 0, area.w, 100))
            .named("title")
            .saying(canvas.words("staff.problems.title"), {.size = 56, .ink = "gold", .bold = true});
        staff_lines(canvas, area.part(0, 110, area.w, area.h - 110), problems_, page_ * per_page, per_page);
        draw_pager(canvas, page_, pages_for(problems_.size(), per_page));
        draw_back_button(canvas, trail_slot(canvas, 2));
    }

private:
    static constexpr int per_page = 5;
    std::vector<std::string> problems_;
    int page_ = 0;
};

} // namespace

ScreenPtr status_page() {
    return std::make_unique<Status>();
}
ScreenPtr problems_overlay(std::vector<std::string> problems) {
    return std::make_unique<Problems>(std::move(problems));
}

} // namespace senet
