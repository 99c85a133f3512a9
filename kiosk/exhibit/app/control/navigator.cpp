#include "kiosk/exhibit/app/control/navigator.hpp"

#include <utility>

namespace senet {
namespace {

constexpr double sweep_seconds = 0.25;

} // namespace

void Navigator::show(ScreenPtr screen, const Context& context) {
    screen_->leave(context);
    overlays_.clear();
    screen_ = std::move(screen);
    far_side_ = screen_->faces_far_side();
    screen_->enter(context);
    changed();
}

void Navigator::open(ScreenPtr overlay, const Context& context) {
    overlays_.clear();
    interrupt(std::move(overlay), context);
}

void Navigator::interrupt(ScreenPtr overlay, const Context& context) {
    overlays_.push_back(std::move(overlay));
    overlay_faces_far_side_ = far_side_;
    overlays_.back()->enter(context);
    changed();
}

void Navigator::close() {
    if (!overlays_.empty())
        overlays_.pop_back();
    changed();
}

void Navigator::reload(const Context& context) {
    const auto closes = [&](const ScreenPtr& overlay) {
        overlay->reload(context);
        return std::exchange(context.navigation.close_overlay, false);
    };
    if (std::erase_if(overlays_, closes) > 0)
        changed();
    screen_->reload(context);
}

void Navigator::sweep() {
    ++sweeps_;
    swept_for_ = 0;
}

void Navigator::changed() {
    ++changes_;
    sweep();
}

void Navigator::advance(double seconds, const Context& context) {
    if (swept_for_)
        *swept_for_ += seconds;
    screen_->advance(seconds, !overlays_.empty(), context);
    for (const ScreenPtr& overlay : overlays_)
        overlay->advance(seconds, overlay != overlays_.back(), context);
}

std::optional<ScreenId> Navigator::overlay() const {
    return overlays_.empty() ? std::nullopt : std::optional(overlays_.back()->id());
}

bool Navigator::arriving() const {
    return swept_for_.value_or(sweep_seconds) < sweep_seconds;
}

View Navigator::view(Canvas canvas, const Facts& facts) const {
    const auto draw = [&](const Screen& screen, bool far_side) {
        const std::size_t start = canvas.mark();
        screen.draw(canvas, facts);
        if (far_side)
            canvas.turn_round(start, canvas.sizes.screen);
    };
    draw(*screen_, screen_->faces_far_side());
    if (!overlays_.empty()) {
        canvas.cover();
        draw(top(), overlay_faces_far_side_);
    }

    const bool calm = canvas.aids.reduced_motion;
    View view = std::move(canvas).finish();
    // A screen numbers its own scenes in the lower half.
    view.scene += sweeps_ << 32;
    if (!calm && arriving())
        view.arrival = static_cast<float>(swept_for_.value_or(0) / sweep_seconds);
    view.moving = view.moving || view.arrival < 1;
    return view;
}

} // namespace senet
