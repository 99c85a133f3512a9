// The report of use: one page on the visits, and one on what visitors did.
#include "kiosk/curator/print/charts.hpp"
#include "kiosk/curator/print/figures.hpp"
#include "kiosk/exhibit/content/names.hpp"

#include <algorithm>
#include <climits>

namespace senet {
namespace {

namespace chrono = std::chrono;

using Totals = std::map<std::string, std::int64_t>;
using Naming = std::function<Phrase(const std::string&)>;

constexpr float report_gutter = 70;

std::int64_t sum_of(const Totals& totals) {
    std::int64_t sum = 0;
    for (const auto& [detail, amount] : totals)
        sum += amount;
    return sum;
}

/// Adds up the details that `group_of` gives the same name. An empty name leaves one out.
Totals regrouped(const Totals& totals, const std::function<std::string(const std::string&)>& group_of) {
    Totals groups;
    for (const auto& [detail, amount] : totals)
        groups[group_of(detail)] += amount;
    groups.erase("");
    return groups;
}

std::string before_colon(const std::string& detail) {
    return detail.substr(0, detail.rfind(':'));
}

std::string after_colon(const std::string& detail) {
    return detail.substr(detail.rfind(':') + 1);
}

std::string minutes_and_seconds(std::int64_t seconds) {
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

/// What one column of the charts over time stands for.
struct Stretch {
    int most_days;
    const char* title;
    const char* skeleton;
    chrono::sys_days (*start_of)(chrono::sys_days);
};

constexpr std::array<Stretch, 4> stretches{{
    {31, "report.by-day", "MMMd", [](chrono::sys_days day) { return day; }},
    {26 * 7, "report.by-week", "MMMd",
     [](chrono::sys_days day) { return day - (chrono::weekday(day) - chrono::Monday); }},
    {24 * 31, "report.by-month", "yMMM",
     [](chrono::sys_days day) {
         const chrono::year_month_day date(day);
         return chrono::sys_days(date.year() / date.month() / 1);
     }},
    {INT_MAX, "report.by-year", "y",
     [](chrono::sys_days day) { return chrono::sys_days(chrono::year_month_day(day).year() / 1 / 1); }},
}};

class UsageReport {
public:
    UsageReport(const Exhibit& exhibit, std::string_view language, PaperSize paper, const Usage& usage,
                const Period& period)
        : exhibit_(exhibit), booklet_(exhibit, language, paper), words_(booklet_.words) {
        SiftedUsage days =
            sifted(usage, period, day_text(chrono::floor<chrono::days>(chrono::system_clock::now())));
        usage_ = std::move(days.usage);
        misdated_ = std::move(days.misdated);
        std::erase_if(usage_, [](const DayUsage& day) { return !parse_day(day.day); });
        first_ = parse_day(period.from.empty() && !usage_.empty() ? usage_.front().day : period.from);
        last_ = parse_day(period.to.empty() && !usage_.empty() ? usage_.back().day : period.to);
        booklet_.credits_rules = false;
    }

    std::string make() {
        add_visits();
        add_activities();
        return booklet_.finish();
    }

private:
    Totals totals(Measure measure) const { return totals_of(usage_, measure); }
    std::string number(std::int64_t amount) const { return number_in(words_.language().tag, amount); }

    /// The largest first. Those that have no row of their own share the last.
    void chart(const char* title, const Totals& amounts, const Totals& wholes, const Naming& name_of,
               int rows, Rect box) {
        Totals ranked = amounts;
        for (const auto& [detail, whole] : wholes)
            ranked[detail] = whole;
        std::vector<std::pair<std::string, std::int64_t>> order(ranked.begin(), ranked.end());
        std::ranges::stable_sort(order, std::greater(), [](const auto& entry) { return entry.second; });
        std::vector<ChartBar> bars;
        for (const auto& [detail, size] : order) {
            if (std::ssize(bars) < rows)
                bars.push_back({std::ssize(bars) == rows - 1 && std::ssize(order) > rows
                                    ? words_("report.others")
                                    : name_of(detail)});
            bars.back().amount += static_cast<double>(amounts.contains(detail) ? amounts.at(detail) : 0);
            bars.back().out_of += static_cast<double>(wholes.empty() ? 0 : size);
        }
        for (ChartBar& bar : bars) {
            const std::string amount = number(std::llround(bar.amount));
            bar.figure =
                wholes.empty()
                    ? words_.literal(amount)
                    : words_("report.share", {{"done", amount}, {"total", number(std::llround(bar.out_of))}});
        }
        draw_bars(booklet_, words_(title), bars, rows, box);
    }

    /// What has since been removed from the content goes by its id.
    template <typename Thing>
    Naming titles_of(const std::vector<Thing>& things) const {
        return [this, &things](const std::string& id) {
            const auto found = std::ranges::find(things, id, &Thing::id);
            return found == things.end() ? words_.literal(id) : words_(found->title);
        };
    }

    Naming keys_from(std::string start) const {
        return [this, start = std::move(start)](const std::string& name) {
            return words_.has(start + name) ? words_(start + name) : words_.literal(name);
        };
    }

    Rect column_of(Rect strip, int index, int count) const {
        return booklet_.in_reading_order(strip.cell(index, count, 1, report_gutter), strip);
    }

    Rect half(Rect strip, int side) const { return column_of(strip, side, 2); }

    void add_headlines() {
        const std::int64_t visits = visits_in(usage_);
        const std::int64_t seconds = sum_of(totals(Measure::seconds));
        const std::array<std::pair<const char*, std::string>, 4> headlines{
            {{"report.visits", number(visits)},
             {"report.average", minutes_and_seconds(seconds / std::max<std::int64_t>(visits, 1))},
             {"report.hours", number((seconds + 1800) / 3600)},
             {"report.games", number(sum_of(totals(Measure::match_started)))}}};
        const Rect strip = booklet_.take(230);
        for (int index = 0; index < std::ssize(headlines); ++index) {
            const Rect tile = booklet_.in_reading_order(strip.cell(index, headlines.size(), 1, 24), strip);
            booklet_.pen.box(tile, inks::ivory, {inks::gold, 3}, 24);
            booklet_.pen.squeeze(
                {words_.literal(headlines.at(index).second), {.size = 92, .bold = true}, inks::lapis},
                tile.part(10, 10, tile.w - 20, 125));
            booklet_.pen.squeeze({words_(headlines.at(index).first), {.size = 34}},
                                 tile.part(10, 130, tile.w - 20, 90));
        }
    }

    void add_time_charts(float height) {
        // A period that is mostly empty is charted from its first visit to its last.
        const auto day_of = [](const DayUsage& day) { return chrono::sys_days(*parse_day(day.day)); };
        chrono::sys_days first = usage_.empty() ? chrono::sys_days{} : chrono::sys_days(*first_);
        chrono::sys_days last = usage_.empty() ? first : chrono::sys_days(*last_);
        if ((last - first).count() > stretches[2].most_days) {
            first = day_of(usage_.front());
            last = day_of(usage_.back());
        }
        const Stretch& stretch = *std::ranges::find_if(
            stretches, [&](const Stretch& each) { return (last - first).count() < each.most_days; });
        std::map<chrono::sys_days, Usage> columns;
        for (chrono::sys_days day = first; day <= last; ++day)
            columns[stretch.start_of(day)];
        for (const DayUsage& day : usage_)
            columns[stretch.start_of(day_of(day))].push_back(day);
        std::vector<ChartBar> visits;
        std::vector<ChartBar> lengths;
        for (const auto& [start, days] : columns) {
            const Phrase label =
                words_.literal(date_in(words_.language().tag, std::max(start, first), stretch.skeleton));
            const std::int64_t count = visits_in(days);
            const std::int64_t average =
                sum_of(totals_of(days, Measure::seconds)) / std::max<std::int64_t>(count, 1);
            visits.push_back({label, words_.literal(number(count)), static_cast<double>(count)});
            lengths.push_back(
                {label, words_.literal(minutes_and_seconds(average)), static_cast<double>(average)});
        }
        draw_columns(booklet_, words_(stretch.title), visits, booklet_.take(height * 0.58F).inset(0, 24));
        draw_columns(booklet_, words_("report.time"), lengths, booklet_.take(height * 0.42F).inset(0, 24));
    }

    void add_visits() {
        booklet_.start_page(words_("report.title").shown, Orientation::portrait);
        booklet_.pen.squeeze({words_("report.title"), {.size = 84, .bold = true}, inks::lapis},
                             booklet_.take(130));
        const auto date = [&](chrono::year_month_day day) {
            return date_in(words_.language().tag, day, "yMMMMd");
        };
        const Rect dates = booklet_.take(100);
        if (first_ && last_)
            booklet_.pen.squeeze(
                {words_("report.period", {{"first", date(*first_)}, {"last", date(*last_)}}), {.size = 46}},
                dates.part(0, 0, dates.w, 80));
        if (!misdated_.empty())
            booklet_.pen.squeeze({words_("report.misdated", {{"days", number(std::ssize(misdated_))},
                                                             {"visits", number(visits_in(misdated_))}}),
                                  {.size = 30},
                                  inks::grey},
                                 booklet_.take(70).inset(0, 8));
        add_headlines();
        constexpr float charts = 640;
        constexpr float method = 120;
        booklet_.skip(20);
        add_time_charts(booklet_.room().h - charts - method - 1);
        const Rect strip = booklet_.take(charts);
        chart(
            "report.languages", totals(Measure::language), {},
            [&](const std::string& tag) {
                const Language* language = exhibit_.language(tag);
                return words_.literal(language != nullptr ? language->name : tag);
            },
            9, half(strip, 0));
        chart(
            "report.access", totals(Measure::access), {},
            [&](const std::string& name) {
                return name == "keys" ? words_("report.keys") : keys_from("access.")(name);
            },
            9, half(strip, 1));
        booklet_.pen.squeeze({words_("report.method"), {.size = 30, .align = Align::start}, inks::grey},
                             booklet_.take(method));
    }

    void add_activities() {
        booklet_.start_page(words_("report.activities").shown, Orientation::portrait);
        booklet_.pen.squeeze({words_("report.activities"), {.size = 84, .bold = true}, inks::lapis},
                             booklet_.take(150));
        const float height = booklet_.room().h - 1;
        const Naming lessons = [this](const std::string& id) {
            const Lesson* lesson = exhibit_.lesson(id);
            return lesson != nullptr ? words_(lesson->title) : words_.literal(id);
        };
        Rect strip = booklet_.take(height * 0.4F).inset(0, 24);
        chart("report.lessons", totals(Measure::lesson_finished), totals(Measure::lesson_started), lessons,
              11, half(strip, 0));
        chart(
            "report.left", totals(Measure::lesson_left), {},
            [&](const std::string& detail) {
                return words_("report.step", {{"lesson", lessons(before_colon(detail)).shown},
                                              {"number", after_colon(detail)}});
            },
            11, half(strip, 1));

        strip = booklet_.take(height * 0.22F).inset(0, 24);
        const Totals ended = totals(Measure::match_ended);
        const Totals by_rules = totals(Measure::match_rules);
        const bool other_ways = !exhibit_.ways.empty() || by_rules.size() > 1;
        const int columns = other_ways ? 3 : 2;
        chart("report.formats",
              regrouped(ended,
                        [](const std::string& detail) {
                            return after_colon(detail) == "left" ? "" : before_colon(detail);
                        }),
              totals(Measure::match_started), keys_from("format."), 5, column_of(strip, 0, columns));
        chart("report.results",
              regrouped(ended,
                        [](const std::string& detail) {
                            const std::string result = after_colon(detail);
                            return result == "cones" || result == "spools" ? "friends" : result;
                        }),
              {}, keys_from("report.result."), 5, column_of(strip, 1, columns));
        const Naming rule_books = [this](const std::string& name) {
            const auto book = exhibit_.rule_books.find(name);
            return book != exhibit_.rule_books.end() ? words_(book->second.short_name) : words_.literal(name);
        };
        if (other_ways)
            chart("report.rules", by_rules, {}, rule_books, 5, column_of(strip, 2, columns));

        strip = booklet_.take(height * 0.38F).inset(0, 24);
        const auto theme_of = [&](const std::string& id) {
            const auto found = std::ranges::find(exhibit_.puzzles, id, &Puzzle::id);
            return found == exhibit_.puzzles.end() ? id : std::string(puzzle_theme_names[found->theme]);
        };
        // What the museum does not offer is charted only if it once did.
        int side = 0;
        if (exhibit_.offer.puzzles || !totals(Measure::puzzle_started).empty())
            chart("report.puzzles", regrouped(totals(Measure::puzzle_solved), theme_of),
                  regrouped(totals(Measure::puzzle_started), theme_of), keys_from("puzzle.theme."), 11,
                  half(strip, side++));
        if (exhibit_.offer.explore || !totals(Measure::card_opened).empty())
            chart("report.cards", totals(Measure::card_opened), {}, titles_of(exhibit_.cards), 11,
                  half(strip, side));
    }

    const Exhibit& exhibit_;
    Booklet booklet_;
    const Words& words_;
    Usage usage_;
    Usage misdated_;
    /// Nothing for an open end with no visits to close it.
    std::optional<chrono::year_month_day> first_;
    std::optional<chrono::year_month_day> last_;
};

} // namespace

std::string usage_report(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                         const Usage& usage, const Period& period) {
    return UsageReport(exhibit, language, paper, usage, period).make();
}

} // namespace senet
