#include "kiosk/exhibit/content/usage.hpp"

#include <algorithm>
#include <charconv>

namespace senet {

Usage within(const Usage& usage, const Period& period) {
    Usage kept;
    for (const DayUsage& day : usage)
        if (day.day >= period.from && (period.to.empty() || day.day <= period.to))
            kept.push_back(day);
    return kept;
}

SiftedUsage sifted(const Usage& usage, const Period& period, const std::string& today) {
    const std::string earliest = "2020-01-01";
    const std::string latest =
        day_text(parse_day(today).value_or(std::chrono::sys_days{}) + std::chrono::years(1));
    // If nothing was counted up to then, it is today's clock that is behind.
    const bool trusts_today = std::ranges::any_of(
        usage, [&](const DayUsage& day) { return day.day >= earliest && day.day <= latest; });
    const bool skips_early = period.from.empty() && (period.to.empty() || period.to >= earliest);
    const bool skips_late = period.to.empty() && period.from <= latest && trusts_today;
    SiftedUsage result;
    for (DayUsage& day : within(usage, period)) {
        const bool misdated = (skips_early && day.day < earliest) || (skips_late && day.day > latest);
        (misdated ? result.misdated : result.usage).push_back(std::move(day));
    }
    return result;
}

std::int64_t visits_in(const Usage& usage) {
    return totals_of(usage, Measure::sessions)[""];
}

std::map<std::string, std::int64_t> totals_of(const Usage& usage, Measure measure) {
    std::map<std::string, std::int64_t> totals;
    for (const DayUsage& day : usage)
        for (const auto& [what, amount] : day.totals)
            if (what.first == measure)
                totals[what.second] += amount;
    return totals;
}

std::optional<std::chrono::year_month_day> parse_day(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size())
        return std::nullopt;
    const auto number = [text](std::size_t start, std::size_t end) {
        unsigned value = 0;
        std::from_chars(text.data() + start, text.data() + end, value);
        return value;
    };
    const std::chrono::year_month_day day = std::chrono::year(static_cast<int>(number(0, 4))) /
                                            std::chrono::month(number(5, 7)) /
                                            std::chrono::day(number(8, 10));
    return day.ok() && day_text(day) == text ? std::optional(day) : std::nullopt;
}

std::string day_text(std::chrono::year_month_day day) {
    const auto padded = [](unsigned number, std::size_t width) {
        const std::string digits = std::to_string(number);
        return std::string(width - std::min(width, digits.size()), '0') + digits;
    };
    return padded(static_cast<int>(day.year()), 4) + '-' + padded(static_cast<unsigned>(day.month()), 2) +
           '-' + padded(static_cast<unsigned>(day.day()), 2);
}

} // namespace senet
