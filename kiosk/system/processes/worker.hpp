// Runs slow jobs away from the main thread, and hands their results back to it.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace senet {

/// What is left to do on the main thread. May be empty.
using Completion = std::function<void()>;
using Job = std::function<Completion()>;

/// One background thread that runs jobs in order. Destroying it waits for the running job and drops the rest.
class Worker {
public:
    /// `wakeup` is woken after each job, and must outlive this.
    Worker(const Wakeup& wakeup, TroubleHandler report);

    void post(Job job);
    /// Runs the completions of finished jobs on the calling thread, and reports the jobs that threw.
    /// Returns how many jobs it collected.
    int collect();
    /// Forgets every job posted so far: those waiting never run, and no completion of any of them does.
    void drop_pending();
    /// Whether a job that was not dropped has yet to be collected.
    bool busy() const;

private:
    Completion attempt(const Job& job) const;
    void run(const std::stop_token& stop);

    const Wakeup& wakeup_;
    TroubleHandler report_;
    mutable std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<Job> waiting_;
    std::deque<Completion> finished_;
    int uncollected_ = 0;
    /// Counts the calls to `drop_pending`, so that a job that was running during one is dropped too.
    std::uint64_t drops_ = 0;
    std::jthread thread_;
};

} // namespace senet
