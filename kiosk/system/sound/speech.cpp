#include "kiosk/system/sound/speech.hpp"

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/sound/speaker.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace senet {
namespace {

using Clock = std::chrono::steady_clock;

/// Past this, the oldest waiting utterances are dropped: speech so far behind describes nothing on screen.
constexpr std::size_t most_waiting = 256;
/// How long after its length a clip may go on sounding before the device is taken to have stalled.
constexpr std::chrono::seconds overrun{1};
constexpr std::chrono::milliseconds overrun_step{10};
/// The wait before a failed voice is tried again doubles, up to this.
constexpr std::chrono::seconds longest_retry_interval{30};

} // namespace

struct Speech::State {
    const Wakeup& wakeup;
    TroubleHandler report;
    Synthesiser synthesiser;

    std::mutex mutex;
    std::deque<SpokenText> waiting;
    // These two change only under the mutex, together with `waiting`.
    std::atomic<bool> speaking = false;
    std::stop_source interruption;
    std::atomic<bool> ending = false;
    std::atomic<int> volume = 100;

    sound::Speaker speaker{"Speech", [this](std::string trouble) { report(std::move(trouble)); }};
    std::atomic<bool> synthesiser_works = true;
    std::string last_voice;
    std::chrono::seconds retry_interval = sound::retry_interval;
    Clock::time_point next_retry;
    Wakeup nudge;
    std::thread thread;

    /// The next utterance, if any, and the token by which `stop` interrupts whatever is done next.
    std::pair<std::optional<SpokenText>, std::stop_token> take_next() {
        const std::lock_guard lock(mutex);
        interruption = {};
        if (waiting.empty()) {
            if (speaking.exchange(false))
                wakeup.wake();
            return {std::nullopt, interruption.get_token()};
        }
        SpokenText next = std::move(waiting.front());
        waiting.pop_front();
        return {std::move(next), interruption.get_token()};
    }

    void sleep(std::chrono::nanoseconds timeout) const {
        await_readable({nudge.descriptor()}, timeout);
        nudge.take();
    }

    std::optional<Clip> synthesise(const SynthesisRequest& request, const std::stop_token& stop) {
        try {
            Clip clip = synthesiser(request, stop);
            synthesiser_works = true;
            retry_interval = sound::retry_interval;
            return clip;
        } catch (const SoundError& error) {
            if (stop.stop_requested())
                return std::nullopt;
            report("Text cannot be spoken: " + std::string(error.what()) + ".");
            synthesiser_works = false;
            last_voice = request.voice;
            next_retry = Clock::now() + retry_interval;
            retry_interval = std::min(2 * retry_interval, longest_retry_interval);
            return std::nullopt;
        }
    }

    std::optional<Clip> clip_of(const SpokenText& spoken, const std::stop_token& stop) {
        if (!spoken.recording.empty())
            if (auto recording = sound::read_clip(spoken.recording, report))
                return recording;
        if (std::ranges::all_of(spoken.text, [](unsigned char letter) { return letter <= ' '; }))
            return std::nullopt;
        return synthesise({spoken.text, spoken.voice, spoken.rate}, stop);
    }

    /// Takes the clip's length with or without a device, so that the exhibit keeps the same pace.
    void play_through(const Clip& clip, const std::stop_token& stop) {
        speaker.play(clip, volume);
        const auto end = Clock::now() + clip.duration();
        while (!stop.stop_requested() && Clock::now() < (speaker.sounding() ? end + overrun : end)) {
            sleep(std::max<Clock::duration>(end - Clock::now(), overrun_step));
            speaker.set_volume(volume);
        }
        speaker.stop();
    }

    void run() {
        for (;;) {
            const auto [spoken, stop] = take_next();
            if (spoken) {
                if (const auto clip = clip_of(*spoken, stop); clip && !stop.stop_requested())
                    play_through(*clip, stop);
            } else if (ending) {
                return;
            } else if (synthesiser_works) {
                sleep(speaker.idle());
            } else if (Clock::now() < next_retry) {
                sleep(std::min<Clock::duration>(speaker.idle(), next_retry - Clock::now()));
            } else {
                // A test, which is not played.
                synthesise({"1", last_voice}, stop);
            }
        }
    }
};

Speech::Speech(const Wakeup& wakeup, TroubleHandler report, Synthesiser synthesiser)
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
    state_->interruption.request_stop();
    state_->speaking = false;
    state_->nudge.wake();
}

bool Speech::speaking() const {
    return state_->speaking;
}

bool Speech::works() const {
    return state_->synthesiser_works && state_->speaker.works();
}

void Speech::set_volume(int volume) {
    if (state_->volume.exchange(volume) != volume)
        state_->nudge.wake();
}

} // namespace senet
