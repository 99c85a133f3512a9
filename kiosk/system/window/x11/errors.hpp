// What happens when the X server refuses a request or goes away.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/window/x11/xlib.hpp"

#include <functional>

namespace senet::x11 {

/// While it lives, a refused request is reported instead of ending the process, and a lost server calls
/// `on_lost`, prints a sentence and exits with status 1. Xlib allows one at a time.
class ErrorHandlers {
public:
    ErrorHandlers(TroubleHandler report, std::function<void()> on_lost);
    ErrorHandlers(const ErrorHandlers&) = delete;
    ErrorHandlers& operator=(const ErrorHandlers&) = delete;
    ~ErrorHandlers();
};

/// Makes requests that may well be refused, without reporting that. Returns whether all were granted.
bool granted(Connection* display, const std::function<void()>& requests);

} // namespace senet::x11
