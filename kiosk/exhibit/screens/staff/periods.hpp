// The periods that staff can choose for the charts and the report.
#pragma once

#include "kiosk/exhibit/content/usage.hpp"

namespace senet {

struct NamedPeriod {
    const char* key;
    Period days;
};

/// All time comes first. `today` is YYYY-MM-DD.
std::vector<NamedPeriod> periods_up_to(const std::string& today);

} // namespace senet
