#include "kiosk/runtime/kiosk.hpp"

#include "kiosk/audit/scenes.hpp"
#include "kiosk/load/locations.hpp"

#include <malloc.h>

namespace senet {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = std::chrono::nanoseconds{1s} / 60;

} // namespace

Kiosk::Kiosk(const Flags& flags, std::optional<PixelSize> windowed)
    : signals_(wakeup_), storage_(flags), windowed_(windowed.has_value()),
      window_({.windowed = windowed,
               .quarter_turns = storage_.settings().rotation,
               .on_display_lost =
                   [this] {
                       log_error("the display was lost");
                       if (storage_.statistics() != nullptr)
                           storage_.statistics()->flush();
                   }},
              wakeup_, reporter()),
      audio_(shipped_locations().generated / "sounds",
             [this](const std::string& trouble) {
                 sound_works_ = false;
                 storage_.note_trouble(trouble);
             }),
      speech_(wakeup_, reporter()), search_worker_(wakeup_, reporter()), file_worker_(wakeup_, reporter()),
      session_(storage_, window_.size(), flags.seed,
               {[this](const Effect& effect) { perform(effect); },
                [this](Worker::Job job) { search_worker_.post(std::move(job)); },
                [this](Worker::Job job) { file_worker_.post(std::move(job)); }}),
      watcher_(flags.content.value_or(shipped_locations().content), wakeup_, reporter()) {
    // Large pictures get pages of their own, which go back to the system with them. Left to itself,
    // glibc soon puts them in the heap, where the holes that they leave cost tens of megabytes.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    log_info("frames reach the screen by: " + window_.method());
    if (windowed_ && storage_.is_fallback())
        session_.reload(true);
}

Report Kiosk::reporter() {
    return [this](const std::string& trouble) { storage_.note_trouble(trouble); };
}

void Kiosk::perform(const Effect& effect) {
    if (const auto* sound = std::get_if<PlaySound>(&effect)) {
        audio_.play(std::string(name_of(sound->sound)), sound->volume);
    } else if (const auto* speak = std::get_if<Speak>(&effect)) {
        const Language* language = app().exhibit().language(speak->phrase.language);
        speech_.set_volume(speak->volume);
        speech_.say({{speak->phrase.spoken, language != nullptr ? language->voice : speak->phrase.language,
                      speak->phrase.recording}});
    } else {
        speech_.stop();
        if (std::holds_alternative<VisitEnded>(effect))
            search_worker_.drop_pending();
    }
}

std::optional<int> Kiosk::exit_status() const {
    return closed_ || signals_.stop_requested() ? std::optional(0) : session_.exit_status();
}

Kiosk::Clock::duration Kiosk::time_to_sleep() const {
    if (!injected_.empty())
        return {};
    if (moving_)
        return std::max(next_frame_ - Clock::now(), Clock::duration{});
    if (!upcoming_.empty())
        return 1ms;
    // Nothing moves, but the computer may be about to, and clocks and timers run.
    const App& shown = session_.app();
    return shown.busy() || (shown.attracting() && shown.screen().match() != nullptr) ? 20ms : 200ms;
}

Kiosk::Turn Kiosk::turn(Clock::duration patience) {
    WindowEvents events = window_.wait(std::min(time_to_sleep(), patience));
    const Clock::time_point now = Clock::now();
    closed_ = closed_ || events.closed;
    if (events.resized) {
        log_info("the picture is now " + std::to_string(window_.size().width) + "x" +
                 std::to_string(window_.size().height));
        app().resize(window_.size());
        painter_.reset();
    }

    app().environment().speaking = speech_.speaking();
    session_.advance(std::chrono::duration<double>(now - std::exchange(last_turn_, now)).count(),
                     std::time(nullptr));
    events.inputs.insert(events.inputs.end(), injected_.begin(), injected_.end());
    injected_.clear();
    for (const Input& input : events.inputs)
        session_.input(input);
    if (watcher_.take_change())
        session_.reload(windowed_);
    search_worker_.collect();
    file_worker_.collect();
    session_.carry_out();

    const View view = app().view();
    const bool presented = show(view);
    // Frames keep to a steady beat, and one that is late does not hurry the next.
    if (now >= next_frame_)
        next_frame_ = std::max(next_frame_ + frame_time, now + frame_time / 2);
    const bool was_moving = std::exchange(moving_, view.moving);
    const Turn done{Clock::now() - now, presented, was_moving || moving_};

    // The holes that smaller pictures leave go back too, once there is time.
    if (was_moving && !moving_)
        malloc_trim(0);
    window_.set_quarter_turns(storage_.settings().rotation);
    beat();
    if (!presented && events.inputs.empty())
        prepare_ahead();
    return done;
}

bool Kiosk::show(const View& view) {
    if (!painter_ || painted_ != storage_.content()) {
        painter_ = std::make_unique<Painter>(*storage_.content(), app().size());
        painted_ = storage_.content();
        upcoming_.clear();
        visit_first_scenes(storage_.exhibit(), app().size(), [this](const std::string&, const View& scene) {
            upcoming_.insert(upcoming_.begin(), scene);
        });
    }
    const std::vector<PixelRect> damage = painter_->paint(view);
    // Turned a moment ago: the next turn brings the new size.
    if (damage.empty() || window_.size() != app().size())
        return false;
    window_.present(painter_->pixels(), damage);
    return true;
}

void Kiosk::prepare_ahead() {
    if (!upcoming_.empty() && !moving_ && !painter_->prepare(upcoming_.back()))
        upcoming_.pop_back();
}

void Kiosk::beat() {
    if (!heartbeat_)
        heartbeat_.emplace(storage_.state, session_.seconds());
    const std::vector<Problem>& problems = storage_.problems();
    const std::size_t errors = count_errors(problems);
    heartbeat_->beat(
        session_.seconds(), std::time(nullptr),
        {.version = SENET_VERSION,
         .sessions = session_.sessions(),
         .content_errors = static_cast<int>(errors),
         .content_warnings = static_cast<int>(problems.size() - errors),
         .content_fallback = storage_.is_fallback(),
         .sound_works = sound_works_,
         .storage_works = storage_.statistics() == nullptr || storage_.statistics()->problem().empty(),
         .resting = !app().environment().open});
}

} // namespace senet
