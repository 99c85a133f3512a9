// Keeps a trouble that comes back on every turn from filling the log.
#pragma once

#include "kiosk/platform/report.hpp"

#include <set>

namespace senet {

/// Passes each different sentence on to `report` only the first time. For use by one thread.
inline Report once(Report report) {
    return [report = std::move(report), told = std::set<std::string>{}](std::string sentence) mutable {
        if (report && told.insert(sentence).second)
            report(std::move(sentence));
    };
}

} // namespace senet
