// Runs slow jobs away from the main thread, and hands their results back to it.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"

#include <memory>

namespace senet {

/// One background thread that runs jobs in order.
class Worker {
public:
    /// What is left to do on the main thread. May be empty.
    using Completion = std::function<void()>;
    using Job = std::function<Completion()>;

    /// `wakeup` is woken after each job, and must outlive this.
    Worker(const Wakeup& wakeup, TroubleHandler report);
    /// Waits for the running job and drops the rest.
    ~Worker();

    void post(Job job);
    /// Runs the completions of finished jobs on the calling thread, and reports the jobs that threw.
    /// Returns how many jobs it collected.
    int collect();
    /// Forgets every job posted so far: those waiting never run, and no completion of any of them does.
    void drop_pending();
    /// Whether a job that was not dropped has yet to be collected.
    bool busy() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
