#include "kiosk/system/processes/worker.hpp"

namespace senet {

Worker::Worker(const Wakeup& wakeup, TroubleHandler report)
    : wakeup_(wakeup), report_(std::move(report)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Completion Worker::attempt(const Job& job) const {
    try {
        return job();
    } catch (const std::exception& error) {
        return [this, cause = std::string(error.what())] { report_("A background job failed: " + cause); };
    }
}

void Worker::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        Job job = std::move(waiting_.front());
        waiting_.pop_front();
        const std::uint64_t drops_before = drops_;
        lock.unlock();
        Completion completion = attempt(job);
        job = nullptr;
        lock.lock();
        if (drops_ == drops_before) {
            finished_.push_back(std::move(completion));
            wakeup_.wake();
        }
    }
}

void Worker::post(Job job) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(job));
    ++uncollected_;
    posted_.notify_one();
}

int Worker::collect() {
    std::unique_lock lock(mutex_);
    // One at a time and unlocked, since a completion may post or drop jobs. What finishes meanwhile waits
    // for the next call, so that a chain of jobs cannot hold up a frame.
    const int ready = static_cast<int>(finished_.size());
    int collected = 0;
    for (; collected < ready && !finished_.empty(); ++collected) {
        const Completion completion = std::move(finished_.front());
        finished_.pop_front();
        --uncollected_;
        lock.unlock();
        if (completion)
            completion();
        lock.lock();
    }
    return collected;
}

void Worker::drop_pending() {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
    finished_.clear();
    uncollected_ = 0;
    ++drops_;
}

bool Worker::busy() const {
    const std::lock_guard lock(mutex_);
    return uncollected_ > 0;
}

} // namespace senet
