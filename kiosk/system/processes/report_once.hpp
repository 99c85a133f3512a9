// Keeps a problem that keeps recurring from filling the log.
#pragma once

#include "kiosk/system/processes/report.hpp"

#include <set>
#include <string>
#include <utility>

namespace senet {

/// Passes each different sentence on to `report` only the first time. For use by one thread.
inline Report once(Report report) {
    return [report = std::move(report), reported = std::set<std::string>{}](std::string sentence) mutable {
        if (report && reported.insert(sentence).second)
            report(std::move(sentence));
    };
}

} // namespace senet
