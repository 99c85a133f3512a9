// Ends a thread's sleep from another thread or a signal handler.
#pragma once

#include "kiosk/system/processes/descriptor.hpp"

namespace senet {

/// The main loop makes one and lends it to the window and to whatever must end `Window::wait`.
class Wakeup {
public:
    Wakeup();

    /// Safe on any thread and in a signal handler. A call made before the sleep still ends it.
    void wake() const;

    /// For the sleeping thread: readable from `wake` until `take`.
    int descriptor() const { return event_.number(); }
    /// For the sleeping thread: whether `wake` was called since the last `take`.
    bool take() const;

private:
    Descriptor event_;
};

} // namespace senet
