// The statistics as bar charts, one measure at a time.
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

constexpr std::array<std::pair<const char*, Measure>, 8> charts{
    {{"sessions", Measure::sessions},
     {"seconds", Measure::seconds},
     {"language", Measure::language},
     {"lesson-started", Measure::lesson_started},
     {"lesson-finished", Measure::lesson_finished},
     {"lesson-left", Measure::lesson_left},
     {"match-ended", Measure::match_ended},
     {"access", Measure::access}}};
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
    std::map<std::string, std::int64_t> totals;
    for (const DayUsage& day : usage)
        for (const auto& [what, amount] : day.totals)
            if (what.first == measure)
                totals[what.second] += amount;
    bars.assign(totals.begin(), totals.end());
    std::stable_sort(bars.begin(), bars.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    bars.resize(std::min(bars.size(), most_bars));
    return bars;
}

class StatisticsPage : public Screen {
public:
    std::string_view name() const override { return "statistics"; }

    void act(const Action& action, const Context&) override {
        if (action.name == "chart")
            chart_ = action.number;
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Rect menu = canvas.pick({98, 364, 660, 544}, {30, 1090, 1020, 490});
        for (int index = 0; index < static_cast<int>(charts.size()); ++index) {
            const std::string name = charts[index].first;
            option_button(canvas, menu.cell(index, 2, 4, 14),
                          {"chart:" + name,
                           canvas.words("staff.chart." + name),
                           "",
                           {Verb::choose, index, "chart"},
                           index == chart_ ? Tone::chosen : Tone::plain});
        }

        const Rect panel = canvas.pick({790, 170, 1032, 738}, {30, 220, 1020, 840});
        const Bars bars = bars_of(facts.environment.staff.usage, charts.at(chart_).second);
        canvas.add(panel).shaped(Shape::paper);
        if (bars.empty())
            canvas.add(panel.inset(40, 40))
                .named("narration")
                .saying(canvas.words("staff.chart.empty"), {.size = 40, .ink = "ebony"});
        std::int64_t longest = 1;
        for (const auto& bar : bars)
            longest = std::max(longest, bar.second);
        for (int index = 0; index < static_cast<int>(bars.size()); ++index) {
            const auto& [label, amount] = bars[index];
            const Rect row = panel.inset(24, 20).cell(index, 1, most_bars, 0);
            const float length =
                std::max(4.F, (row.w - 490) * static_cast<float>(amount) / static_cast<float>(longest));
            const Type type{.size = 30, .ink = "ebony", .align = Align::start, .grows = false};
            canvas.add(row.part(0, 0, 340, row.h)).saying(canvas.words.literal(label), type);
            canvas.add(row.part(350, 10, length, row.h - 20)).shaped(Shape::fill, "bright-lapis");
            canvas.add(row.part(360 + length, 0, 130, row.h))
                .named("bar:" + label)
                .saying(canvas.words.literal(std::to_string(amount)), type);
        }
    }

private:
    int chart_ = 0;
};

} // namespace

ScreenPtr statistics_page() {
    return std::make_unique<StatisticsPage>();
}

} // namespace senet
