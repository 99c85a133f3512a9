#include "kiosk/system/processes/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

namespace senet {

Descriptor::~Descriptor() {
    if (number_ >= 0)
        close(number_);
}

bool await_readable(std::initializer_list<int> descriptors, std::chrono::nanoseconds timeout) {
    std::vector<pollfd> watched;
    for (const int descriptor : descriptors)
        watched.push_back({.fd = descriptor, .events = POLLIN});
    timeout = std::max(timeout, std::chrono::nanoseconds::zero());
    const auto seconds = std::chrono::floor<std::chrono::seconds>(timeout);
    const timespec limit{.tv_sec = static_cast<time_t>(seconds.count()),
                         .tv_nsec = static_cast<long>((timeout - seconds).count())};
    return ppoll(watched.data(), watched.size(), &limit, nullptr) > 0;
}

} // namespace senet
