#include "kiosk/platform/audio.hpp"

#include "kiosk/platform/report_once.hpp"
#include "kiosk/platform/sound/speaker.hpp"
#include "kiosk/platform/wakeup.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace senet {
namespace {

/// A device that stalls must not save up a racket for when it comes back.
constexpr std::size_t most_waiting = 8;

struct Request {
    std::string name;
    int volume;
};

} // namespace

struct Audio::State {
    std::filesystem::path folder;
    Report report;

    std::mutex mutex;
    std::vector<Request> waiting;
    std::atomic<bool> ending = false;
    Wakeup nudge;
    std::thread thread;

    std::vector<Request> take_requests() {
        const std::lock_guard lock(mutex);
        return std::exchange(waiting, {});
    }

    void run() {
        sound::Speaker speaker("Sounds", report);
        // Now, so that the log tells of a missing device before the first visitor comes.
        speaker.connect();
        while (!ending) {
            // The files are small, and reading one each time lets a museum replace it while the exhibit runs.
            for (const Request& request : take_requests())
                if (const auto clip = sound::read_clip(folder / (request.name + ".wav"), report))
                    speaker.play(*clip, request.volume);
            await_readable({nudge.descriptor()}, speaker.rest());
            nudge.take();
        }
    }
};

Audio::Audio(std::filesystem::path folder, Report report)
    : state_(new State{std::move(folder), once(std::move(report))}) {
    state_->thread = std::thread(&State::run, state_.get());
}

Audio::~Audio() {
    state_->ending = true;
    state_->nudge.wake();
    state_->thread.join();
}

void Audio::play(std::string name, int volume) {
    const std::lock_guard lock(state_->mutex);
    if (volume <= 0 || state_->waiting.size() >= most_waiting)
        return;
    state_->waiting.push_back({std::move(name), volume});
    state_->nudge.wake();
}

} // namespace senet
