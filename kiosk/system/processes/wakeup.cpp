#include "kiosk/system/processes/wakeup.hpp"

#include <sys/eventfd.h>

#include <cerrno>
#include <system_error>

namespace senet {

Wakeup::Wakeup() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (!event_)
        throw std::system_error(errno, std::generic_category(), "Cannot make an event descriptor");
}

void Wakeup::wake() const {
    // A signal handler must leave errno as it found it.
    const int interrupted_errno = errno;
    eventfd_write(event_.number(), 1);
    errno = interrupted_errno;
}

bool Wakeup::take() const {
    eventfd_t count = 0;
    return eventfd_read(event_.number(), &count) == 0;
}

} // namespace senet
