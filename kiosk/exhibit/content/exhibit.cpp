#include "kiosk/exhibit/content/exhibit.hpp"

#include <algorithm>

namespace senet {

const Language* Exhibit::language(std::string_view tag) const {
    return find_language(languages, tag);
}

RuleSet Exhibit::rules_of(std::string_view rule_set) const {
    const auto found = std::ranges::find(rule_sets, rule_set, &RuleSet::name);
    if (found == rule_sets.end() || rule_set == rules.name)
        return rules;
    RuleSet other = *found;
    other.thrower = rules.thrower;
    other.limit_minutes = rules.limit_minutes;
    return other;
}

std::vector<Format> Exhibit::formats_of(std::string_view rule_set) const {
    const std::vector<Format>& own = rule_book(rules_of(rule_set)).formats;
    if (own.empty())
        return formats;
    // The shortest is what the set's lesson leads to, so it stays whatever the museum offers.
    std::vector<Format> offered{own.front()};
    std::copy_if(own.begin() + 1, own.end(), std::back_inserter(offered), [&](const Format& format) {
        return std::ranges::count(formats, format.id, &Format::id) > 0;
    });
    return offered;
}

const Lesson* Exhibit::way(std::string_view rule_set) const {
    const auto found = std::ranges::find(ways, rule_set, &Lesson::rule_set);
    return found != ways.end() ? &*found : nullptr;
}

std::vector<std::reference_wrapper<const Lesson>> Exhibit::every_lesson() const {
    std::vector<std::reference_wrapper<const Lesson>> all(lessons.begin(), lessons.end());
    all.insert(all.end(), ways.begin(), ways.end());
    return all;
}

const Lesson* Exhibit::lesson(std::string_view id) const {
    for (const Lesson& each : every_lesson())
        if (each.id == id)
            return &each;
    return nullptr;
}

bool Exhibit::is_open(int weekday, int minute_of_day) const {
    const auto covers = [&](const Opening& opening) {
        const auto opens_on = [&](int day) {
            return opening.days[static_cast<std::size_t>((day % 7 + 7) % 7)];
        };
        const bool has_opened = opens_on(weekday) && minute_of_day >= opening.opens;
        if (opening.closes > opening.opens)
            return has_opened && minute_of_day < opening.closes;
        return has_opened || (opens_on(weekday - 1) && minute_of_day < opening.closes);
    };
    return hours.empty() || std::any_of(hours.begin(), hours.end(), covers);
}

} // namespace senet
