#include "kiosk/exhibit/content/exhibit.hpp"

#include <algorithm>

namespace senet {

const Language* Exhibit::language(std::string_view tag) const {
    return find_language(languages, tag);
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
