#include "kiosk/exhibit/screens/staff/periods.hpp"

namespace senet {

std::vector<NamedPeriod> periods_up_to(const std::string& today) {
    using namespace std::chrono;
    const year_month_day now = parse_day(today).value_or(sys_days{});
    const year_month month = now.year() / now.month();
    const year_month quarter = month - months((static_cast<unsigned>(now.month()) - 1) % 3);
    const auto since = [&](sys_days first) { return Period{day_text(first), today}; };
    const auto before = [](year_month end, int count) {
        return Period{day_text((end - months(count)) / 1), day_text((end - months(1)) / last)};
    };
    return {{"staff.period.all", {}},
            {"staff.period.week", since(sys_days(now) - days(6))},
            {"staff.period.thirty-days", since(sys_days(now) - days(29))},
            {"staff.period.this-month", since(month / 1)},
            {"staff.period.last-month", before(month, 1)},
            {"staff.period.last-quarter", before(quarter, 3)},
            {"staff.period.this-year", since(now.year() / January / 1)},
            {"staff.period.last-year", before(now.year() / January, 12)}};
}

} // namespace senet
