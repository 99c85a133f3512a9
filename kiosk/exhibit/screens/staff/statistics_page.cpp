// The statistics as bar charts, one measure at a time.
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/screens/staff/periods.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

struct Chart {
    const char* id;
    const char* key;
    Measure measure;
};

constexpr std::array<Chart, 11> charts{
    {{"chart:sessions", "staff.chart.sessions", Measure::sessions},
     {"chart:seconds", "staff.chart.seconds", Measure::seconds},
     {"chart:language", "staff.chart.language", Measure::language},
     {"chart:lesson-started", "staff.chart.lesson-started", Measure::lesson_started},
     {"chart:lesson-finished", "staff.chart.lesson-finished", Measure::lesson_finished},
     {"chart:lesson-left", "staff.chart.lesson-left", Measure::lesson_left},
     {"chart:match-ended", "staff.chart.match-ended", Measure::match_ended},
     {"chart:access", "staff.chart.access", Measure::access},
     {"chart:puzzle-solved", "staff.chart.puzzle-solved", Measure::puzzle_solved},
     {"chart:card-opened", "staff.chart.card-opened", Measure::card_opened},
     {"chart:match-rules", "staff.chart.match-rules", Measure::match_rules}}};
constexpr std::size_t most_bars = 12;

using Bars = std::vector<std::pair<std::string, std::int64_t>>;

std::int64_t total_of(const DayUsage& day, Measure measure) {
    const auto found = day.totals.find({measure, ""});
    return found == day.totals.end() ? 0 : found->second;
}

/// The latest days for what has no detail; otherwise the largest totals.
Bars bars_of(const Usage& usage, Measure measure) {
    Bars bars;
    if (measure == Measure::sessions || measure == Measure::seconds) {
        for (std::size_t index = usage.size() - std::min(usage.size(), most_bars); index < usage.size();
             ++index) {
            const std::int64_t sessions = total_of(usage[index], Measure::sessions);
            bars.emplace_back(usage[index].day,
                              measure == Measure::sessions
                                  ? sessions
                                  : total_of(usage[index], measure) / std::max<std::int64_t>(sessions, 1));
        }
        return bars;
    }
    const std::map<std::string, std::int64_t> totals = totals_of(usage, measure);
    bars.assign(totals.begin(), totals.end());
    std::stable_sort(bars.begin(), bars.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    bars.resize(std::min(bars.size(), most_bars));
    return bars;
}

Boxes bar_rows(const Words& words, const Bars& bars) {
    constexpr TextStyle style{.size = TypeSize::small, .align = Align::start};
    if (bars.empty())
        return {text(words("staff.chart.empty"), {}).named("narration")};
    std::int64_t longest = 1;
    std::vector<Phrase> labels;
    for (const auto& [label, amount] : bars) {
        longest = std::max(longest, amount);
        labels.push_back(words.literal(label));
    }
    Boxes rows;
    for (const auto& [label, amount] : bars) {
        const float part = static_cast<float>(amount) / static_cast<float>(longest);
        const Box bar = drawing({100, 24}, [part](Canvas& canvas, Rect rect) {
            canvas.add(rect.part(0, rect.h / 2 - 12, std::max(4.F, rect.w * part), 24))
                .shaped(Shape::fill, Ink::faience);
        });
        const Box figure = text_with_room_for(words.literal(std::to_string(amount)),
                                              {words.literal(std::to_string(longest))}, style)
                               .named("bar:" + label);
        rows.push_back(
            row({text_with_room_for(words.literal(label), labels, style), figure, bar.growing()}, space::wide)
                .unmirrored());
    }
    return rows;
}

class StatisticsPage : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        const std::vector<NamedPeriod> periods = periods_up_to(context.environment.staff.today);
        handle<action::OnStatisticsPage>(
            action, [&](action::ShowChart chart) { measure_ = chart.measure; },
            [&](action::StepPeriod step) { period_ = (period_ + periods.size() + step.by) % periods.size(); },
            [&](const action::ExportReport& to) {
                context.effects.emplace_back(
                    ExportTo{to.folder, ExportTo::What::report, periods.at(period_).days});
            });
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        Boxes menu;
        for (const Chart& chart : charts)
            if (chart.measure != Measure::match_rules || !canvas.exhibit.ways.empty())
                menu.push_back(option_button(canvas, {chart.id, canvas.words(chart.key), "",
                                                      action::ShowChart{chart.measure},
                                                      chosen_if(chart.measure == measure_)}));
        const StaffReport& report = facts.environment.staff;
        const NamedPeriod period = periods_up_to(report.today).at(period_);
        const Boxes choice = joined({stepper(canvas, "period", canvas.words(period.key),
                                             action::StepPeriod{-1}, action::StepPeriod{1}, Stepping::list),
                                     {export_button(canvas, report, "export-report", "staff.export-report",
                                                    action::ExportReport{})}});
        // The first bars stand out of reach, where there is room to spare.
        const auto [usage, misdated] = sifted(report.usage, period.days, report.today);
        Boxes bars = bar_rows(canvas.words, bars_of(usage, measure_));
        if (!misdated.empty())
            bars.insert(bars.begin(), text(canvas.words("report.misdated",
                                                        {{"days", std::to_string(misdated.size())},
                                                         {"visits", std::to_string(visits_in(misdated))}}),
                                           {.size = TypeSize::small, .italic = true, .align = Align::start})
                                          .named("misdated"));
        const auto rest = bars.begin() + std::min<std::ptrdiff_t>(std::ssize(bars), misdated.empty() ? 4 : 5);
        return {.notice = column(Boxes(bars.begin(), rest), 0)
                              .shrunk(Align::centre, Align::end, {canvas.sizes.stage.w, 0}),
                .body = from_the_top(list_pages(Boxes(rest, bars.end()), 0)),
                .footer = column({grid(menu, {static_cast<int>(menu.size() + 1) / 2, 2}, space::tight),
                                  grid(choice, {4, 3}, space::tight)},
                                 space::tight)};
    }

private:
    Measure measure_ = Measure::sessions;
    std::size_t period_ = 0;
};

} // namespace

PanelPtr statistics_page() {
    return std::make_unique<StatisticsPage>();
}

} // namespace senet
