// Lets one thread follow, and cancel, slow work on another.
#pragma once

#include <atomic>
#include <mutex>
#include <stdexcept>
#include <string>
#include <utility>

namespace senet {

struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("the work was interrupted") {}
};

class Progress {
public:
    struct Step {
        int done = 0;
        int total = 0;
        /// The file in hand, or empty.
        std::string file;
    };

    /// For the working thread, which should call it often. Throws Cancelled once `cancel` has been called.
    void report(Step step) {
        if (cancelled_)
            throw Cancelled();
        const std::lock_guard lock(mutex_);
        step_ = std::move(step);
    }

    Step latest() const {
        const std::lock_guard lock(mutex_);
        return step_;
    }

    void cancel() { cancelled_ = true; }

private:
    mutable std::mutex mutex_;
    Step step_;
    std::atomic<bool> cancelled_{false};
};

} // namespace senet
