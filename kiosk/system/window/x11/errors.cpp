#include "kiosk/system/window/x11/errors.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include <X11/Xlib.h>

namespace senet::x11 {
namespace {

// Xlib's handlers take no context.
TroubleHandler report_refusal;
std::function<void()> before_exit;
bool refused = false;

int report_error(Display* display, XErrorEvent* error) {
    std::array<char, 128> text{};
    XGetErrorText(display, error->error_code, text.data(), text.size());
    report_refusal("The X server refused request " + std::to_string(error->request_code) + ": " +
                   text.data() + ".");
    return 0;
}

int remember_error(Display* /*display*/, XErrorEvent* /*error*/) {
    refused = true;
    return 0;
}

[[noreturn]] int exit_on_lost_server(Display* /*display*/) {
    if (const auto callback = std::exchange(before_exit, nullptr))
        callback();
    std::fputs("The connection to the display was lost.\n", stderr);
    std::fflush(nullptr);
    // Destructors of static objects would talk to the server, and destroy what other threads still use.
    std::_Exit(1);
}

} // namespace

ErrorHandlers::ErrorHandlers(TroubleHandler report, std::function<void()> on_lost) {
    report_refusal = std::move(report);
    before_exit = std::move(on_lost);
    XSetErrorHandler(report_error);
    XSetIOErrorHandler(exit_on_lost_server);
}

ErrorHandlers::~ErrorHandlers() {
    XSetErrorHandler(nullptr);
    XSetIOErrorHandler(nullptr);
    report_refusal = nullptr;
    before_exit = nullptr;
}

bool granted(Connection* display, const std::function<void()>& requests) {
    XSync(display, False);
    refused = false;
    const XErrorHandler usual = XSetErrorHandler(remember_error);
    requests();
    XSync(display, False);
    XSetErrorHandler(usual);
    return !refused;
}

} // namespace senet::x11
