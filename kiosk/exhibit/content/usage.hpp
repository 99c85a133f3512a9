// Anonymous counts of how the exhibit is used. Only totals by day are ever kept.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace senet {

enum class Measure : std::uint8_t {
    sessions,        ///< no detail
    seconds,         ///< no detail: time from waking to the last input
    language,        ///< the tag that a session ended in
    lesson_started,  ///< the lesson's id
    lesson_finished, ///< the lesson's id
    lesson_left,     ///< `ID:STEP`
    match_started,   ///< the format's id
    match_ended,     ///< `FORMAT:RESULT`; the result is visitor, computer, cones, spools, draw or left
    access,          ///< high-contrast, large-text, reduced-motion, speech or keys; once a session
    puzzle_started,  ///< the puzzle's id
    puzzle_solved,   ///< the puzzle's id
    card_opened,     ///< the card's id
    match_rules,     ///< the name of the rule set of a match that starts
};

/// Something to add to today's totals.
struct Tally {
    Measure measure;
    std::string detail;
    std::int64_t amount = 1;

    bool operator==(const Tally&) const = default;
};

struct DayUsage {
    /// The local date, as YYYY-MM-DD.
    std::string day;
    std::map<std::pair<Measure, std::string>, std::int64_t> totals;
};

/// Oldest day first.
using Usage = std::vector<DayUsage>;

/// Days as YYYY-MM-DD, both included. An empty one leaves that end open.
struct Period {
    std::string from;
    std::string to;

    bool operator==(const Period&) const = default;
};

Usage within(const Usage& usage, const Period& period);

struct SiftedUsage {
    Usage usage;
    /// The days that only a wrong clock can explain.
    Usage misdated;
};

/// As `within`, but an open end does not reach days before 2020, or days over a year after `today` unless all
/// are such.
SiftedUsage sifted(const Usage& usage, const Period& period, const std::string& today);

/// Over all the days.
std::int64_t visits_in(const Usage& usage);

/// Each detail's total over all the days.
std::map<std::string, std::int64_t> totals_of(const Usage& usage, Measure measure);

/// Nothing unless the text is a real date, as YYYY-MM-DD.
std::optional<std::chrono::year_month_day> parse_day(std::string_view text);
std::string day_text(std::chrono::year_month_day day);

} // namespace senet
