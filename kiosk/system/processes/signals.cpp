#include "kiosk/system/processes/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace senet {
namespace {

std::atomic<const Wakeup*> main_loop_wakeup = nullptr;
std::atomic<bool> stopping = false;

void request_stop(int /*signal*/) {
    stopping = true;
    if (const Wakeup* wakeup = main_loop_wakeup)
        wakeup->wake();
}

struct Handling {
    int signal;
    bool stops;
    struct sigaction before{};
};

std::array<Handling, 4> handled{{{SIGTERM, true}, {SIGINT, true}, {SIGPIPE, false}, {SIGXFSZ, false}}};

} // namespace

StopSignals::StopSignals(const Wakeup& wakeup) {
    stopping = false;
    main_loop_wakeup = &wakeup;
    for (Handling& handling : handled) {
        struct sigaction action{};
        action.sa_handler = handling.stops ? request_stop : SIG_IGN;
        action.sa_flags = SA_RESTART;
        sigaction(handling.signal, &action, &handling.before);
    }
}

StopSignals::~StopSignals() {
    for (const Handling& handling : handled)
        sigaction(handling.signal, &handling.before, nullptr);
    main_loop_wakeup = nullptr;
}

bool StopSignals::stop_requested() const {
    return stopping;
}

} // namespace senet
