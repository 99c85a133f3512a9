#include "kiosk/system/sound/audio.hpp"

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"
#include "kiosk/system/sound/speaker.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace senet {
namespace {

/// A device that stalls must not play a long queue of sounds at once when it comes back.
constexpr std::size_t most_waiting = 8;

struct Request {
    std::string name;
    int volume;
};

} // namespace

struct Audio::State {
    std::filesystem::path folder;
    TroubleHandler report;

    std::mutex mutex;
    std::vector<Request> waiting;
    std::atomic<bool> ending = false;
    sound::Speaker speaker{"Sounds", [this](std::string trouble) { report(std::move(trouble)); }};
    std::filesystem::path last_file;
    std::atomic<bool> last_file_read = true;
    Wakeup nudge;
    std::thread thread;

    std::vector<Request> take_requests() {
        const std::lock_guard lock(mutex);
        return std::exchange(waiting, {});
    }

    /// The files are small, and reading one each time lets a museum replace it while the exhibit runs.
    std::optional<Clip> read_last_file() {
        auto clip = sound::read_clip(last_file, report);
        last_file_read = clip.has_value();
        return clip;
    }

    void run() {
        // Connecting at once lets the log tell of a missing device before the first visitor comes.
        speaker.connect();
        while (!ending) {
            if (!last_file_read)
                read_last_file();
            for (const Request& request : take_requests()) {
                last_file = folder / (request.name + ".wav");
                if (const auto clip = read_last_file())
                    speaker.play(*clip, request.volume);
            }
            const auto sleep = speaker.idle();
            await_readable({nudge.descriptor()},
                           last_file_read ? sleep
                                          : std::min<std::chrono::nanoseconds>(sleep, sound::retry_interval));
            nudge.take();
        }
    }
};

Audio::Audio(std::filesystem::path folder, TroubleHandler report)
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

bool Audio::works() const {
    return state_->speaker.works() && state_->last_file_read;
}

} // namespace senet
