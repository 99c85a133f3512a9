#include "kiosk/museum/state/usage_report.hpp"

#include "kiosk/museum/state/log.hpp"

#include <algorithm>
#include <array>

namespace senet {

namespace {

using Totals = decltype(DayUsage::totals);

struct Naming {
    std::string_view name;
    /// Over its details in the summary; empty if it has none.
    std::string_view heading;
};

// In the order of Measure.
constexpr std::array<Naming, 13> namings{{
    {"sessions", ""},
    {"seconds", ""},
    {"language", "Sessions by language"},
    {"lesson_started", "Lessons started"},
    {"lesson_finished", "Lessons finished"},
    {"lesson_left", "Lessons left, by step"},
    {"match_started", "Matches started"},
    {"match_ended", "Matches ended, by result"},
    {"access", "Sessions using access features"},
    {"puzzle_started", "Puzzles started"},
    {"puzzle_solved", "Puzzles solved"},
    {"card_opened", "Cards opened"},
    {"match_rules", "Matches started, by rule set"},
}};
static_assert(namings.size() == static_cast<std::size_t>(Measure::match_rules) + 1);

const Naming& naming(Measure measure) {
    return namings.at(static_cast<std::size_t>(measure));
}

std::int64_t sum(const Totals& totals, Measure measure) {
    std::int64_t total = 0;
    for (const auto& [key, amount] : totals)
        total += key.first == measure ? amount : 0;
    return total;
}

std::string in_column(std::int64_t number) {
    constexpr std::size_t width = 10;
    const std::string text = std::to_string(number);
    return std::string(width - std::min(width - 1, text.size()), ' ') + text;
}

std::string table_line(const std::string& label, const Totals& totals) {
    return label + in_column(sum(totals, Measure::sessions)) +
           in_column((sum(totals, Measure::seconds) + 30) / 60) +
           in_column(sum(totals, Measure::lesson_started)) +
           in_column(sum(totals, Measure::lesson_finished)) + in_column(sum(totals, Measure::match_started)) +
           '\n';
}

/// Spreadsheets run what looks like a formula and convert what looks like a number, a date or a time,
/// quoted or not. A leading apostrophe stops both.
std::string text_cell(std::string_view raw) {
    const std::string text = printable(raw);
    const bool at_risk = text.find_first_of("=+-@ .0123456789") == 0;
    std::string cell = at_risk ? "'" : "";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return text.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string day_cell(const std::string& day) {
    const bool is_date = day.find('-') == 4 && day.find_first_not_of("0123456789-") == std::string::npos;
    return is_date ? day : text_cell(day);
}

} // namespace

std::string_view measure_name(Measure measure) {
    return naming(measure).name;
}

std::optional<Measure> measure_named(std::string_view name) {
    for (std::size_t index = 0; index < namings.size(); ++index)
        if (namings[index].name == name)
            return static_cast<Measure>(index);
    return std::nullopt;
}

std::string usage_as_text(const Usage& usage) {
    if (usage.empty())
        return "No sessions have been recorded yet.\n";
    std::string text = "Day         Sessions   Minutes   Lessons  Finished   Matches\n";
    Totals whole;
    for (const DayUsage& day : usage) {
        text += table_line(printable(day.day), day.totals);
        for (const auto& [key, amount] : day.totals)
            whole[key] += amount;
    }
    text += table_line("Total     ", whole);

    std::string_view heading;
    for (const auto& [key, amount] : whole) {
        if (naming(key.first).heading.empty())
            continue;
        if (heading != naming(key.first).heading) {
            heading = naming(key.first).heading;
            text += '\n' + std::string(heading) + '\n';
        }
        text += in_column(amount) + "  " + printable(key.second) + '\n';
    }
    return text;
}

std::string usage_as_csv(const Usage& usage) {
    // Without the byte order mark, Excel reads the file in the system's legacy code page.
    std::string text = "\xEF\xBB\xBF"
                       "day,measure,detail,amount\r\n";
    for (const DayUsage& day : usage)
        for (const auto& [key, amount] : day.totals)
            text += day_cell(day.day) + ',' + std::string(measure_name(key.first)) + ',' +
                    text_cell(key.second) + ',' + std::to_string(amount) + "\r\n";
    return text;
}

} // namespace senet
