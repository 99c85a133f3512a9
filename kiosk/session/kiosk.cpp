#include "kiosk/session/kiosk.hpp"

#include "kiosk/exhibit/content/overloaded.hpp"
#include "kiosk/museum/load/locations.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string>
#include <utility>
#include <variant>

namespace senet {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = std::chrono::nanoseconds{1s} / 60;
/// The exhibit's time stands still while a scene waits for its sprites, but no longer than this.
constexpr auto longest_hold = 1s;

/// Every network that the kiosk is on, unless the technician has named one address.
std::string studio_address() {
    const char* chosen = std::getenv("SENET_STUDIO_LISTEN");
    return chosen != nullptr && *chosen != 0 ? chosen : "0.0.0.0:8735";
}

double seconds_in(Kiosk::Clock::duration time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

Kiosk::Kiosk(const Flags& flags, std::optional<PixelSize> windowed)
    : signals_(wakeup_), storage_(flags), windowed_(windowed.has_value()),
      window_(window_options(windowed), wakeup_, reporter()),
      audio_(shipped_locations().generated / "sounds", reporter()), speech_(wakeup_, reporter()),
      search_worker_(wakeup_, reporter()), file_worker_(wakeup_, reporter()),
      look_ahead_worker_(wakeup_, reporter()),
      session_(storage_, window_.size(), flags.seed,
               {[this](const Effect& effect) { perform(effect); },
                [this](Job job) { search_worker_.post(std::move(job)); },
                [this](Job job) { file_worker_.post(std::move(job)); }, studio_address()}),
      watcher_(flags.content.value_or(shipped_locations().content), wakeup_, reporter()) {
    // Large pictures get pages of their own, which go back to the system with them. Left to itself,
    // glibc soon puts them in the heap, where the holes that they leave cost tens of megabytes.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    log_info("frames reach the screen by: " + window_.method());
    if (windowed_ && storage_.is_fallback())
        session_.reload(true);
}

TroubleHandler Kiosk::reporter() {
    return [this](const std::string& trouble) { storage_.note_trouble(trouble); };
}

WindowOptions Kiosk::window_options(std::optional<PixelSize> windowed) {
    return {.windowed = windowed,
            .kiosk_mode = started_in_kiosk_mode(),
            .output = requested_output(),
            .quarter_turns = storage_.settings().rotation,
            .is_mapped_key = [this](const std::string& name) { return app().exhibit().keys.contains(name); },
            .on_display_lost =
                [this] {
                    log_error("the display was lost");
                    if (storage_.statistics() != nullptr)
                        storage_.statistics()->flush();
                }};
}

void Kiosk::perform(const Effect& effect) {
    std::visit(
        Overloaded{
            [this](const PlaySound& play) { audio_.play(std::string(name_of(play.sound)), play.volume); },
            [this](const Speak& speak) {
                const Phrase& phrase = speak.phrase;
                const Language* language = app().exhibit().language(phrase.language);
                speech_.set_volume(speak.volume);
                speech_.say({{phrase.spoken, language != nullptr ? language->voice : phrase.language,
                              phrase.recording, speak.rate}});
            },
            [this](const Hush&) { speech_.stop(); },
            [this](const VisitEnded&) {
                speech_.stop();
                search_worker_.drop_pending();
            },
            // The session carries these out itself.
            [](const Think&) {}, [](const Tally&) {}, [](const WriteLog&) {}, [](const StaffRequest&) {}},
        effect);
}

std::optional<int> Kiosk::exit_status() const {
    return closed_ || signals_.stop_requested() ? std::optional(0) : session_.exit_status();
}

Kiosk::Clock::duration Kiosk::time_to_sleep() const {
    if (!injected_.empty() || !painter_)
        return {};
    if (moving_)
        return std::max(next_frame_ - Clock::now(), Clock::duration{});
    // Nothing moves, but the computer may be about to, and clocks and timers run.
    const App& shown = session_.app();
    return shown.busy() || (shown.attracting() && shown.screen().match() != nullptr) ? 20ms : 200ms;
}

Kiosk::Pass Kiosk::run_once(Clock::duration timeout) {
    WindowEvents events = window_.wait(std::min(time_to_sleep(), timeout));
    const Clock::time_point now = Clock::now();
    follow_window(events);
    advance_to(now);
    events.inputs.insert(events.inputs.end(), injected_.begin(), injected_.end());
    injected_.clear();
    deliver(events.inputs);
    if (watcher_.take_change())
        session_.reload(windowed_);
    search_worker_.collect();
    file_worker_.collect();
    session_.carry_out();

    const View view = app().view();
    const bool presented = show(view);
    if (!painter_->holding())
        last_shown_ = now;
    // Frames keep to a steady rate, and one that is late does not hurry the next.
    if (now >= next_frame_)
        next_frame_ = std::max(next_frame_ + frame_time, now + frame_time / 2);
    const bool was_moving = std::exchange(moving_, view.moving);
    look_ahead(view);
    window_.set_quarter_turns(storage_.settings().rotation);
    report_health();
    // The holes that smaller pictures leave in the heap go back to the system once there is time.
    if (was_moving && !moving_)
        look_ahead_worker_.post([] {
            malloc_trim(0);
            return Completion{};
        });
    return {Clock::now() - now, presented, was_moving || moving_, painter_->up_to_date()};
}

void Kiosk::follow_window(const WindowEvents& events) {
    closed_ = closed_ || events.closed;
    if (std::exchange(has_screen_, window_.has_screen()) != window_.has_screen())
        log_info(has_screen_ ? "a screen is on" : "no screen is on: waiting for one");
    if (events.resized) {
        log_info("the picture is now " + std::to_string(window_.size().width) + "x" +
                 std::to_string(window_.size().height));
        app().resize(window_.size());
        painter_.reset();
    }
}

void Kiosk::advance_to(Clock::time_point now) {
    const Clock::duration elapsed = now - std::exchange(last_pass_, now);
    // Time stands still while sprites are awaited, or the start of a sweep or an animation would pass unseen.
    const bool held = painter_ && painter_->holding() && now - last_shown_ < longest_hold;
    app().environment().speaking = speech_.speaking();
    session_.advance(held ? 0 : seconds_in(elapsed), std::time(nullptr));
}

void Kiosk::deliver(const std::vector<Input>& inputs) {
    bool pressed = false;
    for (const Input& input : inputs) {
        const auto* contact = std::get_if<Contact>(&input);
        // A tap that lands and lifts within one frame still gets its glow while the next scene is prepared.
        if (contact != nullptr && contact->phase == Contact::Phase::up && std::exchange(pressed, false) &&
            painter_ && painted_ == storage_.content())
            painter_->offer(app().view());
        pressed = pressed || (contact != nullptr && contact->phase == Contact::Phase::down);
        session_.input(input);
    }
}

bool Kiosk::show(const View& view) {
    if (!painter_ || painted_ != storage_.content()) {
        // The old painter goes first: its thread reads the old content, and two pictures take too much
        // memory.
        painter_.reset();
        painted_ = storage_.content();
        painter_ = std::make_unique<Painter>(
            *painted_, app().size(), [this] { wakeup_.wake(); }, window_.frame_memory());
        look_ahead_worker_.drop_pending();
        looked_ahead_from_.reset();
    }
    const std::vector<PixelRect> damage = painter_->paint(view);
    if (damage.empty())
        return false;
    window_.present(painter_->pixels(), damage);
    return true;
}

void Kiosk::look_ahead(const View& view) {
    look_ahead_worker_.collect();
    // The screen in hand comes first.
    if (!painter_->up_to_date() || view.arrival < 1)
        return;
    const VisitContext here = context_of(app(), view);
    if (std::exchange(looked_ahead_from_, here) == here)
        return;
    look_ahead_worker_.drop_pending();
    look_ahead_worker_.post([this, exhibit = storage_.exhibit(), size = app().size(), here]() -> Completion {
        return [this, views = likely_views(exhibit, size, here)] { painter_->prepare(views); };
    });
}

void Kiosk::report_health() {
    const double uptime = seconds_in(Clock::now() - started_);
    // Making it tells systemd that the exhibit is ready, so that waits for the first picture.
    if (!heartbeat_ && painter_->holding())
        return;
    if (!heartbeat_)
        heartbeat_.emplace(storage_.state, uptime);
    const std::vector<Problem>& problems = storage_.problems();
    const std::size_t errors = count_errors(problems);
    heartbeat_->beat(uptime, std::time(nullptr),
                     {.version = SENET_VERSION,
                      .sessions = session_.sessions(),
                      .content_errors = static_cast<int>(errors),
                      .content_warnings = static_cast<int>(problems.size() - errors),
                      .content_fallback = storage_.is_fallback(),
                      .sound_works = audio_.works() && speech_.works(),
                      .storage_works = storage_.works(),
                      .resting = !app().environment().open});
}

} // namespace senet
