// Reads the opening hours.
#include "kiosk/museum/load/documents.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace senet::reading {
namespace {

constexpr std::size_t week = 7;
constexpr int minutes_a_day = 24 * 60;

std::optional<std::size_t> day_named(const std::string& name) {
    for (std::size_t day = 0; day < week; ++day)
        if (name.size() >= 2 && day_names[day].starts_with(name))
            return day;
    return std::nullopt;
}

/// `tue-fri sun`. A range may run over the weekend, and no days at all means every day.
std::array<bool, week> read_days(const Fields& fields) {
    std::array<bool, week> days{};
    const std::string list =
        replace_all(folded(fields.has("days") ? fields.text("days") : "mon-sun"), "-", " to ");
    std::optional<std::size_t> previous;
    bool in_range = false;
    bool ended_range = false;
    bool is_chain = false;
    for (const std::string& word : split(list, " ,;.")) {
        if (word == "to" && previous && !in_range) {
            in_range = true;
            is_chain = is_chain || ended_range;
            continue;
        }
        const auto day = day_named(word);
        if (!day) {
            fields.refuse("days", because("not-a-day", word, nearest(word, day_names.all), day_names.all));
            return days;
        }
        for (std::size_t between = in_range ? previous.value_or(*day) : *day; between != *day;
             between = (between + 1) % week)
            days[between] = true;
        days[*day] = true;
        previous = day;
        ended_range = std::exchange(in_range, false);
    }
    if (is_chain)
        fields.warn("days", because("days-chained", collapsed(replace_all(list, " to ", " "))));
    if (in_range || !previous)
        fields.refuse("days", because("days-unfinished"));
    return days;
}

/// `18:30`, `18.30`, `18h30`, `18` or `6:30 pm`, as minutes from midnight.
std::optional<int> parse_time(std::string text) {
    std::erase(text, ' ');
    int half_day = -1;
    for (const std::string_view suffix : {"am", "a.m.", "pm", "p.m."})
        if (text.ends_with(suffix)) {
            half_day = suffix[0] == 'a' ? 0 : 1;
            text.resize(text.size() - suffix.size());
        }
    const auto parts = split(text, ":.,h");
    if (parts.empty() || parts.size() > 3 || text.find_first_not_of("0123456789:.,h") != std::string::npos ||
        parts[0].size() > 2 ||
        std::any_of(parts.begin() + 1, parts.end(), [](const auto& part) { return part.size() != 2; }))
        return std::nullopt;
    const int hour = std::stoi(parts[0]);
    const int minute = parts.size() > 1 ? std::stoi(parts[1]) : 0;
    if (minute > 59 || hour * 60 + minute > minutes_a_day || (half_day >= 0 && (hour < 1 || hour > 12)))
        return std::nullopt;
    return (half_day < 0 ? hour : hour % 12 + half_day * 12) * 60 + minute;
}

int read_time(const Fields& fields, std::string_view name) {
    const auto time = parse_time(folded(fields.text(name)));
    if (!time && fields.has(name))
        fields.refuse(name, because("not-a-time"));
    return time.value_or(0) % minutes_a_day;
}

/// Warns of an afternoon written without "pm", which is read as the early morning.
void check_afternoon(const Opening& opening, const Fields& fields) {
    constexpr int noon = minutes_a_day / 2;
    const auto may_be_afternoon = [&](std::string_view name, int minutes, int padded_from_hour) {
        const std::string text = folded(fields.text(name));
        return minutes >= 60 && minutes < noon && text.find('m') == std::string::npos &&
               (!text.starts_with('0') || minutes >= padded_from_hour * 60);
    };
    // "02:00" is a believable end to a late opening, but "06:00" is not.
    const bool late_close = may_be_afternoon("to", opening.closes, 3);
    const bool late_open = may_be_afternoon("from", opening.opens, 12) && opening.opens < 6 * 60;
    const int meant_close = opening.closes + (late_close ? noon : 0);
    if (late_open && opening.opens + noon < meant_close)
        fields.warn("from",
                    because("opens-before-dawn", clock_time(opening.opens + noon), clock_time(meant_close)));
    else if (late_close && opening.closes <= opening.opens && meant_close > opening.opens)
        fields.warn("to", because("closes-next-morning", clock_time(meant_close)));
    else if (opening.closes >= noon && opening.closes < opening.opens)
        fields.warn("to", because("closes-before-opening", fields.text("from")));
}

} // namespace

std::vector<Opening> read_hours(const Element& hours, const Report& report) {
    std::vector<Opening> openings;
    const Fields list(hours, {.children = {"open"}}, report);
    for (const Child& child : list.children()) {
        const std::size_t errors = report.problems.errors();
        const Fields fields(child.element, {.required = {"from", "to"}, .optional = {"days"}}, report);
        openings.push_back({read_days(fields), read_time(fields, "from"), read_time(fields, "to")});
        if (report.problems.errors() == errors)
            check_afternoon(openings.back(), fields);
    }
    return openings;
}

} // namespace senet::reading
