#include "kiosk/platform/speech.hpp"

#include "kiosk/platform/report_once.hpp"
#include "kiosk/platform/sound/espeak.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <thread>

namespace senet {
namespace {

using Clock = std::chrono::steady_clock;

/// Past this, the oldest waiting utterances are dropped: speech so far behind describes nothing on screen.
constexpr std::size_t most_waiting = 256;
/// How long after its length a clip may go on sounding before the device is taken to have stalled.
constexpr std::chrono::seconds overrun{1};
constexpr std::chrono::milliseconds overrun_step{10};

} // namespace

struct Speech::State {
    const Wakeup& wakeup;
    Report report;
    Synthesiser synthesiser;

    std::mutex mutex;
    std::deque<SpokenText> waiting;
    // These two change only under the mutex, together with `waiting`.
    std::atomic<bool> speaking = false;
    std::atomic<bool> interrupted = false;
    std::atomic<bool> ending = false;
    std::atomic<int> volume = 100;
    Wakeup nudge;
    std::thread thread;

    std::optional<SpokenText> take_next() {
        const std::lock_guard lock(mutex);
        interrupted = false;
        if (waiting.empty()) {
            if (speaking.exchange(false))
                wakeup.wake();
            return std::nullopt;
        }
        SpokenText next = std::move(waiting.front());
        waiting.pop_front();
        return next;
    }

    void sleep(std::chrono::nanoseconds timeout) const {
        await_readable({nudge.descriptor()}, timeout);
        nudge.take();
    }

    std::optional<sound::Clip> clip_of(const SpokenText& spoken) {
        if (!spoken.recording.empty())
            if (auto recording = sound::read_clip(spoken.recording, report))
                return recording;
        return sound::synthesise(synthesiser, spoken, {nudge, [this] { return interrupted.load(); }}, report);
    }

    /// Takes the clip's length with or without a device, so that the exhibit keeps the same pace.
    void play_through(const sound::Clip& clip, sound::Speaker& speaker) const {
        speaker.play(clip, volume);
        const auto end = Clock::now() + clip.duration();
        while (!interrupted && Clock::now() < (speaker.sounding() ? end + overrun : end)) {
            sleep(std::max<Clock::duration>(end - Clock::now(), overrun_step));
            speaker.set_volume(volume);
        }
        speaker.stop();
    }

    void run() {
        sound::Speaker speaker("Speech", report);
        for (;;) {
            if (const auto spoken = take_next()) {
                if (const auto clip = clip_of(*spoken); clip && !clip->samples.empty() && !interrupted)
                    play_through(*clip, speaker);
            } else if (ending) {
                return;
            } else {
                sleep(speaker.rest());
            }
        }
    }
};

Speech::Speech(const Wakeup& wakeup, Report report, Synthesiser synthesiser)
    : state_(new State{wakeup, once(std::move(report)), std::move(synthesiser)}) {
    state_->thread = std::thread(&State::run, state_.get());
}

Speech::~Speech() {
    state_->ending = true;
    stop();
    state_->thread.join();
}

void Speech::say(std::vector<SpokenText> utterances) {
    const std::lock_guard lock(state_->mutex);
    for (SpokenText& utterance : utterances) {
        if (state_->waiting.size() == most_waiting)
            state_->waiting.pop_front();
        state_->waiting.push_back(std::move(utterance));
        state_->speaking = true;
    }
    state_->nudge.wake();
}

void Speech::stop() {
    const std::lock_guard lock(state_->mutex);
    state_->waiting.clear();
    state_->interrupted = true;
    state_->speaking = false;
    state_->nudge.wake();
}

bool Speech::speaking() const {
    return state_->speaking;
}

void Speech::set_volume(int volume) {
    if (state_->volume.exchange(volume) != volume)
        state_->nudge.wake();
}

} // namespace senet
