#include "kiosk/exhibit/board/timeline.hpp"

#include <algorithm>
#include <utility>

namespace senet {
namespace {

constexpr double longest_wait_for_speech = 8;

} // namespace

void Timeline::end_beat(const Listener& listener) {
    listener.ended(beats_.front());
    beats_.pop_front();
    started_ = false;
}

void Timeline::advance(double seconds, bool speaking, const Listener& listener) {
    elapsed_ += seconds;
    while (playing()) {
        const Beat& beat = beats_.front();
        if (!std::exchange(started_, true))
            listener.started(beat, true);
        const bool listening = speaking && beat.kind == Beat::Kind::pause;
        if (elapsed_ < beat.seconds + (listening ? longest_wait_for_speech : 0))
            return;
        // Time spent waiting for speech is not carried into the next beat.
        elapsed_ = std::min(elapsed_ - beat.seconds, seconds);
        end_beat(listener);
    }
    elapsed_ = 0;
}

void Timeline::skip(bool on_sticks, const Listener& listener) {
    while (playing()) {
        const Beat& beat = beats_.front();
        const bool unseen = !std::exchange(started_, true);
        if (unseen)
            listener.started(beat, beat.must_be_seen);
        if (beat.must_be_seen && (unseen || on_sticks)) {
            elapsed_ = unseen ? 0 : elapsed_;
            return;
        }
        end_beat(listener);
    }
    elapsed_ = 0;
}

float Timeline::progress() const {
    return playing() && beats_.front().seconds > 0
               ? static_cast<float>(std::min(elapsed_ / beats_.front().seconds, 1.0))
               : 1;
}

} // namespace senet
