// Turns the signals that would kill the exhibit into a request to end the main loop.
#pragma once

#include "kiosk/system/processes/wakeup.hpp"

namespace senet {

/// While it lives, SIGTERM and SIGINT set `stop_requested`, and SIGPIPE and SIGXFSZ are ignored, so that a
/// write fails instead. Only one may live at a time.
class StopSignals {
public:
    explicit StopSignals(const Wakeup& wakeup);
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    bool stop_requested() const;
};

} // namespace senet
