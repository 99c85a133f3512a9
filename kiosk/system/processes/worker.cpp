#include "kiosk/system/processes/worker.hpp"

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace senet {

struct Worker::State {
    const Wakeup& wakeup;
    TroubleHandler report;

    std::mutex mutex;
    std::condition_variable posted;
    std::deque<Job> waiting;
    std::deque<Completion> finished;
    int uncollected = 0;
    /// Counts the calls to `drop_pending`, so that a job that was running during one is dropped too.
    std::uint64_t drops = 0;
    bool ending = false;
    std::thread thread;

    Completion attempt(const Job& job) const {
        try {
            return job();
        } catch (const std::exception& error) {
            return [this, cause = std::string(error.what())] { report("A background job failed: " + cause); };
        }
    }

    void run() {
        std::unique_lock lock(mutex);
        for (;;) {
            posted.wait(lock, [this] { return ending || !waiting.empty(); });
            if (ending)
                return;
            Job job = std::move(waiting.front());
            waiting.pop_front();
            const std::uint64_t drops_before = drops;
            lock.unlock();
            Completion completion = attempt(job);
            job = nullptr;
            lock.lock();
            if (drops == drops_before) {
                finished.push_back(std::move(completion));
                wakeup.wake();
            }
        }
    }
};

Worker::Worker(const Wakeup& wakeup, TroubleHandler report) : state_(new State{wakeup, std::move(report)}) {
    state_->thread = std::thread(&State::run, state_.get());
}

Worker::~Worker() {
    {
        const std::lock_guard lock(state_->mutex);
        state_->ending = true;
    }
    state_->posted.notify_one();
    state_->thread.join();
}

void Worker::post(Job job) {
    const std::lock_guard lock(state_->mutex);
    state_->waiting.push_back(std::move(job));
    ++state_->uncollected;
    state_->posted.notify_one();
}

int Worker::collect() {
    std::unique_lock lock(state_->mutex);
    // One at a time and unlocked, since a completion may post or drop jobs. What finishes meanwhile waits
    // for the next call, so that a chain of jobs cannot hold up a frame.
    const int ready = static_cast<int>(state_->finished.size());
    int collected = 0;
    for (; collected < ready && !state_->finished.empty(); ++collected) {
        const Completion completion = std::move(state_->finished.front());
        state_->finished.pop_front();
        --state_->uncollected;
        lock.unlock();
        if (completion)
            completion();
        lock.lock();
    }
    return collected;
}

void Worker::drop_pending() {
    const std::lock_guard lock(state_->mutex);
    state_->waiting.clear();
    state_->finished.clear();
    state_->uncollected = 0;
    ++state_->drops;
}

bool Worker::busy() const {
    const std::lock_guard lock(state_->mutex);
    return state_->uncollected > 0;
}

} // namespace senet
